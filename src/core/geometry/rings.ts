import polylabel from 'polylabel';
import { between, boxAround, boxContains, type Point, moved } from './points.ts';

/**
 * A closed outline, whose first point is not repeated. A shape is a list of rings, filled by SVG's default
 * (non-zero) rule: outlines run clockwise on screen and holes the other way, so parts may overlap.
 */
export type Ring = readonly Point[];

export type FillRule = 'nonzero' | 'evenodd';

/** Positive for an outline and negative for a hole. */
export function signedArea(ring: Ring): number {
  return ring.reduce((sum, { x, y }, index) => {
    const next = ring[index + 1] ?? ring[0] ?? { x, y };
    return sum + (x * next.y - next.x * y) / 2;
  }, 0);
}

export function areaOf(rings: readonly Ring[]): number {
  return rings.reduce((sum, ring) => sum + signedArea(ring), 0);
}

function winding(ring: Ring, { x, y }: Point): number {
  let turns = 0;
  let last = ring.at(-1);
  for (const point of ring) {
    if (last && last.y <= y !== point.y <= y) {
      const crossing = last.x + ((y - last.y) / (point.y - last.y)) * (point.x - last.x);
      if (crossing > x) turns += point.y > last.y ? 1 : -1;
    }
    last = point;
  }
  return turns;
}

export function shapeContains(rings: readonly Ring[], point: Point): boolean {
  return rings.reduce((turns, ring) => turns + winding(ring, point), 0) !== 0;
}

/** Gives the index of the last shape that holds a point, or -1. */
export function topShapeFinder(shapes: readonly (readonly Ring[])[]): (point: Point) => number {
  const boxed = shapes.map((rings) => ({ rings, box: boxAround(rings.flat()) }));
  return (point) =>
    boxed.findLastIndex(({ rings, box }) => boxContains(box, point) && shapeContains(rings, point));
}

/** Only this many of a path's largest rings are tried as the ring around another. */
const MOST_ENCLOSING_RINGS = 32;

/** The shape that a path's rings fill, whichever way they were drawn. */
export function shapeFrom(drawn: readonly Ring[], rule: FillRule): Point[][] {
  const rings = drawn
    .map((ring) => ({ ring, area: signedArea(ring), box: boxAround(ring) }))
    .filter(({ area }) => area !== 0 && Number.isFinite(area))
    .sort((a, b) => Math.abs(b.area) - Math.abs(a.area));
  const filled = (turns: number): boolean => (rule === 'evenodd' ? turns % 2 : turns) !== 0;
  return rings.flatMap(({ ring, area }, index) => {
    const probes = spreadOver(ring, 3);
    const outside = rings
      .slice(0, Math.min(index, MOST_ENCLOSING_RINGS))
      .filter((other) => probes.every((point) => boxContains(other.box, point) && winding(other.ring, point)))
      .reduce((turns, other) => turns + Math.sign(other.area), 0);
    const solid = filled(outside + Math.sign(area));
    if (solid === filled(outside)) return [];
    return [solid === area > 0 ? [...ring] : ring.toReversed()];
  });
}

/** At most `count` of a ring's points, from all around it. */
function spreadOver(ring: Ring, count: number): Point[] {
  const stride = Math.ceil(ring.length / count);
  return ring.filter((_, index) => index % stride === 0);
}

/** The point of a shape's largest part that is farthest from its edges: where a label or a piece fits best. */
export function interiorPoint(rings: readonly Ring[]): Point {
  const largest = rings.reduce((a, b) => (signedArea(b) > signedArea(a) ? b : a), rings[0] ?? []);
  const { x, y, width, height } = boxAround(largest);
  const size = Math.max(width, height);
  if (Math.min(width, height) <= size / 1000) return between({ x, y }, { x: x + width, y: y + height });
  const holes = rings
    .filter((ring) => signedArea(ring) < 0 && ring !== largest)
    .slice(0, MOST_ENCLOSING_RINGS);
  const polygon = [largest, ...holes].map((ring) =>
    spreadOver(ring, 400).map((point): [number, number] => [point.x, point.y]),
  );
  const [bestX = x, bestY = y] = polylabel(polygon, size / 100);
  return { x: bestX, y: bestY };
}

/** The side of a square as large as the median shape; 0 if there are none. */
export function typicalWidth(shapes: readonly (readonly Ring[])[]): number {
  const areas = shapes.map((rings) => Math.abs(areaOf(rings))).sort((a, b) => a - b);
  return Math.sqrt(areas[areas.length >> 1] ?? 0);
}

export function discAround(middle: Point, radius: number): Point[] {
  const turns = Array.from({ length: 32 }, (_, step) => (step * Math.PI) / 16);
  return turns.map((angle) => moved(middle, { x: Math.cos(angle), y: Math.sin(angle) }, radius));
}
