import {
  beside,
  boundsOf,
  contains,
  stepsOf,
  subdivided,
  type Line,
  type Point,
  type Shape,
} from './geometry.ts';

/** A stretch of outline with one province on each side. */
export interface Edge {
  readonly between: readonly [string, string];
  readonly line: Line;
}

/** How far to either side of an outline to look for a neighbour. */
const REACH = 0.2;
const LONGEST_STEP = 4;

function locator(shapes: ReadonlyMap<string, Shape>): (point: Point, except: string) => string | undefined {
  const boxes = [...shapes].map(([id, shape]) => ({ id, shape, ...boundsOf(shape) }));
  return ([x, y], except) =>
    boxes.find(
      ({ id, shape, left, top, right, bottom }) =>
        id > except && x >= left && x <= right && y >= top && y <= bottom && contains(shape, [x, y]),
    )?.id;
}

/** Every edge, once, with its two provinces in alphabetical order. */
export function edgesOf(shapes: ReadonlyMap<string, Shape>): Edge[] {
  const laterProvinceAt = locator(shapes);
  const edges: Edge[] = [];
  for (const [id, shape] of shapes) {
    for (const [from, to] of shape.flat().flatMap((ring) => stepsOf(subdivided(ring, LONGEST_STEP)))) {
      const other =
        laterProvinceAt(beside(from, to, REACH), id) ?? laterProvinceAt(beside(from, to, -REACH), id);
      if (!other) continue;
      const last = edges.at(-1);
      if (last?.between[1] === other && last.line.at(-1) === from) last.line.push(to);
      else edges.push({ between: [id, other], line: [from, to] });
    }
  }
  return edges;
}
