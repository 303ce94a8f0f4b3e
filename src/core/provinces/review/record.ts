import { listOf } from '../../words.ts';
import { adjudicate } from '../adjudication/adjudicate.ts';
import type { OrderResult, Resolution } from '../adjudication/results.ts';
import { placeOf, powerOf, provinceIdOf, type Order } from '../order.ts';
import { otherWay, RULEBOOK_CHOICES, type RulebookChoice } from '../rules/choices.ts';
import type { Situation } from '../Situation.ts';

/** What a source says of an order. `void` is a support or a convoy that it gives no effect. No mark is a success. */
export const MARKS = ['failed', 'void', 'dislodged'] as const;
export type Mark = (typeof MARKS)[number];

/** What the source of a pasted game said of a turn. */
export interface TurnRecord {
  /** By the province of the ordered unit. An order that is left out has no verdict. */
  readonly verdicts: Readonly<Record<string, readonly Mark[]>>;
  /** A sentence for each thing that the source did not say. */
  readonly guesses: readonly string[];
  /** The centres whose owners are a guess. */
  readonly guessedOwners?: readonly string[];
}

export function marksFor(record: TurnRecord | undefined, order: Order): readonly Mark[] | undefined {
  const id = placeOf(order);
  return record && Object.hasOwn(record.verdicts, id) ? record.verdicts[id] : undefined;
}

/** The verdicts by province. A unit that stays where a move succeeds is dislodged, whether or not the source says so. */
export function verdictsOf(marked: readonly (readonly [Order, readonly Mark[]])[]): TurnRecord['verdicts'] {
  const arrives = ([order, marks]: (typeof marked)[number]): string[] =>
    order.type === 'move' && marks.length === 0 ? [provinceIdOf(order.to)] : [];
  const entered = new Set(marked.flatMap(arrives));
  return Object.fromEntries(
    marked
      .filter(([order]) => order.type !== 'waive')
      .map((each) => {
        const [order, marks] = each;
        const implied =
          entered.has(placeOf(order)) && arrives(each).length === 0 && !marks.includes('dislodged');
        return [placeOf(order), implied ? [...marks, 'dislodged'] : marks];
      }),
  );
}

/** A move may succeed and never be dislodged, so any mark is a failure. */
export function recordedStatus(marks: readonly Mark[] | undefined): 'succeeded' | 'failed' | null {
  return marks ? (marks.length > 0 ? 'failed' : 'succeeded') : null;
}

/** Sites mark supports and convoys that do nothing in different ways, so only what changes the board counts. */
export function disagrees(
  { order, status, cause, dislodged }: OrderResult,
  marks: readonly Mark[] | undefined,
): boolean {
  if (!marks) return false;
  if (marks.includes('dislodged') !== (dislodged !== null)) return true;
  if (dislodged && order.type !== 'move') return false;
  if (order.type === 'support')
    return marks.length === 0 ? cause.kind === 'cut' : marks.includes('failed') && status === 'succeeded';
  const acts = order.type === 'move' || order.type === 'retreat' || order.type === 'build';
  return acts && (marks.length === 0) !== (status === 'succeeded');
}

export interface Disagreement {
  readonly result: OrderResult;
  readonly marks: readonly Mark[];
  /** The one or two powers whose orders are all that the turn has, in a game of many. */
  readonly only: readonly string[];
  /** The rulebook choice under which the whole turn comes out as recorded, and how it would be made. */
  readonly explanation: { readonly choice: RulebookChoice; readonly answer: string } | null;
}

function differing(results: readonly OrderResult[], record: TurnRecord | undefined): OrderResult[] {
  return results.filter((result) => result.given && disagrees(result, marksFor(record, result.order)));
}

export function disagreementsIn(
  situation: Situation,
  orders: readonly Order[],
  { results }: Resolution,
  record: TurnRecord | undefined,
): Disagreement[] {
  const found = differing(results, record);
  const tried = (found.length > 0 ? RULEBOOK_CHOICES : []).map((choice) => {
    const { situation: other, answer } = otherWay(situation, choice);
    return { choice, answer, left: differing(adjudicate(other, orders).results, record) };
  });
  const powers = [...new Set(orders.map(powerOf))];
  const only = powers.length < 3 && situation.variant.powers.length > 4 ? powers : [];
  return found.map((result) => {
    const helps = tried.find(
      ({ left }) => left.length < found.length && !left.some(({ order }) => order === result.order),
    );
    return {
      result,
      only,
      marks: marksFor(record, result.order) ?? [],
      explanation: helps ? { choice: helps.choice, answer: helps.answer } : null,
    };
  });
}

export function describeDisagreement({ result, marks, explanation, only }: Disagreement): string {
  const fate = (failed: boolean, dislodged: boolean): string =>
    dislodged ? 'is dislodged' : failed ? 'fails' : 'succeeds';
  const [theirs, ours] = [
    fate(marks.length > 0, marks.includes('dislodged')),
    fate(result.status !== 'succeeded', result.dislodged !== null),
  ];
  const why = explanation
    ? `A rulebook choice explains it (${explanation.choice.topic}): “${explanation.answer}”.`
    : only.length > 0
      ? `Only the orders of ${listOf(only)} are here. Paste those of the other powers too.`
      : 'No rulebook choice explains it. An order may be missing, or the variant may have another rule.';
  return `The source says that it ${theirs}; here it ${ours}. ${why}`;
}
