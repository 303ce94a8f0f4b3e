import { distance, type Point } from '../../../core/geometry/points.ts';
import { hexesAround, hexKey } from '../../../core/hexes/grid.ts';
import type { Layout, Spot } from '../../../core/hexes/layout.ts';
import { hexAt, pointOf } from '../art/geometry.ts';

/** How far from a spot a finger may land and still mean it. */
const REACH = { corner: 36, edge: 32, hex: 60 };

export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function cheapest<Item>(items: readonly Item[], cost: (item: Item) => number): Item | undefined {
  let best: { item?: Item; cost: number } = { cost: Infinity };
  for (const item of items) {
    const found = cost(item);
    if (found < best.cost) best = { item, cost: found };
  }
  return best.item;
}

/** The nearest wanted spot within reach of a point. */
export function spotNear(layout: Layout, point: Point, wanted: (spot: Spot) => boolean): Spot | undefined {
  const under = hexAt(point);
  const spots = [under, ...hexesAround([under])].flatMap((hex) => {
    const spot = layout.byKey.get(hexKey(hex));
    return spot?.kind === 'hex' ? [spot, ...spot.corners, ...spot.edges] : [];
  });
  return cheapest(spots.filter(wanted), (spot) => {
    const away = distance(point, pointOf(spot));
    return away <= REACH[spot.kind] ? away : Infinity;
  });
}

/** The cost of going from one point to another by an arrow key: near and straight ahead is cheap. */
export function arrowCost(from: Point, to: Point, arrow: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const ahead = dx * arrow.x + dy * arrow.y;
  return ahead > 1 ? ahead + 1.2 * Math.abs(dx * arrow.y - dy * arrow.x) : Infinity;
}
