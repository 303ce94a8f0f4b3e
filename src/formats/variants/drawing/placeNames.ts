import { boxAround, distance, moved, type Box, type Point } from '../../../core/geometry/points.ts';
import { shapeContains, areaOf } from '../../../core/geometry/rings.ts';
import { ShapeGrid } from '../../../core/geometry/ShapeGrid.ts';
import type { Province, ProvinceMap } from '../../../core/provinces/ProvinceMap.ts';
import { type Chart, looksWet } from './Chart.ts';
import { breaksOf, widthOf } from './lettering.ts';

export interface PlacedName {
  readonly province: Province;
  readonly lines: readonly string[];
  readonly size: number;
  /** The middle of all its lines. */
  readonly at: Point;
}

/** Of a unit's width, best first. */
const SIZES = [0.56, 0.46, 0.37, 0.3, 0.25];
/** Where a name can stand around its unit: 1 is just clear of it. */
const SIDES = [1, -1].flatMap(
  (side) =>
    [
      [0, side],
      [side, 0],
      [0.6, side],
      [-0.6, side],
      [side, 0.5],
      [side, -0.5],
    ] as const,
);
/** Where else it is tried, as shares of its reach. The nearest come first, so that the rest are soon ruled out. */
const GRID = Array.from({ length: 121 }, (_, at) => ({
  x: (at % 11) / 5 - 1,
  y: Math.floor(at / 11) / 5 - 1,
})).toSorted((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
/** Kept clear at each end of a name, as a share of its size. */
const MARGIN = 0.15;
/** The weight of what is always there, and of a place where a unit may stand some day. */
const [SOLID, SPARE] = [4, 0.5];
/** One letter that is hidden spoils a name, however long it is. */
const SPOILT = 1.2;

/** Square cells that say what each holds: a province's index, or something that a name must not cover. */
class Sheet {
  private readonly cell: number;
  private readonly columns: number;
  private readonly box: Box;
  private readonly grid: ShapeGrid;
  private readonly isLand: readonly boolean[];
  private readonly covered: Float32Array;

  constructor(layout: Chart, map: ProvinceMap) {
    const { shapes, box, unitSize } = layout;
    this.isLand = [...shapes.keys()].map((id) => !looksWet(layout, map.province(id)));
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

  /** On other land a name seems to be that land's. */
  astrayAt(point: Point, shape: number): number {
    const under = this.grid.at(point);
    return under === shape ? 0 : this.isLand[under] ? 2 : 0.8;
  }

  cover({ x, y, width, height }: Box, weight: number): void {
    for (let down = 0; down <= height; down += this.cell)
      for (let across = 0; across <= width; across += this.cell) {
        const index = this.indexOf({ x: x + across, y: y + down });
        this.covered[index] = Math.max(this.covered[index] ?? 0, weight);
      }
  }

  /** From 0, where the box lies clear inside the shape. It stops counting at `most`. */
  costOf({ x, y, width, height }: Box, shape: number, most: number): number {
    const [columns, rows] = [
      Math.min(Math.ceil(width / this.cell / 2), 12),
      Math.min(Math.ceil(height / this.cell / 1.5), 5),
    ];
    const share = 1 / ((columns + 1) * (rows + 1));
    let [cost, isClear] = [0, true];
    for (let row = 0; row <= rows && cost < most; row++)
      for (let column = 0; column <= columns; column++) {
        const point = { x: x + (width * column) / columns, y: y + (height * row) / rows };
        const weight = this.covered[this.indexOf(point)] ?? 0;
        cost += share * (weight + this.astrayAt(point, shape));
        if (isClear && weight === SOLID) [cost, isClear] = [cost + SPOILT, false];
      }
    return cost;
  }

  private indexOf({ x, y }: Point): number {
    return Math.floor((y - this.box.y) / this.cell) * this.columns + Math.floor((x - this.box.x) / this.cell);
  }
}

/** The middle nearest to one wished for, at which a length lies inside a span. */
function within(middle: number, length: number, from: number, span: number): number {
  return Math.min(Math.max(middle, from + length / 2), from + span - length / 2);
}

/** Sets each name as large as its province allows, clear of units, centres and other names. The cramped go first. */
export function placeNames(
  layout: Chart,
  map: ProvinceMap,
  label: (province: Province) => string,
): PlacedName[] {
  const { shapes, anchors, unitSize, box: edges } = layout;
  const sheet = new Sheet(layout, map);
  const order = new Map([...shapes.keys()].map((id, at) => [id, at]));
  for (const [id, { unit }] of anchors)
    if (id.includes('/')) sheet.cover(boxAround([unit], unitSize * 0.4), SPARE);
  for (const [id, { unit, centre }] of anchors) {
    if (!id.includes('/')) sheet.cover(boxAround([unit], unitSize * 0.5), centre ? SOLID : SPARE);
    if (centre) sheet.cover(boxAround([centre], unitSize * 0.25), SOLID);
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
      const spots = GRID.map((step) => moved(unit, step, reach)).filter(
        (spot) => sheet.shapeAt(spot) === shape && (!home || shapeContains([home], spot)),
      );
      let best = {
        cost: Infinity,
        name: { province, lines: [''], size: 0, at: unit },
        box: boxAround([unit]),
      };
      const ways = breaksOf(label(province)).map((lines) => ({
        lines,
        longest: Math.max(...lines.map(widthOf)),
      }));
      SIZES.forEach((share, rank) => {
        const size = unitSize * share;
        for (const { lines, longest } of ways) {
          const [width, height] = [(longest + 2 * MARGIN) * size, lines.length * size];
          const least = rank * 0.09 + lines.length * 0.015;
          if (least >= best.cost) continue;
          const beside = SIDES.map(([x, y]) => ({
            x: unit.x + (x * (width + unitSize * 1.3)) / 2,
            y: unit.y + (y * (height + unitSize * 1.25)) / 2,
          }));
          for (const spot of [...beside, ...spots]) {
            const at = {
              x: within(spot.x, width, edges.x, edges.width),
              y: within(spot.y, height, edges.y, edges.height),
            };
            const start =
              least + (distance(at, unit) / unitSize) * 0.025 + sheet.astrayAt(at, shape) ** 2 * 0.4;
            if (start >= best.cost) continue;
            const box = { x: at.x - width / 2, y: at.y - height / 2, width, height };
            // What a name hides grows with its size.
            const weight = (share / 0.37) ** 2;
            const cost = start + weight * sheet.costOf(box, shape, (best.cost - start) / weight);
            if (cost < best.cost) best = { cost, name: { province, lines, size, at }, box };
          }
        }
      });
      sheet.cover(best.box, SOLID);
      return best.name;
    });
}
