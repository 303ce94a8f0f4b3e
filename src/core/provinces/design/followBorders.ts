import { listWords } from '../borderAttributes.ts';
import type { ProvinceDocument, VariantDocument } from '../document.ts';
import { provinceIdOf } from '../order.ts';

type BorderDocument = VariantDocument['borders'][number];

function originsOf({ from }: BorderDocument): string[] {
  return listWords(from ?? '').map((word) => word.toLowerCase());
}

/**
 * Before two provinces are merged, their borders give up the line between them.
 * Else the whole would be its own origin, and such a border would stop every order there.
 */
export function withoutBordersBetween(document: VariantDocument, pair: readonly string[]): VariantDocument {
  let { provinces, borders } = document;
  for (const border of document.borders) {
    const hosts = provinces.filter((province) => province.borders.includes(border.id)).map(({ id }) => id);
    const inner = (place: string): boolean => pair.includes(provinceIdOf(place));
    const origins = originsOf(border);
    const isOwnOrigin = origins.some((place) => inner(place) && hosts.includes(provinceIdOf(place)));
    if (!hosts.some(inner) || !origins.some(inner) || isOwnOrigin) continue;

    // Other provinces that list it keep it as it is.
    const isShared = !hosts.every(inner);
    let { id } = border;
    for (let count = 2; isShared && borders.some((other) => other.id === id); count++)
      id = `${border.id}_${count}`;
    const rest = origins.filter((place) => !inner(place));
    const own = rest.length > 0 ? [{ ...border, id, from: rest.join(' ') }] : [];
    borders = borders.flatMap((each) => (each !== border ? each : isShared ? [border, ...own] : own));
    provinces = provinces.map((province) =>
      inner(province.id)
        ? {
            ...province,
            borders: province.borders.flatMap((each) => (each === border.id ? own.map(() => id) : each)),
          }
        : province,
    );
  }
  return { ...document, provinces, borders };
}

/** After a split, a border that names both parts as origins keeps only those that lie next to it. */
export function withoutIdleOrigins(document: VariantDocument, parts: readonly string[]): VariantDocument {
  const neighbours = ({ id, army, fleet }: ProvinceDocument): string[] => [
    id,
    ...(army ?? []),
    ...fleet.flatMap(({ to }) => to.map(provinceIdOf)),
  ];
  const borders = document.borders.map((border) => {
    const near = new Set(
      document.provinces.filter((province) => province.borders.includes(border.id)).flatMap(neighbours),
    );
    const idle = parts.filter((id) => !near.has(id));
    const origins = originsOf(border);
    if (idle.length !== 1 || !parts.every((id) => origins.map(provinceIdOf).includes(id))) return border;
    return { ...border, from: origins.filter((place) => !idle.includes(provinceIdOf(place))).join(' ') };
  });
  return { ...document, borders };
}
