import { distance, moved, type Point } from '../../core/geometry/points.ts';
import { turned } from './shapes.ts';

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
  const { x, y } = turned(moved(other.at, one.at, -1), -one.tilt);
  const slant = turned({ x: 1, y: 0 }, other.tilt - one.tilt);
  const [cos, sin] = [Math.abs(slant.x), Math.abs(slant.y)];
  const along = Math.abs(x) - one.halfWidth - other.halfWidth * cos - other.halfHeight * sin;
  const across = Math.abs(y) - one.halfHeight - other.halfWidth * sin - other.halfHeight * cos;
  const gap = along > 0 && across > 0 ? Math.sqrt(along ** 2 + across ** 2) : Math.max(along, across);
  return gap - one.radius - other.radius;
}

function extentOf({ halfWidth, halfHeight, radius }: Footprint): number {
  return halfWidth + halfHeight + radius;
}

export function collide(a: Footprint, b: Footprint, margin = 0): boolean {
  if (distance(a.at, b.at) > extentOf(a) + extentOf(b) + margin) return false;
  return gapFrom(a, b) < margin && gapFrom(b, a) < margin;
}

/** Points spread over a footprint and a margin round it. */
export function samplesOf({ at, halfWidth, halfHeight, tilt, radius }: Footprint, margin: number): Point[] {
  const spread = (half: number): number[] => {
    const count = Math.ceil(half / 1.6);
    return Array.from({ length: count + 1 }, (_, index) => half * ((2 * index) / count - 1));
  };
  return spread(halfWidth + radius + margin)
    .flatMap((x) => spread(halfHeight + radius + margin).map((y) => ({ x, y })))
    .filter(({ x, y }) => radius === 0 || Math.hypot(x, y) <= radius + margin)
    .map((point) => moved(at, turned(point, tilt)));
}
