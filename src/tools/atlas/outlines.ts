import {
  beside,
  between,
  closed,
  stepsOf,
  subdivided,
  type Line,
  type Point,
  type Polygon,
} from './geometry.ts';
import { lineThrough, type Places } from './projection.ts';

/** Wavelength and height of the meanders of a land border. */
const MEANDERS = [
  [19, 2.3],
  [8, 1.5],
  [3.7, 0.75],
] as const;

/** Rounds the corners of a ring by pulling each point towards its two neighbours. */
function rounded(ring: Line, passes: number): Line {
  if (passes === 0) return ring;
  const pulled = ring.map((point, index) => {
    const [before = point, after = point] = [ring.at(index - 1), ring[(index + 1) % ring.length]];
    return between(point, between(before, after, 0.5), 0.5);
  });
  return rounded(pulled, passes - 1);
}

function scatter(column: number, row: number): number {
  const mixed = Math.imul(column, 374761393) + Math.imul(row, 668265263);
  return Math.imul(mixed ^ (mixed >>> 13), 1274126177) / 2 ** 31;
}

/** Smooth noise between -1 and 1 that depends only on the place, so every build draws the same map. */
function noise(x: number, y: number): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const blend = (a: number, b: number, share: number): number => a + (b - a) * share ** 2 * (3 - 2 * share);
  const along = (at: number): number => blend(scatter(column, at), scatter(column + 1, at), x - column);
  return blend(along(row), along(row + 1), y - row);
}

function meandered([x, y]: Point): Point {
  const shift = (layer: number): number =>
    MEANDERS.reduce((sum, [length, height]) => sum + height * noise(x / length + layer, y / length), 0);
  return [x + shift(0), y + shift(500)];
}

function ringThrough(places: Places, step: number): Line {
  return subdivided(closed(lineThrough(places)), step).slice(0, -1);
}

export function landOutline(places: Places): Polygon {
  return [rounded(ringThrough(places, 2), 3).map(meandered)];
}

export function seaOutline(places: Places): Polygon {
  return [rounded(ringThrough(places, 4), 16)];
}

/** A strip of even width along a line. */
export function channel(places: Places, width: number): Polygon {
  const bank = (line: Line): Line => stepsOf(line).map(([from, to]) => beside(from, to, width / 2));
  const line = subdivided(lineThrough(places), 2);
  return [[...bank(line), ...bank(line.toReversed())]];
}
