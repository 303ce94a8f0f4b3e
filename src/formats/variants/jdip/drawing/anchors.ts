import { boxContains, moved, type Box, type Point } from '../../../../core/geometry/points.ts';
import { interiorPoint, typicalWidth } from '../../../../core/geometry/rings.ts';
import { elementsNamed, lengthIn } from '../../../xml/svg.ts';
import { attribute, type XmlElement } from '../../../xml/xml.ts';
import type { Anchor, ProvinceShape } from '../../MapDrawing.ts';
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
  const aside = (unit: Point): Point => moved(unit, { x: 1, y: -1 }, unitSize / 2);
  const anchors = new Map<string, Anchor>();
  for (const entry of entries) {
    const location = resolve(attribute(entry, 'name') ?? '');
    const rings = shapes.get(location ?? '')?.rings;
    const unit = pointIn(entry, 'UNIT', box) ?? (rings && interiorPoint(rings));
    if (!location || !unit) continue;
    const dislodged = pointIn(entry, 'DISLODGED_UNIT', box) ?? aside(unit);
    const centre = pointIn(entry, 'SUPPLY_CENTER', box) ?? null;
    anchors.set(location, { unit, dislodged, centre, line: entry.line });
  }
  for (const [id, { rings, line }] of shapes) {
    if (anchors.has(id)) continue;
    const unit = interiorPoint(rings);
    anchors.set(id, { unit, dislodged: aside(unit), centre: null, line });
  }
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
