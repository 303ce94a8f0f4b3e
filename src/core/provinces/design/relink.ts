import { vocabularyOf, type VariantDocument } from '../document.ts';
import { provinceIdOf, type Unit } from '../order.ts';
import { freshCoasts, hasCanal, listedCoasts } from './coasts.ts';
import { provinceIn, type Design } from './design.ts';
import { withPlacesInRules } from './follow.ts';
import { drawnLinks, linksLess, surveyOf, withLinks, type Exceptions, type Link } from './links.ts';
import { drawnOn, type Shore } from './shores.ts';

/** What an edit of the map does to the provinces that it touches. */
export interface Change {
  /** The provinces whose coasts are worked out afresh. */
  readonly redrawn: readonly string[];
  /** Those of them whose shores stay one coast. */
  readonly canals?: readonly string[];
  /** The exceptions that still hold, between the provinces as they now are. */
  readonly exceptions: Exceptions;
}

/** Units that their province no longer suits change their type or their coast. On impassable ground they go, as do centres. */
function withUnitsFitted(document: VariantDocument): VariantDocument {
  const units = document.units.flatMap((unit): Unit[] => {
    const { id, army, fleet, impassable } = provinceIn(document, provinceIdOf(unit.at));
    const berths = fleet.map(({ coast }) => (coast ? `${id}/${coast}` : id));
    const [berth] = berths.includes(unit.at) ? [unit.at] : berths;
    if (impassable) return [];
    if (unit.type === 'wing') return [{ ...unit, at: id }];
    return [
      berth && (unit.type === 'fleet' || !army)
        ? { ...unit, type: 'fleet', at: berth }
        : { ...unit, type: 'army', at: id },
    ];
  });
  return {
    ...document,
    units,
    centres: document.centres.filter(({ id }) => !provinceIn(document, id).impassable),
  };
}

/** A design whose map has changed, with the links that now follow from it. `before` is how it was. */
export function relinked(
  before: Design,
  after: Design,
  { redrawn, canals = [], exceptions: { added, removed } }: Change,
): Design {
  const [had, drawn] = [surveyOf(before).drawn, drawnOn(after)];
  const { document } = after;
  const coasts = new Map(
    document.provinces.flatMap((province) => {
      const [old = [], shores = []] = [had.shores.get(province.id), drawn.shores.get(province.id)];
      const isRedrawn = redrawn.includes(province.id);
      if (isRedrawn ? canals.includes(province.id) : hasCanal(province, old))
        return shores.map((shore): [Shore, string] => [shore, province.id]);
      return (isRedrawn || old.length !== shores.length ? freshCoasts : listedCoasts)(province, shores);
    }),
  );
  const [shoresThen, shoresNow] = [new Set(surveyOf(before).coasts.values()), new Set(coasts.values())];
  // An exception at a coast that has gone moves to its province's first.
  const moved = (place: string): string =>
    shoresNow.has(place) || (place.includes('/') && !shoresThen.has(place))
      ? place
      : ([...shoresNow].find((each) => provinceIdOf(each) === provinceIdOf(place)) ?? provinceIdOf(place));
  const fitted = (links: readonly Link[]): Link[] =>
    links.map((link) =>
      link.unit === 'fleet' ? { ...link, from: moved(link.from), to: moved(link.to) } : link,
    );
  const links = [...linksLess(drawnLinks(document, drawn, coasts), fitted(removed)), ...fitted(added)].filter(
    ({ from, to }) => provinceIdOf(from) !== provinceIdOf(to),
  );
  const linked = withUnitsFitted({ ...document, provinces: withLinks(document.provinces, links) });
  const { places = new Set() } = vocabularyOf(linked);
  return {
    ...after,
    document: withPlacesInRules(linked, (place) => [places.has(place) ? place : provinceIdOf(place)]),
  };
}
