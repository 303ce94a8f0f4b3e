import { areaOf, interiorPoint, shapeContains, topShapeFinder } from '../../../core/geometry/rings.ts';
import { provinceIdOf } from '../../../core/provinces/order.ts';
import { namesOf } from '../../xml/svg.ts';
import type { XmlElement } from '../../xml/xml.ts';
import type { ProvinceShape } from '../MapDrawing.ts';
import type { OutlineReader } from './outlines.ts';

/** Turns any spelling of a province or coast into its location id. */
export type Resolve = (name: string) => string | undefined;

/** An element that draws a province or one of its coasts. */
export interface Part {
  readonly location: string;
  readonly element: XmlElement;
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
  const missing = painted.filter(({ location }) => !have.has(provinceIdOf(location)));
  const spares = mergeParts(missing, outline);
  if (shapes.length === 0) return new Map(spares);
  // A spare goes underneath, unless it would be lost there, like an island in a sea.
  const shapeAt = topShapeFinder(shapes.map(([, { rings }]) => rings));
  const islands = new Set(
    spares.filter(
      ([, { rings }]) => areaOf(shapes[shapeAt(interiorPoint(rings))]?.[1].rings ?? []) > areaOf(rings),
    ),
  );
  return new Map([...spares.filter((spare) => !islands.has(spare)), ...shapes, ...islands]);
}

interface Piece extends ProvinceShape {
  readonly isCoast: boolean;
  readonly area: number;
  readonly order: number;
}

/** One shape for each province, which lies as high as its largest piece. */
function mergeParts(parts: readonly Part[], outline: OutlineReader): [string, ProvinceShape][] {
  const provinces = new Map<string, Piece[]>();
  parts.forEach(({ location, element }, order) => {
    const [id, rings] = [provinceIdOf(location), outline(element)];
    if (rings.length === 0) return;
    if (!provinces.has(id)) provinces.set(id, []);
    provinces
      .get(id)
      ?.push({ rings, line: element.line, isCoast: id !== location, area: areaOf(rings), order });
  });
  return [...provinces]
    .map(([id, all]) => ({ id, pieces: withoutRepeats(all) }))
    .map(({ id, pieces }) => ({ id, pieces, main: pieces.reduce((a, b) => (b.area > a.area ? b : a)) }))
    .sort((a, b) => a.main.order - b.main.order)
    .map(({ id, pieces, main }) => [id, { rings: pieces.flatMap(({ rings }) => rings), line: main.line }]);
}

/** Most coasts only cut up the province's own shape, and would draw a line across it. */
function withoutRepeats(pieces: readonly Piece[]): Piece[] {
  const whole = pieces.find(({ isCoast }) => !isCoast);
  const repeats = ({ isCoast, area, rings }: Piece): boolean =>
    isCoast && whole !== undefined && area <= whole.area && shapeContains(whole.rings, interiorPoint(rings));
  return pieces.filter((piece) => !repeats(piece));
}
