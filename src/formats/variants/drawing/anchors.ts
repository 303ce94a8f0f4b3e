import { boxContains, moved, type Box, type Point } from '../../../core/geometry/points.ts';
import { interiorPoint, typicalWidth, shapeContains } from '../../../core/geometry/rings.ts';
import { elementsNamed, lengthIn } from '../../xml/svg.ts';
import { attribute, type XmlElement } from '../../xml/xml.ts';
import type { Anchor, ProvinceShape, MapLayout } from '../MapDrawing.ts';
import type { Resolve } from './shapes.ts';

type Shapes = ReadonlyMap<string, ProvinceShape>;

/** A unit's width, as a share of a middling province's. */
const UNIT_SHARE = { least: 0.33, most: 0.42 };

export function readAnchors(
  elements: readonly XmlElement[],
  resolve: Resolve,
  shapes: Shapes,
  box: Box,
): { anchors: Map<string, Anchor>; unitSize: number } {
  const entries = elementsNamed(elements, 'PROVINCE');
  const unitSize = unitSizeFor(elements, provinceWidth(shapes, box, entries.length), box);

  const anchors = new Map<string, Anchor>();
  for (const entry of entries) {
    const location = resolve(attribute(entry, 'name') ?? '');
    const rings = shapes.get(location ?? '')?.rings;
    const unit = pointIn(entry, 'UNIT', box) ?? (rings && interiorPoint(rings));
    if (!location || !unit) continue;
    const dislodged = pointIn(entry, 'DISLODGED_UNIT', box) ?? anchorAt(unit, unitSize, entry.line).dislodged;
    const centre = pointIn(entry, 'SUPPLY_CENTER', box) ?? null;
    anchors.set(location, { unit, dislodged, centre, line: entry.line });
  }
  for (const [id, { rings, line }] of shapes)
    if (!anchors.has(id)) anchors.set(id, anchorAt(interiorPoint(rings), unitSize, line));
  return { anchors, unitSize };
}

/** Map makers write 0,0 or a place off the map where they mean none. */
function pointIn(entry: XmlElement, name: string, box: Box): Point | undefined {
  const [element] = elementsNamed(entry.children, name);
  const [x, y] = [lengthIn(element, 'x'), lengthIn(element, 'y')];
  if (x === undefined || y === undefined || (x === 0 && y === 0)) return undefined;
  return boxContains(box, { x, y }) ? { x, y } : undefined;
}

function provinceWidth(shapes: Shapes, box: Box, count: number): number {
  const drawn = typicalWidth([...shapes.values()].map(({ rings }) => rings));
  return drawn || Math.sqrt((box.width * box.height) / (2 * Math.max(count, 40)));
}

/** The size that a map declares is often a template's, whatever its scale, so it is kept within bounds. */
function unitSizeFor(elements: readonly XmlElement[], province: number, box: Box): number {
  const army = elementsNamed(elements, 'SYMBOLSIZE').find((size) => attribute(size, 'name') === 'Army');
  const declared = lengthIn(army, 'width') ?? Infinity;
  const most = Math.min(province * UNIT_SHARE.most, Math.max(box.width, box.height) / 16);
  return Math.min(Math.max(declared, province * UNIT_SHARE.least), most);
}

/** The width of a unit that suits these provinces. */
export function unitSizeOn(shapes: Shapes, box: Box, count = shapes.size): number {
  return unitSizeFor([], provinceWidth(shapes, box, count), box);
}

export function anchorAt(unit: Point, unitSize: number, line: number): Anchor {
  return { unit, dislodged: moved(unit, { x: 1, y: -1 }, unitSize / 2), centre: null, line };
}

/** Where a centre's mark goes when nothing better is known. */
export function besideUnit(unit: Point, unitSize: number): Point {
  return moved(unit, { x: 0.8, y: 0.35 }, unitSize);
}

/** Gives each province a place for its centre's mark: near its unit, clear of it, and inside the province if that can be. */
export function withCentres({
  unitSize,
  shapes,
  anchors,
}: Pick<MapLayout, 'unitSize' | 'shapes' | 'anchors'>): Map<string, Anchor> {
  const around = (middle: Point, radius: number, count: number): Point[] =>
    Array.from({ length: count }, (_, step) => {
      // From the right, and by turns below and above it.
      const angle = 0.4 + (Math.ceil(step / 2) * (step % 2 ? 2 : -2) * Math.PI) / count;
      return moved(middle, { x: Math.cos(angle), y: Math.sin(angle) }, radius * unitSize);
    });
  return new Map(
    [...anchors].map(([id, anchor]) => {
      const rings = shapes.get(id)?.rings ?? [];
      const inside = (point: Point): boolean => shapeContains(rings, point);
      const spots = [0.85, 0.72].flatMap((radius) => around(anchor.unit, radius, 12)).filter(inside);
      return [
        id,
        { ...anchor, centre: spots.find((spot) => around(spot, 0.24, 4).every(inside)) ?? spots[0] ?? null },
      ];
    }),
  );
}
