import { between, boxAround, boxContains, moved, normalOf, type Point } from '../../core/geometry/points.ts';
import { subdivided } from '../../core/geometry/polylines.ts';
import { shapeContains } from '../../core/geometry/rings.ts';
import { closed, stepsOf, type Shape } from './shapes.ts';

/** A stretch of outline with one province on each side. */
export interface Edge {
  readonly sides: readonly [string, string];
  readonly line: Point[];
}

/** How far beyond an outline to look for a neighbour. */
const REACH = 0.05;
const LONGEST_STEP = 4;

/** Every edge between shapes that fit exactly, once. Unlike a seam, it runs right up to its ends. */
export function edgesOf(shapes: ReadonlyMap<string, Shape>): Edge[] {
  const provinces = [...shapes].map(([id, shape]) => ({ id, shape, box: boxAround(shape.flat()) }));
  const edges: Edge[] = [];
  provinces.forEach(({ id, shape }, index) => {
    const earlier = provinces.slice(0, index);
    for (const [from, to] of shape.flatMap((ring) => stepsOf(subdivided(closed(ring), LONGEST_STEP)))) {
      const beyond = moved(between(from, to), normalOf(from, to), REACH);
      const other = earlier.find(
        (each) => boxContains(each.box, beyond) && shapeContains(each.shape, beyond),
      );
      if (!other) continue;
      const last = edges.at(-1);
      if (last?.sides[1] === other.id && last.line.at(-1) === from) last.line.push(to);
      else edges.push({ sides: [id, other.id], line: [from, to] });
    }
  });
  return edges;
}
