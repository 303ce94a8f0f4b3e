import type { Province } from '../ProvinceMap.ts';
import type { Situation } from '../Situation.ts';
import type { Position } from '../variant.ts';

/** How many provinces lie between each province and the nearest of a power's units or homes. */
function distancesFrom({ pieces, variant, map }: Situation, power: string): Map<Province, number> {
  const homes = [...variant.centres].flatMap(([id, home]) => (home === power ? map.province(id) : []));
  const units = pieces.flatMap((piece) => (piece.power === power ? piece.province : []));
  const distances = new Map([...units, ...homes].map((province) => [province, 0]));
  for (const [province, distance] of distances)
    for (const next of province.neighbours) if (!distances.has(next)) distances.set(next, distance + 1);
  return distances;
}

/**
 * Owners under which each power has as near as can be the centres that it should. Those that are `certain` stay. A power
 * that has too few takes the nearest, from nobody or from a power that has too many.
 */
export function guessOwners(
  situation: Situation,
  wanted: ReadonlyMap<string, number>,
  certain: ReadonlySet<string>,
): Position['owners'] {
  const { variant, position, map } = situation;
  const owners = new Map(
    Object.entries(position.owners).filter(([id, power]) => certain.has(id) || (wanted.get(power) ?? 0) > 0),
  );
  const distances = new Map([...wanted.keys()].map((power) => [power, distancesFrom(situation, power)]));
  const cost = (power: string | undefined, id: string): number =>
    (distances.get(power ?? '')?.get(map.province(id)) ?? map.provinces.length) ** 2;
  const lacks = (power: string): number =>
    (wanted.get(power) ?? 0) - [...owners.values()].filter((owner) => owner === power).length;
  const open = [...variant.centres.keys()].filter((id) => !certain.has(id));
  const claims = [...wanted.keys()].flatMap((power) =>
    open.map((id) => ({ power, id, cost: cost(power, id) })),
  );
  const taken: string[] = [];
  for (const { power, id } of claims.toSorted((a, b) => a.cost - b.cost)) {
    const owner = owners.get(id);
    if (lacks(power) <= 0 || (owner !== undefined && lacks(owner) >= 0)) continue;
    owners.set(id, power);
    taken.push(id);
  }
  // The last to choose may be left with a far centre, so two powers trade whenever that brings both nearer in all.
  for (let traded = true; traded;) {
    traded = false;
    for (const a of taken)
      for (const b of taken) {
        const [first = '', second = ''] = [owners.get(a), owners.get(b)];
        if (cost(first, b) + cost(second, a) >= cost(first, a) + cost(second, b)) continue;
        owners.set(a, second).set(b, first);
        traded = true;
      }
  }
  return Object.fromEntries(owners);
}
