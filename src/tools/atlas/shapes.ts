import clipping, { type MultiPolygon } from 'polygon-clipping';
import { between, type Point } from '../../core/geometry/points.ts';
import type { Polyline } from '../../core/geometry/polylines.ts';
import { signedArea, type Ring } from '../../core/geometry/rings.ts';

/** Outlines, each followed by its holes. */
export type Shape = readonly Ring[];

export function turned({ x, y }: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export function stepsOf(line: Polyline): [Point, Point][] {
  return line.slice(1).map((to, index) => [line[index] ?? to, to]);
}

export function closed(ring: Ring): Polyline {
  return [...ring, ...ring.slice(0, 1)];
}

export function rectangle(left: number, top: number, right: number, bottom: number): Shape {
  const row = (y: number, ...xs: number[]): Point[] => xs.map((x) => ({ x, y }));
  return [[...row(top, left, right), ...row(bottom, right, left)]];
}

/** Rounds a line's corners by pulling each point towards its two neighbours. The ends stay. */
export function rounded(line: Polyline, passes: number, pull = 0.5): Polyline {
  if (passes === 0) return line;
  const pulled = line.map((point, index) => {
    const [before, after] = [line[index - 1], line[index + 1]];
    return before && after ? between(point, between(before, after), pull) : point;
  });
  return rounded(pulled, passes - 1, pull);
}

/** The separate parts of a shape. */
export function piecesOf(shape: Shape): Shape[] {
  const pieces: Ring[][] = [];
  for (const ring of shape) {
    if (pieces.length === 0 || signedArea(ring) > 0) pieces.push([]);
    pieces.at(-1)?.push(ring);
  }
  return pieces;
}

function operation(clip: typeof clipping.union): (...shapes: Shape[]) => Shape {
  const polygons = (shape: Shape): MultiPolygon =>
    piecesOf(shape).map((piece) => piece.map((ring) => ring.map(({ x, y }) => [x, y])));
  return (first = [], ...others) =>
    clip(polygons(first), ...others.map(polygons))
      .flat()
      .map((ring) => ring.slice(1).map(([x, y]) => ({ x, y })));
}

export const union = operation(clipping.union);
export const intersection = operation(clipping.intersection);
export const difference = operation(clipping.difference);
export const xor = operation(clipping.xor);
