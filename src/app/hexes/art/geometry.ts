import { type Box, boxAround, distance, type Point } from '../../../core/geometry/points.ts';
import type { Board } from '../../../core/hexes/board.ts';
import type { Hex } from '../../../core/hexes/grid.ts';
import type { EdgeSpot, Spot } from '../../../core/hexes/layout.ts';

/** A hex is 104 wide and 120 tall: within a thousandth of regular, with every corner on whole numbers. */
export const WIDTH = 104;
export const ROW = 90;
const HEIGHT = 120;

export function centreOf([q, r]: Hex): Point {
  return { x: WIDTH * (q + r / 2), y: ROW * r };
}

/** The middle of a hex, an edge or a corner is the mean of its hexes' centres. */
export function middleOf(hexes: readonly Hex[]): Point {
  let x = 0;
  let y = 0;
  for (const hex of hexes) {
    const centre = centreOf(hex);
    x += centre.x;
    y += centre.y;
  }
  return { x: x / hexes.length, y: y / hexes.length };
}

export function pointOf(spot: Spot): Point {
  return spot.kind === 'hex' ? centreOf(spot.at) : middleOf(spot.at);
}

export function hexAt(point: Point): Hex {
  const inRow = (r: number): Hex => [Math.round(point.x / WIDTH - r / 2) + 0, r + 0];
  const [above, below] = [inRow(Math.floor(point.y / ROW)), inRow(Math.ceil(point.y / ROW))];
  return distance(point, centreOf(above)) < distance(point, centreOf(below)) ? above : below;
}

export function boxOf(hexes: readonly Hex[], margin: number): Box {
  const { x, y, width, height } = boxAround(hexes.map(centreOf), margin);
  return { x: x - WIDTH / 2, y: y - HEIGHT / 2, width: width + WIDTH, height: height + HEIGHT };
}

export function viewBoxOf({ tiles }: Board, margin: number): string {
  const hexes = tiles.map(({ hex }) => hex);
  const { x, y, width, height } = boxOf(hexes, margin);
  return `${x} ${y} ${width} ${height}`;
}

export function moveTo({ x, y }: Point): string {
  return `M${x} ${y}`;
}

export function translate({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}

// The shapes below are relative, to follow `moveTo`. Many of them then share one path, with no transforms.

export function hexagon(scale = 1): string {
  const [x, y] = [(WIDTH / 2) * scale, (HEIGHT / 4) * scale];
  return `m0 ${-2 * y}l${x} ${y}v${2 * y}l${-x} ${y}l${-x} ${-y}v${-2 * y}z`;
}

export function disc(radius: number): string {
  return `m${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

export function cross(arm: number, thickness: number): string {
  const [a, t] = [arm, thickness];
  return `m0 ${-t}l${a} ${-a} ${t} ${t} ${-a} ${a} ${a} ${a} ${-t} ${t} ${-a} ${-a} ${-a} ${a} ${-t} ${-t} ${a} ${-a} ${-a} ${-a} ${t} ${-t}z`;
}

/** A rounded bar along the middle of an edge. */
export function bar({ corners }: EdgeSpot, length: number, radius: number): string {
  const [from, to] = [pointOf(corners[0]), pointOf(corners[1])];
  const [dx, dy] = [(to.x - from.x) / distance(from, to), (to.y - from.y) / distance(from, to)];
  const pair = (along: number, across: number): string =>
    `${(dx * along - dy * across).toFixed(2)} ${(dy * along + dx * across).toFixed(2)}`;
  const cap = `a${radius} ${radius} 0 0 0 `;
  return `m${pair(-length / 2, radius)}l${pair(length, 0)}${cap}${pair(0, -2 * radius)}l${pair(-length, 0)}${cap}${pair(0, 2 * radius)}z`;
}
