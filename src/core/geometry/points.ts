export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** The point a fraction of the way from `a` to `b`. */
export function between(a: Point, b: Point, fraction = 0.5): Point {
  return { x: a.x + (b.x - a.x) * fraction, y: a.y + (b.y - a.y) * fraction };
}

export function moved(point: Point, direction: Point, times = 1): Point {
  return { x: point.x + direction.x * times, y: point.y + direction.y * times };
}

/** The unit vector to the left of someone walking from `a` to `b` on screen, where y runs down. */
export function normalOf(a: Point, b: Point): Point {
  const length = distance(a, b);
  return length === 0 ? { x: 0, y: -1 } : { x: (b.y - a.y) / length, y: (a.x - b.x) / length };
}

/** Whether the segments from `a` to `b` and from `c` to `d` cross. Sharing an end is not crossing. */
export function segmentsCross(a: Point, b: Point, c: Point, d: Point): boolean {
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

function side(a: Point, b: Point, point: Point): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

export function distanceToSegment(point: Point, a: Point, b: Point): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1);
  return distance(point, between(a, b, Math.min(Math.max(along, 0), 1)));
}

/** The smallest box around the points, grown by a margin. */
export function boxAround(points: readonly Point[], margin = 0): Box {
  const { x: firstX = 0, y: firstY = 0 } = points[0] ?? {};
  let [left, top, right, bottom] = [firstX, firstY, firstX, firstY];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  const [width, height] = [right - left + 2 * margin, bottom - top + 2 * margin];
  return { x: left - margin, y: top - margin, width, height };
}

export function boxContains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && y >= box.y && x <= box.x + box.width && y <= box.y + box.height;
}

export function meanOf(points: readonly Point[]): Point {
  return points.reduce((sum, point) => moved(sum, point, 1 / points.length), { x: 0, y: 0 });
}
