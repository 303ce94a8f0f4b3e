import { provinceIdOf } from '../../../core/provinces/order.ts';
import type { Variant } from '../../../core/provinces/variant.ts';
import type { Seed } from './regions.ts';

/**
 * The territories that the site has only so that it can paint or count something: no link, no centre and no unit.
 * One that is named after a land province, as in "Sweden (fake)", is that province's lakes, which fog must cover with it.
 */
export function bookkeepingOf({ map, centres, position }: Variant): Map<string, Seed['idle']> {
  const used = new Set([
    ...centres.keys(),
    ...position.units.map(({ at }) => provinceIdOf(at)),
    ...map.provinces.flatMap(({ id, neighbours }) => neighbours.flatMap((next) => [id, next.id])),
  ]);
  const lands = new Set(
    map.provinces.flatMap(({ id, kind, name }) => (used.has(id) && kind !== 'sea' ? name : [])),
  );
  return new Map(
    map.provinces
      .filter(({ id }) => !used.has(id))
      .map(({ id, kind, name }) => [
        id,
        kind === 'sea' || lands.has(name.replace(/ (\(|- ).*/, '')) ? 'water' : 'land',
      ]),
  );
}
