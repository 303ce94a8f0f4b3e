import type { Province, ProvinceMap } from '../../core/provinces/ProvinceMap.ts';
import type { Power, Variant } from '../../core/provinces/variant.ts';
import { listOf } from '../../core/words.ts';
import { NameIndex } from '../closest.ts';
import { NotationError } from './NotationError.ts';

const provinceIndexes = new WeakMap<ProvinceMap, NameIndex<Province>>();
const powerIndexes = new WeakMap<Variant, NameIndex<Power>>();

export function provinceNames(map: ProvinceMap): NameIndex<Province> {
  const all = (names: (province: Province) => readonly string[]): [string, Province][] =>
    map.provinces.flatMap((province) => names(province).map((name): [string, Province] => [name, province]));
  const index =
    provinceIndexes.get(map) ??
    new NameIndex([...all(({ id }) => [id]), ...all(({ aliases }) => aliases), ...all(({ name }) => [name])]);
  provinceIndexes.set(map, index);
  return index;
}

export function powerNames(variant: Variant): NameIndex<Power> {
  const { powers } = variant;
  const index =
    powerIndexes.get(variant) ??
    new NameIndex([
      ...powers.map((power) => [power.name, power] as const),
      ...powers.flatMap((power) => [...power.aliases, power.adjective].map((name) => [name, power] as const)),
    ]);
  powerIndexes.set(variant, index);
  return index;
}

/** The power that a typed name means. */
export function parsePower(text: string, variant: Variant): string {
  const name = text.trim();
  const [power, ...others] = powerNames(variant).match(name);
  if (power && others.length === 0) return power.name;
  const names = (power ? [power, ...others] : variant.powers).map((candidate) => candidate.name);
  throw new NotationError(
    power
      ? `Does "${name}" mean ${listOf(names, 'or')}?`
      : `There is no power "${name}" in ${variant.name}. The powers are ${listOf(names)}.`,
  );
}
