import { between, moved, normalOf, type Point } from '../../core/geometry/points.ts';
import { subdivided, type Polyline } from '../../core/geometry/polylines.ts';
import { lineThrough, type Places } from './projection.ts';
import { closed, rounded, stepsOf, union, type Shape } from './shapes.ts';

/** Wavelength and height of the meanders of a land border. */
const MEANDERS = [
  [21, 2.6],
  [9, 2],
  [4.2, 1.15],
] as const;

function scatter(column: number, row: number): number {
  const mixed = Math.imul(column, 374761393) + Math.imul(row, 668265263);
  return Math.imul(mixed ^ (mixed >>> 13), 1274126177) / 2 ** 31;
}

/** Smooth noise between -1 and 1 that depends only on the place, so every build draws the same map. */
export function noise(x: number, y: number): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const blend = (a: number, b: number, share: number): number => a + (b - a) * share ** 2 * (3 - 2 * share);
  const along = (at: number): number => blend(scatter(column, at), scatter(column + 1, at), x - column);
  return blend(along(row), along(row + 1), y - row);
}

function meandered({ x, y }: Point): Point {
  const shift = (layer: number): number =>
    MEANDERS.reduce((sum, [length, height]) => sum + height * noise(x / length + layer, y / length), 0);
  return { x: x + shift(0), y: y + shift(500) };
}

export function landOutline(places: Places): Shape {
  return union([rounded(subdivided(closed(lineThrough(places)), 2), 3).map(meandered)]);
}

export function seaOutline(places: Places): Shape {
  return union([rounded(subdivided(closed(lineThrough(places)), 4), 16)]);
}

/** A strip of even width along a line. */
export function channel(places: Places, width: number): Shape {
  const bank = (line: Polyline): Polyline =>
    stepsOf(line).map(([from, to]) => moved(between(from, to), normalOf(from, to), width / 2));
  const line = rounded(subdivided(lineThrough(places), 2), 2);
  return union([[...bank(line), ...bank(line.toReversed())]]);
}
