import { turned, type Point } from './geometry.ts';

/** The room that something takes: a tilted box, grown by `radius` all round. A disc is a box of no size. */
export interface Footprint {
  readonly at: Point;
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly tilt: number;
  readonly radius: number;
}

export function disc(at: Point, diameter: number): Footprint {
  return { at, halfWidth: 0, halfHeight: 0, tilt: 0, radius: diameter / 2 };
}

export function box(at: Point, width: number, height: number, tilt: number): Footprint {
  return { at, halfWidth: width / 2, halfHeight: height / 2, tilt, radius: 0 };
}

/** How far `other` keeps from `one`, seen along the sides of `one`. */
function gapFrom(one: Footprint, other: Footprint): number {
  const [x, y] = turned([other.at[0] - one.at[0], other.at[1] - one.at[1]], -one.tilt);
  const [cos, sin] = turned([1, 0], other.tilt - one.tilt);
  const along =
    Math.abs(x) - one.halfWidth - Math.abs(other.halfWidth * cos) - Math.abs(other.halfHeight * sin);
  const across =
    Math.abs(y) - one.halfHeight - Math.abs(other.halfWidth * sin) - Math.abs(other.halfHeight * cos);
  const gap = along > 0 && across > 0 ? Math.sqrt(along ** 2 + across ** 2) : Math.max(along, across);
  return gap - one.radius - other.radius;
}

export function collide(a: Footprint, b: Footprint, margin = 0): boolean {
  const reach = a.halfWidth + a.halfHeight + a.radius + b.halfWidth + b.halfHeight + b.radius + margin;
  if (Math.abs(a.at[0] - b.at[0]) > reach || Math.abs(a.at[1] - b.at[1]) > reach) return false;
  return gapFrom(a, b) < margin && gapFrom(b, a) < margin;
}

/** Points spread over a footprint and a margin round it. */
export function samplesOf({ at, halfWidth, halfHeight, tilt, radius }: Footprint, margin: number): Point[] {
  const spread = (half: number): number[] => {
    const count = Math.ceil(half / 1.4);
    return Array.from({ length: count + 1 }, (_, index) => half * ((2 * index) / count - 1));
  };
  return spread(halfWidth + radius + margin)
    .flatMap((x) => spread(halfHeight + radius + margin).map((y): Point => [x, y]))
    .filter(([x, y]) => radius === 0 || Math.hypot(x, y) <= radius + margin)
    .map((point) => turned(point, tilt))
    .map(([x, y]) => [at[0] + x, at[1] + y]);
}
