import {
  boxAround,
  boxContains,
  distance,
  moved,
  type Box,
  type Point,
} from '../../../core/geometry/points.ts';
import { shapeContains, areaOf } from '../../../core/geometry/rings.ts';
import { ShapeGrid } from '../../../core/geometry/ShapeGrid.ts';
import type { Province, ProvinceMap } from '../../../core/provinces/ProvinceMap.ts';
import type { MapLayout } from '../MapDrawing.ts';

export interface PlacedName {
  readonly province: Province;
  readonly lines: readonly string[];
  readonly size: number;
  /** The middle of all its lines. */
  readonly at: Point;
}

/** Of a unit's width, best first. */
const SIZES = [0.56, 0.46, 0.37, 0.3];
/** A letter's width, as a share of its size. */
const LETTER = 0.52;

/** The name on one line, and broken as evenly as it can be into two and three. */
function breaksOf(name: string): string[][] {
  const words = name.split(/(?<=[ -])/).slice(0, 12);
  const longest = (lines: string[]): number => Math.max(...lines.map(({ length }) => length));
  const cut = (...ends: number[]): string[] =>
    [0, ...ends].map((from, at) => words.slice(from, ends[at]).join('').trim());
  const gaps = words.map((_, at) => at).slice(1);
  const ways = [[cut()], gaps.map((a) => cut(a)), gaps.flatMap((a) => gaps.slice(a).map((b) => cut(a, b)))];
  return ways.flatMap((each) => each.toSorted((a, b) => longest(a) - longest(b)).slice(0, 1));
}

/** Square cells that say what each holds: a province's index, or something that a name must not cover. */
class Sheet {
  private readonly cell: number;
  private readonly columns: number;
  private readonly box: Box;
  private readonly grid: ShapeGrid;
  private readonly isLand: readonly boolean[];
  private readonly covered: Float32Array;

  constructor({ shapes, box, unitSize }: MapLayout, map: ProvinceMap) {
    this.isLand = [...shapes.keys()].map((id) => map.province(id).kind !== 'sea');
    this.cell = Math.max(
      unitSize / 6,
      Math.sqrt(box.width * box.height) / 2000,
      Math.max(box.width, box.height) / 20_000,
    );
    this.columns = Math.ceil(box.width / this.cell) + 1;
    this.box = box;
    this.grid = new ShapeGrid(
      [...shapes.values()].map(({ rings }) => rings),
      box,
      this.cell,
    );
    this.covered = new Float32Array(this.columns * (Math.ceil(box.height / this.cell) + 1));
  }

  shapeAt(point: Point): number {
    return this.grid.at(point);
  }

  /** A place where a unit may stand some day weighs less than what is always there. */
  cover({ x, y, width, height }: Box, weight: number): void {
    for (let down = 0; down <= height; down += this.cell)
      for (let across = 0; across <= width; across += this.cell)
        this.covered[this.indexOf({ x: x + across, y: y + down })] = weight;
  }

  /** From 0, where the box lies clear inside the shape. It stops counting at `most`. */
  costOf({ x, y, width, height }: Box, shape: number, most: number): number {
    const [columns, rows] = [
      Math.min(Math.ceil(width / this.cell / 2), 12),
      Math.min(Math.ceil(height / this.cell / 1.5), 5),
    ];
    const share = 1 / ((columns + 1) * (rows + 1));
    let cost = 0;
    for (let row = 0; row <= rows && cost < most; row++)
      for (let column = 0; column <= columns; column++) {
        const point = { x: x + (width * column) / columns, y: y + (height * row) / rows };
        const under = this.grid.at(point);
        // On other land a name seems to be that land's.
        const astray = under === shape ? 0 : this.isLand[under] ? 2 : 0.8;
        cost +=
          share * (boxContains(this.box, point) ? (this.covered[this.indexOf(point)] ?? 0) + astray : 6);
      }
    return cost;
  }

  private indexOf({ x, y }: Point): number {
    return Math.floor((y - this.box.y) / this.cell) * this.columns + Math.floor((x - this.box.x) / this.cell);
  }
}

/** Sets each name as large as its province allows, clear of units, centres and other names. The cramped go first. */
export function placeNames(
  layout: MapLayout,
  map: ProvinceMap,
  label: (province: Province) => string,
): PlacedName[] {
  const { shapes, anchors, unitSize } = layout;
  const sheet = new Sheet(layout, map);
  const order = new Map([...shapes.keys()].map((id, at) => [id, at]));
  for (const [id, { unit }] of anchors)
    if (id.includes('/')) sheet.cover(boxAround([unit], unitSize * 0.4), 0.5);
  for (const [id, { unit, centre }] of anchors) {
    if (!id.includes('/')) sheet.cover(boxAround([unit], unitSize * 0.5), centre ? 3 : 0.5);
    if (centre) sheet.cover(boxAround([centre], unitSize * 0.2), 4);
  }
  const rooms = map.provinces.map((province) => ({
    province,
    area: areaOf(shapes.get(province.id)?.rings ?? []),
  }));
  return rooms
    .toSorted((a, b) => a.area - b.area)
    .flatMap(({ province, area }) => {
      const unit = anchors.get(province.id)?.unit;
      if (!unit) return [];
      const shape = order.get(province.id) ?? -2;
      // A name goes with the unit, and not to an island of the same province.
      const rings = shapes.get(province.id)?.rings ?? [];
      const home = rings.length > 1 ? rings.find((ring) => shapeContains([ring], unit)) : undefined;
      const reach = Math.min(Math.max(Math.sqrt(area) * 0.7, unitSize * 1.2), unitSize * 5);
      const steps = Array.from({ length: 11 }, (_, step) => ((step - 5) * reach) / 5);
      const spots = steps
        .flatMap((x) => steps.map((y) => moved(unit, { x, y })))
        .filter((spot) => sheet.shapeAt(spot) === shape && (!home || shapeContains([home], spot)));
      let best = {
        cost: Infinity,
        name: { province, lines: [''], size: 0, at: unit },
        box: boxAround([unit]),
      };
      SIZES.forEach((share, rank) => {
        const size = unitSize * share;
        for (const lines of breaksOf(label(province))) {
          const [width, height] = [
            Math.max(...lines.map(({ length }) => length), 1) * size * LETTER,
            lines.length * size,
          ];
          const beside = [-1, 1].flatMap((side) => [
            moved(unit, { x: 0, y: side }, (height + unitSize * 1.25) / 2),
            moved(unit, { x: side, y: 0 }, (width + unitSize * 1.3) / 2),
          ]);
          for (const at of [...beside, ...spots]) {
            const start = rank * 0.09 + lines.length * 0.015 + (distance(at, unit) / unitSize) * 0.025;
            if (start >= best.cost) continue;
            const box = { x: at.x - width / 2, y: at.y - height / 2, width, height };
            // What a name hides grows with its size.
            const weight = (share / 0.37) ** 2;
            const cost =
              start +
              (sheet.shapeAt(at) === shape ? 0 : 0.3) +
              weight * sheet.costOf(box, shape, (best.cost - start) / weight);
            if (cost < best.cost) best = { cost, name: { province, lines, size, at }, box };
          }
        }
      });
      sheet.cover(best.box, 5);
      return best.name;
    });
}
