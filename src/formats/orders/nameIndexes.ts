import { NameIndex, squash } from '../../core/closest.ts';
import { memoWeak } from '../../core/memo.ts';
import { coastName } from '../../core/provinces/names.ts';
import type { Province, ProvinceMap } from '../../core/provinces/ProvinceMap.ts';
import type { Coast } from '../../core/provinces/spelling.ts';
import type { Power, Variant } from '../../core/provinces/variant.ts';
import { listOf } from '../../core/words.ts';
import { NotationError } from './NotationError.ts';
import { POWER_SYNONYMS } from './vocabulary.ts';

export const provinceNames = memoWeak(({ provinces }: ProvinceMap): NameIndex<Province> => {
  const all = (names: (province: Province) => readonly string[]): [string, Province][] =>
    provinces.flatMap((province) => names(province).map((name): [string, Province] => [name, province]));
  return new NameIndex([
    ...all(({ id }) => [id]),
    ...all(({ aliases }) => aliases),
    ...all(({ name }) => [name]),
  ]);
});

export const powerNames = memoWeak(
  ({ powers }: Variant): NameIndex<Power> =>
    new NameIndex([
      ...powers.map((power) => [power.name, power] as const),
      ...powers.flatMap((power) => [...power.aliases, power.adjective].map((name) => [name, power] as const)),
      ...powers.flatMap((power) =>
        (POWER_SYNONYMS.find((names) => names.map(squash).includes(squash(power.name))) ?? []).map(
          (name) => [name, power] as const,
        ),
      ),
    ]),
);

/** The powers that a typed name could mean. One letter is an initial. */
export function powersMeant(text: string, variant: Variant): Power[] {
  const key = squash(text);
  const matches = powerNames(variant).match(text);
  return matches.length === 0 && key.length === 1
    ? variant.powers.filter(({ name }) => squash(name).startsWith(key))
    : matches;
}

/** The power that a typed name means. `rest` is the text after it, for the choices to be whole. */
export function parsePower(text: string, variant: Variant, rest = ''): string {
  const name = text.trim();
  const [power, ...others] = powersMeant(name, variant);
  if (power && others.length === 0) return power.name;
  const names = (power ? [power, ...others] : variant.powers).map((candidate) => candidate.name);
  throw new NotationError(
    power
      ? `Does "${name}" mean ${listOf(names, 'or')}?`
      : `There is no power "${name}" in ${variant.name}. The powers are ${listOf(names)}.`,
    power ? names.map((label) => ({ label, text: label + rest })) : [],
  );
}

/** The coasts that have names of their own. */
export const coastNames = memoWeak(({ provinces }: ProvinceMap): NameIndex<Coast> => {
  const coasts = provinces.flatMap(({ berths }) => berths.flatMap(({ coast }) => coast ?? []));
  return new NameIndex(coasts.filter((coast) => coastName(coast) === coast).map((coast) => [coast, coast]));
});
