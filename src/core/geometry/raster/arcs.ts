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

const withoutLowest = (bits: number): number => bits & (bits - 1);
const lowest = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** Takes the stairs out of a line of pixel corners. Its ends stay. */
function smoothed(corners: readonly Point[], tolerance: number): Point[] {
  const line = corners.map(({ x, y }) => ({ x, y }));
  for (let pass = 0; pass < 3; pass++) {
    let { x, y } = line[0] ?? { x: 0, y: 0 };
    for (let at = 1; at < line.length - 1; at++) {
      const point = line[at];
      const after = line[at + 1];
      if (!point || !after) break;
      const { x: oldX, y: oldY } = point;
      point.x = (x + 2 * oldX + after.x) / 4;
      point.y = (y + 2 * oldY + after.y) / 4;
      x = oldX;
      y = oldY;
    }
  }
  return simplify(line, tolerance, true);
}

/** The corners between pixels that lie on the image's rim or between two labels, numbered row by row. */
function cornersOnOutlines({ width, height, cells }: Raster): number[] | null {
  const corners: number[] = [];
  for (let y = 0; y <= height; y++) {
    for (let x = 0, pixel = y * width; x <= width; x++, pixel++) {
      const isRim = x === 0 || y === 0 || x === width || y === height;
      if (
        isRim ||
        cells[pixel] !== cells[pixel - 1] ||
        cells[pixel] !== cells[pixel - width] ||
        cells[pixel] !== cells[pixel - width - 1]
      )
        corners.push(pixel + y);
    }
    if (corners.length > MOST_CORNERS) return null;
  }
  return corners;
}

/** The outlines of the labelled regions of an image. `toleranceOf` says how far the line between two labels may stray. Null if they would pass `MOST_CORNERS`. */
export function outlinesOf(raster: Raster, toleranceOf: (a: number, b: number) => number): Outlines | null {
  const { width, height, cells } = raster;
  const at = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= width || y >= height ? 0 : (cells[y * width + x] ?? 0);
  /** The pixel to the right of the edge that leaves a corner. The one to its left is that of the direction before. */
  const right = (x: number, y: number, way: number): number =>
    at(x - Number(way === 1 || way === 2), y - Number(way > 1));
  /** A bit for each direction in which an outline leaves the corner. */
  const waysFrom = (x: number, y: number): number => {
    const southEast = at(x, y);
    const southWest = at(x - 1, y);
    const northWest = at(x - 1, y - 1);
    const northEast = at(x, y - 1);
    return (
      (southEast === northEast ? 0 : 1) |
      (southWest === southEast ? 0 : 2) |
      (northWest === southWest ? 0 : 4) |
      (northEast === northWest ? 0 : 8)
    );
  };
  const isEnd = (x: number, y: number, ways = waysFrom(x, y)): boolean =>
    withoutLowest(withoutLowest(ways)) !== 0 || (x % width === 0 && y % height === 0);
  const walked = new Uint8Array((width + 1) * (height + 1));
  const arcs: Point[][] = [];
  const leaving = new Map<number, Map<number, { arc: number; to: number }[]>>();
  const cornerAt = (x: number, y: number): number => y * (width + 1) + x;
  const mark = (x: number, y: number, way: number): number =>
    (walked[cornerAt(x, y)] = (walked[cornerAt(x, y)] ?? 0) | (1 << way));

  const walk = (start: Point, first: number): void => {
    const sides = [right(start.x, start.y, first), right(start.x, start.y, (first + 3) % 4)] as const;
    const line = [start];
    let { x, y } = start;
    for (let way = first; ;) {
      mark(x, y, way);
      x += DX[way] ?? 0;
      y += DY[way] ?? 0;
      const back = (way + 2) % 4;
      mark(x, y, back);
      line.push({ x, y });
      const ways = waysFrom(x, y);
      if (isEnd(x, y, ways) || (x === start.x && y === start.y)) break;
      way = lowest(ways & ~(1 << back));
    }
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
  const corners = cornersOnOutlines(raster);
  if (!corners) return null;
  const walkFrom = (corner: number, endsOnly: boolean): void => {
    const x = corner % (width + 1);
    const y = (corner - x) / (width + 1);
    if (endsOnly ? !isEnd(x, y) : walked[corner]) return;
    for (let way = 0; way < 4; way++)
      if (waysFrom(x, y) & ~(walked[corner] ?? 0) & (1 << way)) walk({ x, y }, way);
  };
  for (const corner of corners) walkFrom(corner, true);
  for (const corner of corners) walkFrom(corner, false);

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
