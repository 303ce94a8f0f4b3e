import type { MultiPolygon, Pair, Polygon, Ring } from 'polygon-clipping';

export type Point = Pair;
export type Line = Ring;
export type Shape = MultiPolygon;
export type { Polygon };

export function distance([ax, ay]: Point, [bx, by]: Point): number {
  return Math.sqrt((ax - bx) ** 2 + (ay - by) ** 2);
}

export function between([ax, ay]: Point, [bx, by]: Point, share: number): Point {
  return [ax + (bx - ax) * share, ay + (by - ay) * share];
}

export function turned([x, y]: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/** The point `gap` to the right of the middle of a step. */
export function beside(from: Point, to: Point, gap: number): Point {
  const [x, y] = between(from, to, 0.5);
  const share = gap / distance(from, to);
  return [x - (to[1] - from[1]) * share, y + (to[0] - from[0]) * share];
}

export function stepsOf(line: Line): [Point, Point][] {
  return line.slice(1).map((to, index) => [line[index] ?? to, to]);
}

export function closed(line: Line): Line {
  return [...line, ...line.slice(0, 1)];
}

export function lengthOf(line: Line): number {
  return stepsOf(line).reduce((sum, [from, to]) => sum + distance(from, to), 0);
}

/** The same line, in steps no longer than `longest`. */
export function subdivided(line: Line, longest: number): Line {
  const points = stepsOf(line).flatMap(([from, to]) => {
    const count = Math.ceil(distance(from, to) / longest);
    return Array.from({ length: count }, (_, index) => (index ? between(from, to, index / count) : from));
  });
  return [...points, ...line.slice(-1)];
}

export function areaOf([outer = []]: Polygon): number {
  return Math.abs(stepsOf(outer).reduce((sum, [[ax, ay], [bx, by]]) => sum + ax * by - bx * ay, 0)) / 2;
}

/** Where the closed rings of a shape cross the row `y`, from left to right. */
export function crossings(shape: Shape, y: number): number[] {
  const found: number[] = [];
  for (const ring of shape.flat()) {
    ring.forEach(([bx, by], index) => {
      const a = ring[index - 1];
      if (a && a[1] > y !== by > y) found.push(a[0] + ((y - a[1]) / (by - a[1])) * (bx - a[0]));
    });
  }
  return found.sort((a, b) => a - b);
}

export function contains(shape: Shape, [x, y]: Point): boolean {
  return crossings(shape, y).filter((crossing) => crossing < x).length % 2 === 1;
}

export function boundsOf(shape: Shape): { left: number; top: number; right: number; bottom: number } {
  const points = shape.flat(2);
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

export function rectangle(left: number, top: number, right: number, bottom: number): Polygon {
  return [
    closed([
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ]),
  ];
}
