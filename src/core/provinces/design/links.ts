import { addTo } from '../../groups.ts';
import { memoWeak } from '../../memo.ts';
import type { ProvinceDocument, VariantDocument } from '../document.ts';
import { provinceIdOf } from '../order.ts';
import { listedCoasts, type Coasts } from './coasts.ts';
import { terrainOf, type Design } from './design.ts';
import { drawnOn, type Drawn } from './shores.ts';

/** One way between two locations. */
export interface Link {
  readonly unit: 'army' | 'fleet';
  readonly from: string;
  readonly to: string;
}

/** Where the links differ from what the drawing gives. */
export interface Exceptions {
  readonly added: readonly Link[];
  readonly removed: readonly Link[];
}

export const keyOfLink = ({ unit, from, to }: Link): string => `${unit} ${from} ${to}`;

export function endsIn({ from, to }: Link, province: string): boolean {
  return provinceIdOf(from) === province || provinceIdOf(to) === province;
}

/** The links that are not among the others, each once. */
export function linksLess(links: readonly Link[], others: readonly Link[]): Link[] {
  const seen = new Set(others.map(keyOfLink));
  return links.filter((link) => seen.size < seen.add(keyOfLink(link)).size);
}

/** Those between two passable provinces. */
export function listedLinks({ provinces }: VariantDocument): Link[] {
  const passable = new Set(provinces.flatMap(({ id, impassable }) => (impassable ? [] : id)));
  return provinces
    .flatMap(({ id, army, fleet }): Link[] => [
      ...(army ?? []).map((to) => ({ unit: 'army', from: id, to }) as const),
      ...fleet.flatMap(({ coast, to }) =>
        to.map((end) => ({ unit: 'fleet', from: coast ? `${id}/${coast}` : id, to: end }) as const),
      ),
    ])
    .filter(
      ({ from, to }) =>
        provinceIdOf(from) !== provinceIdOf(to) && [from, to].every((end) => passable.has(provinceIdOf(end))),
    );
}

/** Armies cross every line between two lands. Fleets cross those with a sea, and follow the shore from land to land. */
export function drawnLinks({ provinces }: VariantDocument, { touching }: Drawn, coasts: Coasts): Link[] {
  const terrains = new Map(provinces.map((province) => [province.id, terrainOf(province)]));
  const alike = [...touching].flatMap(([from, others]) =>
    [...others].flatMap((to): Link[] =>
      terrains.get(from) === terrains.get(to)
        ? [{ unit: terrains.get(to) === 'sea' ? 'fleet' : 'army', from, to }]
        : [],
    ),
  );
  const offShore = [...coasts].flatMap(([{ seas, next }, from]): Link[] => [
    ...[...seas].flatMap((sea): Link[] => [
      { unit: 'fleet', from, to: sea },
      { unit: 'fleet', from: sea, to: from },
    ]),
    ...[...next].map((other): Link => ({ unit: 'fleet', from, to: coasts.get(other) ?? other.province })),
  ]);
  return linksLess([...alike, ...offShore], []);
}

export const surveyOf = memoWeak(
  (design: Design): Exceptions & { readonly drawn: Drawn; readonly coasts: Coasts } => {
    const { document } = design;
    const drawn = drawnOn(design);
    const coasts = new Map(
      document.provinces.flatMap((province) => listedCoasts(province, drawn.shores.get(province.id) ?? [])),
    );
    const [listed, given] = [listedLinks(document), drawnLinks(document, drawn, coasts)];
    return { drawn, coasts, added: linksLess(listed, given), removed: linksLess(given, listed) };
  },
);

/** The provinces with these links and no others. A coast has a name only where a province has several. */
export function withLinks(
  provinces: readonly ProvinceDocument[],
  given: readonly Link[],
): ProvinceDocument[] {
  const berths = new Map<string, string[]>();
  for (const place of new Set(given.flatMap(({ unit, from, to }) => (unit === 'fleet' ? [from, to] : []))))
    addTo(berths, provinceIdOf(place), place);
  const named = (place: string): string => {
    const own = berths.get(provinceIdOf(place)) ?? [];
    const coasts = own.filter((each) => each.includes('/'));
    return coasts.length < 2 ? provinceIdOf(place) : coasts.includes(place) ? place : (coasts[0] ?? place);
  };
  const exits = new Map<string, string[]>();
  const renamed = given.map((link) =>
    link.unit === 'fleet' ? { ...link, from: named(link.from), to: named(link.to) } : link,
  );
  for (const { unit, from, to } of linksLess(renamed, [])) addTo(exits, `${unit} ${from}`, to);
  return provinces.map((province) => {
    const { id, army } = province;
    const places = [...new Set((berths.get(id) ?? (army ? [] : [id])).map(named))].toSorted();
    const fleet = places.map((place) => ({
      coast: place.split('/')[1] ?? null,
      to: (exits.get(`fleet ${place}`) ?? []).toSorted(),
    }));
    return { ...province, army: army && (exits.get(`army ${id}`) ?? []).toSorted(), fleet };
  });
}
