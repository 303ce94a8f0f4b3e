import type { Point } from '../../../core/geometry/points.ts';
import { areaOf, interiorPoint, shapeContains } from '../../../core/geometry/rings.ts';
import type { XmlElement } from '../../xml/xml.ts';
import type { OutlineReader } from './outlines.ts';
import { namesOf } from './svg.ts';

/** Turns any spelling of a province or coast into its location id. */
export type Resolve = (name: string) => string | undefined;

export interface ProvinceShape {
  /** To be filled by the non-zero rule. */
  readonly rings: Point[][];
  readonly line: number;
}

/** An element that draws a province or one of its coasts. */
export interface Part {
  readonly location: string;
  readonly element: XmlElement;
}

export function provinceOf(location: string): string {
  return location.split('/')[0] ?? location;
}

/** The outermost elements of a layer that are named after a location, with or without jDip's underscore. */
export function partsIn(layer: XmlElement | undefined, resolve: Resolve): Part[] {
  return (layer?.children ?? []).flatMap((element) => {
    const location = namesOf(element)
      .map((name) => name.replace(/^_/, ''))
      .map((name) => resolve(name) ?? resolve(name.replace(/[-/_][nsew]c$/i, '')))
      .find(Boolean);
    return location ? [{ location, element }] : partsIn(element, resolve);
  });
}

/** The shapes to click on, lowest first. A province that has none takes the one that is painted. */
export function readShapes(
  clickable: readonly Part[],
  painted: readonly Part[],
  outline: OutlineReader,
): Map<string, ProvinceShape> {
  const shapes = mergeParts(clickable, outline);
  const have = new Set(shapes.map(([id]) => id));
  const missing = painted.filter(({ location }) => !have.has(provinceOf(location)));
  const spares = mergeParts(missing, outline);
  if (shapes.length === 0) return new Map(spares);
  // A spare goes underneath, unless it would be lost there, like an island in a sea.
  const islands = spares.filter(([, { rings }]) => {
    const [point, area] = [interiorPoint(rings), areaOf(rings)];
    return shapes.some(([, shape]) => shapeContains(shape.rings, point) && areaOf(shape.rings) > area);
  });
  return new Map([...spares.filter((spare) => !islands.includes(spare)), ...shapes, ...islands]);
}

/** One shape for each province, which lies as high as its largest part. */
function mergeParts(parts: readonly Part[], outline: OutlineReader): [string, ProvinceShape][] {
  const provinces = new Map<string, { rings: Point[][]; line: number; area: number; order: number }[]>();
  parts.forEach(({ location, element }, order) => {
    const rings = outline(element);
    if (rings.length === 0) return;
    const drawn = provinces.get(provinceOf(location)) ?? [];
    drawn.push({ rings, line: element.line, area: areaOf(rings), order });
    provinces.set(provinceOf(location), drawn);
  });
  return [...provinces]
    .map(([id, drawn]) => ({ id, drawn, main: drawn.reduce((a, b) => (b.area > a.area ? b : a)) }))
    .sort((a, b) => a.main.order - b.main.order)
    .map(({ id, drawn, main }) => [id, { rings: drawn.flatMap(({ rings }) => rings), line: main.line }]);
}
