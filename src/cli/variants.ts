import { squash } from '../core/closest.ts';
import type { RuleEngine } from '../core/logic/RuleEngine.ts';
import { engineFor, withRuleSets } from '../core/logic/rules.ts';
import { replaceUnits } from '../core/provinces/editPosition.ts';
import { PROVINCE_RULEBOOK } from '../core/provinces/rules/ruleSets.ts';
import { Situation } from '../core/provinces/Situation.ts';
import { InputError, messageOf } from '../formats/InputError.ts';
import { parsePhase } from '../formats/orders/phaseText.ts';
import { parseUnits } from '../formats/orders/unitText.ts';
import { describeProblem } from '../formats/problem.ts';
import { defaultVariant, findVariant, refusalOf } from '../formats/variants/chooseVariant.ts';
import { openPack } from '../formats/variants/formats.ts';
import type { OpenVariant } from '../formats/variants/VariantFormat.ts';
import { ruleSetsIn, UsageError, type Flags } from './command.ts';
import { loadSource, type PackSource, bundledPacks } from './source.ts';

export interface Variants {
  /** At least one. */
  readonly variants: readonly OpenVariant[];
  /** What was passed over, and why. */
  readonly warnings: readonly string[];
}

/** The source's sound variants, or just the one that is named. Throws the first fault if there is none. */
export function readVariants(source: PackSource, flags: Flags): Variants {
  const wanted = flags.variant ?? source.bundled;
  const faults = [...source.errors];
  const all: OpenVariant[] = [];
  for (const files of source.packs) {
    try {
      const { variants, broken } = openPack(files);
      all.push(...variants);
      faults.push(
        ...broken
          .filter(({ name }) => wanted === null || squash(name) === squash(wanted))
          .map(({ error }) => error),
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error);
    }
  }
  const chosen = wanted === null ? all : [findVariant(all, wanted) ?? []].flat();
  faults.unshift(...chosen.flatMap((entry) => refusalOf(entry) ?? []));
  const variants = chosen.filter((entry) => !refusalOf(entry));
  if (variants.length === 0) {
    const names = all.map(({ variant }) => variant.name).join(', ');
    throw faults[0] ?? new UsageError(`There is no variant "${wanted}". The variants are: ${names}.`);
  }
  const symbols = source.symbolPacks.map((name) => `${name}: passed over, since it holds only unit symbols.`);
  return {
    variants,
    warnings: [...new Set(faults.map(({ message }) => message)), ...(wanted === null ? symbols : [])],
  };
}

/** The errors that reading worked around, each once. */
export function workedAround(variants: readonly OpenVariant[]): string[] {
  const errors = variants.flatMap(({ problems }) => problems.filter(({ severity }) => severity === 'error'));
  return [...new Set(errors.map(describeProblem))];
}

export function notModelledIn(variants: readonly OpenVariant[]): string[] {
  return variants.flatMap(({ document }) =>
    document.notModelled.map((rule) => `${document.name} has a rule that is not applied: ${rule}`),
  );
}

/** The variant's own rules, and the sets that --rules adds. */
export function engineOfEntry({ document }: OpenVariant, flags: Flags): RuleEngine {
  return engineFor(PROVINCE_RULEBOOK, withRuleSets(document.rules, ruleSetsIn(flags)));
}

/** The situation that SOURCE and the flags describe. */
export function readSituation(
  name: string,
  flags: Flags,
): { situation: Situation; warnings: readonly string[] } {
  const source = loadSource(name);
  if (source.kind === 'board')
    throw new UsageError(`${name} is a hex board, and this command needs a variant.`);
  const { variants, warnings } = readVariants(source, flags);
  const entry = defaultVariant(variants);
  if (!entry) throw new UsageError(`${name} holds no variant.`);
  const { variant } = entry;
  const { phase, units } = flags;
  const at = phase === undefined ? undefined : inFlag('phase', () => parsePhase(phase, variant));
  const start = new Situation(variant, engineOfEntry(entry, flags), at);
  const chose =
    variants.length > 1
      ? [`Using ${variant.name}, one of ${variants.length} variants. Pick another with --variant.`]
      : [];
  return {
    situation: units === undefined ? start : inFlag('units', () => withUnits(start, units)),
    warnings: [...warnings, ...workedAround([entry]), ...notModelledIn([entry]), ...chose],
  };
}

function withUnits(start: Situation, text: string): Situation {
  const edit = replaceUnits(start, parseUnits(text, start.variant));
  if ('refusal' in edit) throw new UsageError(edit.refusal);
  return start.with(edit);
}

function inFlag<Value>(flag: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new UsageError(`--${flag}: ${messageOf(error)}`);
  }
}

/** Those of --packs come first, so that they hide bundled ones of the same name. */
export function availableVariants({ packs }: Flags): Variants {
  const bundled = bundledPacks().flatMap((pack) => pack.variants);
  if (packs === undefined) return { variants: bundled, warnings: [] };
  const source = loadSource(packs);
  if (source.kind === 'board')
    throw new UsageError(`--packs: ${packs} is a hex board, not a folder of packs.`);
  const { variants, warnings } = readVariants({ ...source, symbolPacks: [] }, {});
  return { variants: [...variants, ...bundled], warnings };
}
