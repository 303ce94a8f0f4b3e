import { between, type Box, boxAround, distance, moved, normalOf, type Point } from './points.ts';
import { lengthOf, subdivided, withoutStraights } from './polylines.ts';
import { type Ring, typicalWidth } from './rings.ts';
import { ShapeGrid } from './ShapeGrid.ts';

/** Where two shapes are seen to meet. The lines follow the upper one's outline, longest first. */
export interface Seam {
  readonly upper: number;
  readonly lower: number;
  readonly lines: Point[][];
}

/** A stretch of outline with one neighbour, or with none (-1). */
interface Run {
  readonly neighbour: number;
  readonly points: Point[];
  length: number;
}

type Shapes = readonly (readonly Ring[])[];

/** A step is the unit of all that follows: outlines that were traced separately agree to a step or two. */
const STEPS_ACROSS_A_SHAPE = 50;
/** How far out a neighbour is sought, in turn. The first skips slivers of whatever lies underneath. */
const REACHES = [1.5, 2.5, 3.5];
/** A shorter line is only a corner. */
const SHORTEST = 2;
/** A shorter break in a line, or scrap beside a longer line, is a flaw in the drawing. */
const FLAW = 4;
const MOST_CELLS = 12e6;
const MOST_CELLS_PAINTED = 200e6;
const MOST_STEPS_PER_SHAPE = 5000;
const MOST_STEPS = 1.5e6;

/** Finds the lines between shapes that are painted in order, forgiving small gaps and overlaps. */
export function findSeams(shapes: Shapes, box: Box): Seam[] {
  const step = stepFor(shapes, box);
  const grid = new ShapeGrid(shapes, box, step / 2);
  return shapes.flatMap((rings, upper) => {
    const lines = new Map<number, Point[][]>();
    for (const ring of rings) {
      for (const { neighbour, points, length } of mended(runsAround(ring, upper, grid, step), step)) {
        if (neighbour < 0 || length < SHORTEST * step) continue;
        if (!lines.has(neighbour)) lines.set(neighbour, []);
        lines.get(neighbour)?.push(withoutStraights(points));
      }
    }
    return [...lines].map(([lower, found]) => ({
      upper,
      lower,
      lines: found
        .sort((a, b) => lengthOf(b) - lengthOf(a))
        .filter((line, index) => index === 0 || lengthOf(line) > FLAW * step),
    }));
  });
}

/** Fine for the size of the shapes, but coarse enough to bound time and memory. */
function stepFor(shapes: Shapes, box: Box): number {
  const boxes = shapes.map((rings) => boxAround(rings.flat()));
  const painted = boxes.reduce((sum, { width, height }) => sum + width * height, 0);
  const perimeter = shapes.flat().reduce((sum, ring) => sum + lengthOf(closed(ring)), 0);
  return Math.max(
    Math.min(typicalWidth(shapes) / STEPS_ACROSS_A_SHAPE, Math.hypot(box.width, box.height) / 500),
    2 * Math.sqrt(Math.max((box.width * box.height) / MOST_CELLS, painted / MOST_CELLS_PAINTED)),
    Math.max(perimeter, box.width, box.height) /
      Math.min(MOST_STEPS, MOST_STEPS_PER_SHAPE * (shapes.length + 1)),
  );
}

function closed(ring: Ring): Point[] {
  return [...ring, ...ring.slice(0, 1)];
}

function runsAround(ring: Ring, shape: number, grid: ShapeGrid, step: number): Run[] {
  const runs: Run[] = [];
  subdivided(closed(ring), step).forEach((to, index, points) => {
    const from = points[index - 1] ?? to;
    const length = distance(from, to);
    if (length === 0) return;
    const neighbour = neighbourAt(between(from, to), normalOf(from, to), shape, grid, step);
    const run = runs.at(-1);
    if (run?.neighbour !== neighbour) runs.push({ neighbour, points: [from, to], length });
    else extend(run, { neighbour, points: [from, to], length });
  });
  return runs;
}

/** The lower shape beyond a point of an outline. A higher one finds the same seam from its own side. */
function neighbourAt(point: Point, outward: Point, shape: number, grid: ShapeGrid, step: number): number {
  if (grid.at(moved(point, outward, -step / 2)) > shape) return -1;
  let found = -1;
  for (const reach of REACHES) if (found < 0) found = grid.at(moved(point, outward, reach * step));
  // In a narrow inlet, the search has passed right over the neighbour.
  if (found === shape) found = grid.at(moved(point, outward, step / 2));
  return found < shape ? found : -1;
}

function extend(run: Run, next: Run): void {
  for (const point of next.points.slice(1)) run.points.push(point);
  run.length += next.length;
}

/** Joins the runs with one neighbour across short breaks, and across the ring's start. */
function mended(runs: readonly Run[], step: number): Run[] {
  const longest = runs.reduce(
    (best, run, index) => (run.length > (runs[best]?.length ?? 0) ? index : best),
    0,
  );
  const joined: Run[] = [];
  for (const run of [...runs.slice(longest), ...runs.slice(0, longest)]) {
    joined.push(run);
    const start = run.neighbour < 0 ? -1 : resumedRun(joined, FLAW * step);
    const earlier = joined[start];
    if (earlier) for (const later of joined.splice(start + 1)) extend(earlier, later);
  }
  const [first, last] = [joined[0], joined.at(-1)];
  if (!first || !last || first === last || first.neighbour !== last.neighbour) return joined;
  extend(last, first);
  return joined.slice(1);
}

/** The index of the run that the last one carries on, or -1. */
function resumedRun(runs: readonly Run[], longestBreak: number): number {
  let gap = 0;
  for (let index = runs.length - 2; index >= 0 && gap <= longestBreak; index--) {
    if (runs[index]?.neighbour === runs.at(-1)?.neighbour) return index;
    gap += runs[index]?.length ?? 0;
  }
  return -1;
}
