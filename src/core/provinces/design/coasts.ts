import type { ProvinceDocument } from '../document.ts';
import { provinceIdOf } from '../order.ts';
import type { Shore } from './shores.ts';

/** The location of each shore: `spa/nc`, or the province's id where it has one coast. */
export type Coasts = ReadonlyMap<Shore, string>;

const COMPASS = { nc: { x: 0, y: -1 }, sc: { x: 0, y: 1 }, ec: { x: 1, y: 0 }, wc: { x: -1, y: 0 } };

/** Gives each shore a name of its own as far as the names go, the best fits first. */
function matched(
  shores: readonly Shore[],
  names: readonly string[],
  fit: (shore: Shore, name: string) => number,
): Map<Shore, string> {
  const chosen = new Map<Shore, string>();
  const pairs = shores.flatMap((shore) => names.map((name) => ({ shore, name, fit: fit(shore, name) })));
  for (const { shore, name } of pairs.toSorted((a, b) => b.fit - a.fit))
    if (!chosen.has(shore) && ![...chosen.values()].includes(name)) chosen.set(shore, name);
  return chosen;
}

/** How alike a shore's neighbours are to those that the province lists for a coast. */
function likeness({ fleet }: ProvinceDocument, shore: Shore, coast: string): number {
  const listed = new Set(fleet.find((berth) => berth.coast === coast)?.to.map(provinceIdOf));
  const drawn = new Set([...shore.seas, ...[...shore.next].map(({ province }) => province)]);
  return [...drawn].filter((id) => listed.has(id)).length / new Set([...drawn, ...listed]).size;
}

/** A province's shores under the coasts that it lists. If it lists fewer, some shores share one. */
export function listedCoasts(province: ProvinceDocument, shores: readonly Shore[]): [Shore, string][] {
  const names = province.fleet.flatMap(({ coast }) => coast ?? []);
  const fit = (shore: Shore, name: string): number => likeness(province, shore, name);
  const own = matched(shores, names, fit);
  return shores.map((shore) => {
    const name = own.get(shore) ?? names.toSorted((a, b) => fit(shore, b) - fit(shore, a))[0];
    return [shore, name ? `${province.id}/${name}` : province.id];
  });
}

/** A coast for each shore, by the compass. One that is much as it was keeps its name. */
export function freshCoasts(province: ProvinceDocument, shores: readonly Shore[]): [Shore, string][] {
  if (shores.length < 2) return shores.map((shore) => [shore, province.id]);
  const bearings = new Map(Object.entries(COMPASS));
  const names = [...new Set([...bearings.keys(), ...province.fleet.flatMap(({ coast }) => coast ?? [])])];
  const own = matched(shores, names, (shore, name) => {
    const [way = { x: 0, y: 0 }, { x, y }] = [bearings.get(name), shore.outwards];
    return 4 * likeness(province, shore, name) + (x * way.x + y * way.y) / (Math.hypot(x, y) || 1);
  });
  return shores.map((shore, at) => [shore, `${province.id}/${own.get(shore) ?? `coast${at + 1}`}`]);
}

/** Fleets pass between its shores, as through a canal. */
export function hasCanal({ fleet }: ProvinceDocument, shores: readonly Shore[] = []): boolean {
  return shores.length > 1 && fleet.length === 1;
}
