import type { RuleEngine } from '../../core/logic/RuleEngine.ts';
import { adjudicate } from '../../core/provinces/adjudication/adjudicate.ts';
import type { Adjudication } from '../../core/provinces/adjudication/results.ts';
import type { Unit } from '../../core/provinces/order.ts';
import type { Variant } from '../../core/provinces/variant.ts';
import { InputError } from '../InputError.ts';
import { formatUnit } from '../orders/formatOrder.ts';
import type { CaseText } from './readCaseFile.ts';
import { type Board, type CaseSetUp, setUpCase } from './setUpCase.ts';

export interface Difference {
  /** `missing`: the case expects it, and it is not there. */
  readonly kind: 'missing' | 'unexpected';
  readonly unit: Unit;
  readonly dislodged: boolean;
}

export type CaseRun = { readonly text: CaseText; readonly passed: boolean } & (
  | { readonly error: InputError }
  | (CaseSetUp & {
      readonly error: null;
      readonly adjudication: Adjudication;
      readonly differences: readonly Difference[];
    })
);

/** `England: F nth`. */
export function unitLine(unit: Unit): string {
  return `${unit.power}: ${formatUnit(unit)}`;
}

function lacking(from: Board, wanted: Board, kind: Difference['kind']): Difference[] {
  return (['units', 'dislodged'] as const).flatMap((list) => {
    const present = new Set(from[list].map(unitLine));
    return wanted[list]
      .filter((unit) => !present.has(unitLine(unit)))
      .map(({ power, type, at }) => ({ kind, unit: { power, type, at }, dislodged: list === 'dislodged' }));
  });
}

export function differencesBetween(expected: Board, actual: Board): Difference[] {
  return [...lacking(actual, expected, 'missing'), ...lacking(expected, actual, 'unexpected')];
}

export function describeDifference({ kind, unit, dislodged }: Difference): string {
  const what = `${unitLine(unit)}${dislodged ? ', dislodged' : ''}`;
  return kind === 'missing' ? `Expected, but missing: ${what}` : `Found, but not expected: ${what}`;
}

/** A case that cannot be read fails, with the line at fault; it does not stop the others. */
export function runCase(text: CaseText, variant: Variant, engine: RuleEngine): CaseRun {
  try {
    const setUp = setUpCase(text, variant, engine);
    const adjudication = adjudicate(setUp.situation, setUp.orders);
    // Some judges list a unit as dislodged even if it has nowhere to go, and is destroyed.
    const drivenOut = new Set(
      adjudication.results.flatMap(({ order, dislodged }) =>
        dislodged && 'unit' in order ? unitLine(order.unit) : [],
      ),
    );
    const differences = differencesBetween(setUp.expected, adjudication.position).filter(
      ({ kind, unit, dislodged }) => !(kind === 'missing' && dislodged && drivenOut.has(unitLine(unit))),
    );
    return { text, passed: differences.length === 0, error: null, ...setUp, adjudication, differences };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { text, passed: false, error };
  }
}
