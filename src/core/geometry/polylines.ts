import { between, distance, normalOf, type Point } from './points.ts';

export type Polyline = readonly Point[];

export function lengthOf(line: Polyline): number {
  return line.reduce((sum, point, index) => sum + distance(line[index - 1] ?? point, point), 0);
}

/** The point at a distance from the line's start, or its nearer end. */
export function pointAlong(line: Polyline, along: number): Point {
  let last = line[0] ?? { x: 0, y: 0 };
  let left = Math.max(along, 0);
  for (const point of line) {
    const length = distance(last, point);
    if (length > left) return between(last, point, left / length);
    left -= length;
    last = point;
  }
  return last;
}

/** Halfway along a line, and the unit vector to its left there. Small wiggles do not turn the vector. */
export function midpointOf(line: Polyline): { point: Point; normal: Point } {
  const length = lengthOf(line);
  return {
    point: pointAlong(line, length / 2),
    normal: normalOf(pointAlong(line, length * 0.35), pointAlong(line, length * 0.65)),
  };
}

/** The line's own corners, with points added so that no two are more than a step apart. */
export function subdivided(line: Polyline, step: number): Point[] {
  const points: Point[] = [];
  line.forEach((point, index) => {
    const last = line[index - 1] ?? point;
    const pieces = Math.ceil(distance(last, point) / step);
    for (let piece = 1; piece < pieces; piece++) points.push(between(last, point, piece / pieces));
    points.push(point);
  });
  return points;
}

/** Leaves out the points that lie on the way from the one before to the one after. */
export function withoutStraights(line: Polyline): Point[] {
  return line.filter((point, index) => {
    const [before, after] = [line[index - 1], line[index + 1]];
    if (!before || !after) return true;
    return distance(before, point) + distance(point, after) > distance(before, after) * (1 + 1e-9);
  });
}

/** The `d` of an SVG path. */
export function pathText(lines: readonly Polyline[], { closed = false } = {}): string {
  const round = (value: number): number => Number(value.toPrecision(6));
  return lines
    .filter((line) => line.length > 0)
    .map((line) => `M${line.map(({ x, y }) => `${round(x)},${round(y)}`).join(' ')}${closed ? 'Z' : ''}`)
    .join('');
}
