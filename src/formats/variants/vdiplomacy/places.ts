import { boxContains, moved, type Point } from '../../../core/geometry/points.ts';
import { discAround, interiorPoint, shapeContains } from '../../../core/geometry/rings.ts';
import type { Province } from '../../../core/provinces/ProvinceMap.ts';
import type { Variant } from '../../../core/provinces/variant.ts';
import { anchorAt, withCentres } from '../drawing/anchors.ts';
import type { Anchor, MapLayout } from '../MapDrawing.ts';
import type { DrawingDocument } from '../rulescope/schemas.ts';

type Ground = Pick<MapLayout, 'box' | 'unitSize' | 'shapes'>;

/** In unit sizes: from a unit to a mark that it leaves in sight. */
const BESIDE = 0.66;

/** Where the mark finds no room beside the unit, it takes the middle of the province, and the unit makes way. */
function cramped(
  { box, unitSize, shapes }: Ground,
  { id, neighbours }: Province,
  unit: Point,
): Pick<Anchor, 'unit' | 'centre'> {
  const rings = shapes.get(id)?.rings;
  const usual = { unit, centre: moved(unit, { x: 0.8, y: 0.35 }, unitSize) };
  if (!rings) return usual;
  const centre = interiorPoint(rings);
  if (Math.hypot(centre.x - unit.x, centre.y - unit.y) >= BESIDE * unitSize) return { unit, centre };
  const spots = discAround(centre, BESIDE * unitSize).filter((spot) => boxContains(box, spot));
  const seas = neighbours.flatMap((next) => (next.kind === 'sea' && shapes.get(next.id)) || []);
  const aside =
    spots.find((spot) => shapeContains(rings, spot)) ??
    spots.find((spot) => seas.some((sea) => shapeContains(sea.rings, spot)));
  return aside ? { unit: aside, centre } : usual;
}

/** A unit stands where the site puts it, unless that is outside its province. */
export function placesOn(
  ground: Ground,
  points: ReadonlyMap<string, Point>,
  provinces: readonly Province[],
  { map, centres }: Variant,
): DrawingDocument['places'] {
  const { shapes, unitSize } = ground;
  const anchors = new Map<string, Anchor>();
  for (const { id } of provinces.flatMap(({ location, berths }) => [location, ...berths])) {
    const [point, rings] = [points.get(id), shapes.get(id)?.rings];
    const unit = rings && !(point && shapeContains(rings, point)) ? interiorPoint(rings) : point;
    if (unit) anchors.set(id, anchorAt(unit, unitSize, 1));
  }
  const marked = withCentres({ ...ground, anchors: new Map([...anchors].filter(([id]) => centres.has(id))) });
  const pair = ({ x, y }: Point): [number, number] => [Math.round(x * 10) / 10, Math.round(y * 10) / 10];
  return [...anchors].map(([id, anchor]) => {
    const mark = marked.get(id);
    const { unit, centre } =
      mark && !mark.centre ? cramped(ground, map.province(id), mark.unit) : (mark ?? anchor);
    return { id, unit: pair(unit), centre: centre ? pair(centre) : undefined };
  });
}
