import simplify from 'simplify-js';
import { addTo } from '../../groups.ts';
import type { Point } from '../points.ts';
import type { Raster } from './Raster.ts';

export interface Outlines {
  /** Each runs from one meeting of three regions to the next, and is shared by the two on its sides. */
  readonly arcs: Point[][];
  /** By label: rings, each a list of arcs. As in TopoJSON, ~n is arc n backwards. */
  readonly rings: Map<number, number[][]>;
}

const MOST_CORNERS = 1_500_000;

/** East, south, west and north, on screen. */
const [DX, DY] = [
  [1, 0, -1, 0],
  [0, 1, 0, -1],
] as const;

/** Takes the stairs out of a line of pixel corners. Its ends stay. */
function smoothed(corners: readonly Point[], tolerance: number): Point[] {
  let line = corners;
  for (let pass = 0; pass < 3; pass++)
    line = line.map((point, at, all) => {
      const [before, after] = [all[at - 1], all[at + 1]];
      return before && after
        ? { x: (before.x + 2 * point.x + after.x) / 4, y: (before.y + 2 * point.y + after.y) / 4 }
        : point;
    });
  return simplify([...line], tolerance, true);
}

/** The outlines of the labelled regions of an image. `toleranceOf` says how far the line between two labels may stray. Null if they would pass `MOST_CORNERS`. */
export function outlinesOf(
  { width, height, cells }: Raster,
  toleranceOf: (a: number, b: number) => number,
): Outlines | null {
  const at = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= width || y >= height ? 0 : (cells[y * width + x] ?? 0);
  /** The pixel to the right of the edge that leaves a corner. The one to its left is that of the direction before. */
  const right = (x: number, y: number, way: number): number =>
    at(x - Number(way === 1 || way === 2), y - Number(way > 1));
  const waysFrom = (x: number, y: number): number[] =>
    [0, 1, 2, 3].filter((way) => right(x, y, way) !== right(x, y, (way + 3) % 4));
  const isEnd = (x: number, y: number): boolean =>
    waysFrom(x, y).length > 2 || (x % width === 0 && y % height === 0);
  const walked = new Uint8Array((width + 1) * (height + 1));
  const arcs: Point[][] = [];
  const leaving = new Map<number, Map<number, { arc: number; to: number }[]>>();
  const cornerAt = (x: number, y: number): number => y * (width + 1) + x;
  const mark = (x: number, y: number, way: number): number =>
    (walked[cornerAt(x, y)] = (walked[cornerAt(x, y)] ?? 0) | (1 << way));

  const walk = (start: Point, first: number): void => {
    const sides = [right(start.x, start.y, first), right(start.x, start.y, (first + 3) % 4)] as const;
    const line = [start];
    let [{ x, y }, way] = [start, first];
    do {
      mark(x, y, way);
      [x, y] = [x + (DX[way] ?? 0), y + (DY[way] ?? 0)];
      const back = (way + 2) % 4;
      mark(x, y, back);
      line.push({ x, y });
      way = waysFrom(x, y).find((next) => next !== back) ?? way;
    } while (!isEnd(x, y) && (x !== start.x || y !== start.y));
    const arc =
      arcs.push(sides.includes(0) ? simplify(line, 0.1, true) : smoothed(line, toleranceOf(...sides))) - 1;
    const ends = [cornerAt(start.x, start.y), cornerAt(x, y)];
    sides.forEach((label, side) => {
      if (!leaving.has(label)) leaving.set(label, new Map());
      addTo(leaving.get(label) ?? new Map(), ends[side] ?? 0, {
        arc: side ? ~arc : arc,
        to: ends[1 - side] ?? 0,
      });
    });
  };

  // First from the ends. What is left then is the coasts of islands.
  const corners: Point[] = [];
  for (let y = 0; y <= height; y++)
    for (let x = 0, last = 0; x <= width; x++) {
      const here = x < width && y < height ? (cells[y * width + x] ?? 0) : 0;
      if (
        here !== last ||
        (y > 0 && x > 0 && y < height && x < width
          ? here !== cells[(y - 1) * width + x] || here !== cells[(y - 1) * width + x - 1]
          : true)
      )
        corners.push({ x, y });
      last = here;
      if (corners.length > MOST_CORNERS) return null;
    }
  for (const starts of [corners.filter(({ x, y }) => isEnd(x, y)), corners])
    for (const corner of starts) {
      const done = (way: number): boolean => ((walked[cornerAt(corner.x, corner.y)] ?? 0) & (1 << way)) > 0;
      if (starts === corners && walked[cornerAt(corner.x, corner.y)]) continue;
      for (const way of waysFrom(corner.x, corner.y)) if (!done(way)) walk(corner, way);
    }

  leaving.delete(0);
  return { arcs, rings: new Map([...leaving].map(([label, byCorner]) => [label, joined(byCorner)])) };
}

/** As many arcs leave a corner as reach it, so every walk comes back to its start. */
function joined(leaving: ReadonlyMap<number, { arc: number; to: number }[]>): number[][] {
  const rings: number[][] = [];
  for (const [start, ways] of leaving)
    while (ways.length > 0) {
      const ring: number[] = [];
      for (let step = ways.pop(); step; step = step.to === start ? undefined : leaving.get(step.to)?.pop())
        ring.push(step.arc);
      rings.push(ring);
    }
  return rings;
}
