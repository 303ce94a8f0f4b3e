import type { Point } from '../../../core/geometry/points.ts';
import { interiorPoint } from '../../../core/geometry/rings.ts';
import { memoLast } from '../../../core/memo.ts';
import type { ProvinceMap } from '../../../core/provinces/ProvinceMap.ts';
import type { JsonPath } from '../../json.ts';
import { readArt } from '../art.ts';
import type { MapDrawing, ProvinceShape, Anchor } from '../MapDrawing.ts';
import type { DrawingDocument } from '../rulescope/schemas.ts';
import { anchorAt } from './anchors.ts';
import { atlasSvg } from './atlas.ts';

const pointAt = ([x, y]: readonly [number, number]): Point => ({ x, y });

/** An edit to the rules leaves the picture as it was, and so need not parse it again. */
const artOf = memoLast(readArt);

/** Rings of points, from rings of arcs that exist. */
export function ringsFrom(arcs: DrawingDocument['arcs'], rings: readonly (readonly number[])[]): Point[][] {
  const lineOf = (index: number): Point[] => {
    const arc = arcs[index < 0 ? ~index : index] ?? [];
    const line: Point[] = [];
    for (let at = 0; at < arc.length; at += 2) line.push({ x: arc[at] ?? 0, y: arc[at + 1] ?? 0 });
    return index < 0 ? line.reverse() : line;
  };
  return rings.map((ring) => ring.flatMap(lineOf)).filter((ring) => ring.length > 2);
}

/** Finding a line may parse the whole file again, so each waits until a check asks. */
export function drawingFrom(
  document: DrawingDocument,
  map: ProvinceMap,
  file: string,
  lineOf: (path: JsonPath) => number = () => 1,
): MapDrawing {
  const { box, unitSize, places, colours, svg, arcs, traced } = document;
  const lined = <Value extends object>(value: Value, line: () => number): Value & { readonly line: number } =>
    Object.defineProperty(Object.assign(value, { line: 0 }), 'line', { get: line });
  const shapes = new Map<string, ProvinceShape>();
  document.shapes.forEach(({ id, rings: listed }, at) => {
    const rings = ringsFrom(arcs, listed);
    if (map.find(id)?.coast === null && rings.length > 0)
      shapes.set(
        id,
        lined({ rings }, () => lineOf(['shapes', at])),
      );
  });
  const anchors = new Map<string, Anchor>();
  places.forEach(({ id, unit, dislodged, centre }, at) => {
    const given = {
      ...(dislodged && { dislodged: pointAt(dislodged) }),
      ...(centre && { centre: pointAt(centre) }),
    };
    anchors.set(
      id,
      lined({ ...anchorAt(pointAt(unit), unitSize, 0), ...given }, () => lineOf(['places', at])),
    );
  });
  for (const [id, shape] of shapes)
    if (!anchors.has(id))
      anchors.set(
        id,
        lined(anchorAt(interiorPoint(shape.rings), unitSize, 0), () => shape.line),
      );
  const powerColours = new Map(colours.map(({ power, colour }) => [power.toLowerCase(), colour]));
  const scenery = document.scenery && {
    land: ringsFrom(arcs, document.scenery.land),
    water: ringsFrom(arcs, document.scenery.water),
  };
  const layout = { box, unitSize, shapes, anchors, powerColours, scenery, traced };
  if (svg !== undefined) return lined({ ...layout, file, art: artOf(svg, file) }, () => lineOf([]));
  // Most commands never look at the picture.
  const drawn = memoLast(() => readArt(atlasSvg(layout, map), file));
  return lined(
    {
      ...layout,
      file,
      get art() {
        return drawn();
      },
    },
    () => lineOf([]),
  );
}
