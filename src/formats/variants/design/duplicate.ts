import {
  depthsOf,
  dropSpecks,
  growLabels,
  spread,
  type Raster,
} from '../../../core/geometry/raster/Raster.ts';
import { ShapeGrid } from '../../../core/geometry/ShapeGrid.ts';
import { WATER, WILD, type Design } from '../../../core/provinces/design/design.ts';
import { orNull } from '../../InputError.ts';
import { completeLayout } from '../drawing/completeLayout.ts';
import type { MapLayout } from '../MapDrawing.ts';
import { hexColour, powerColours } from '../powerColours.ts';
import type { OpenVariant } from '../VariantFormat.ts';
import { designOf } from './designFile.ts';
import { arcsOfRegions } from './fromRegions.ts';

/** The width of a unit, in the pixels in which a map is traced again. */
const UNIT_PIXELS = 44;
const MOST_PIXELS = 6e6;
/** A sliver between two shapes is closed if it is at most twice as wide, in pixels. */
const SEAM = 3;

/** Each pixel numbered by the shape that shows there. A province that is wholly hidden gets a disc. */
function regionsOf(
  { box, shapes, anchors, scenery, links }: MapLayout,
  cell: number,
): { regions: Raster; faces: string[] } {
  const faces = [WILD, WATER, ...shapes.keys()];
  const rings = [
    scenery?.land ?? [],
    scenery?.water ?? [],
    ...[...shapes.values()].map((shape) => shape.rings),
  ];
  const grid = new ShapeGrid(rings, box, cell);
  const [width, height] = [Math.floor(box.width / cell), Math.floor(box.height / cell)];
  const cells = new Uint16Array(width * height);
  for (let pixel = 0; pixel < cells.length; pixel++)
    cells[pixel] =
      grid.at({ x: ((pixel % width) + 0.5) * cell, y: (Math.floor(pixel / width) + 0.5) * cell }) + 1;
  const regions = { width, height, cells };
  // What stays empty after the seams are closed is ground of its own, and takes back what the shapes grew into it.
  const depths = depthsOf(regions, (pixel) => cells[pixel] === 0);
  const empty = scenery && scenery.water.length > 0 ? 2 : 1;
  if (!links)
    for (let pixel = 0; pixel < cells.length; pixel++) if ((depths[pixel] ?? 0) > SEAM) cells[pixel] = empty;
  growLabels(regions, (label) => label === empty, SEAM);
  dropSpecks(regions, 12);
  growLabels(regions, () => true);
  const present = new Set(cells);
  for (const [at, id] of faces.entries()) {
    const point = present.has(at + 1) ? undefined : anchors.get(id)?.unit;
    if (!point) continue;
    const middle =
      Math.min(Math.max(Math.round(point.y / cell), 0), height - 1) * width +
      Math.min(Math.max(Math.round(point.x / cell), 0), width - 1);
    spread(regions, [middle], (pixel) => cells[pixel] !== at + 1 && (cells[pixel] = at + 1) > 0, 10);
  }
  return { regions, faces };
}

/** A copy that can be drawn on. Its map is made again of shared lines, and its links stay exactly as they are. */
export function duplicateOf(entry: OpenVariant, name: string, rules = entry.document.rules): Design {
  const document = { ...entry.document, name, aliases: [], basedOn: entry.document.name, rules };
  const own = designOf(entry);
  if (own) return { ...own, document };
  const {
    variant,
    maps: [first],
  } = entry;
  const read = first && orNull(first.read);
  const drawing = read && read.anchors.size >= variant.map.provinces.length / 2 ? read : null;
  const layout = completeLayout(variant.map, drawing, (id) => id, UNIT_PIXELS);
  const cell = Math.max(Math.sqrt((layout.box.width * layout.box.height) / MOST_PIXELS), 1);
  const { regions, faces } = regionsOf(layout, cell);
  const colourOf = powerColours(variant, drawing);
  return {
    document,
    arcs: arcsOfRegions(regions, faces),
    box: { x: 0, y: 0, width: regions.width, height: regions.height },
    unitSize: Math.round((10 * UNIT_PIXELS) / cell) / 10,
    colours: new Map(variant.powers.map((power) => [power.name, hexColour(colourOf(power.name))])),
    places: new Map(
      [...layout.anchors].map(([id, { unit }]) => [id, { x: unit.x / cell, y: unit.y / cell }]),
    ),
  };
}
