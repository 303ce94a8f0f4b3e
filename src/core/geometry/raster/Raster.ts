import { addTo } from '../../groups.ts';

/** A number for each pixel of an image, row by row. */
export interface Raster<Cells = Uint16Array> {
  readonly width: number;
  readonly height: number;
  readonly cells: Cells;
}

export type Pixels = readonly number[] | Int32Array;

type Size = Pick<Raster, 'width' | 'height'>;

/** Visits the pixels that can be reached from some through their sides. `enter` must refuse one that it has taken before. */
export function spread(
  { width, height }: Size,
  from: Pixels,
  enter: (pixel: number, before: number) => boolean,
  steps = Infinity,
): Pixels {
  let front = from;
  for (let step = 0; step < steps && front.length > 0; step++) {
    const next: number[] = [];
    for (const pixel of front) {
      const x = pixel % width;
      if (x > 0 && enter(pixel - 1, pixel)) next.push(pixel - 1);
      if (x < width - 1 && enter(pixel + 1, pixel)) next.push(pixel + 1);
      if (pixel >= width && enter(pixel - width, pixel)) next.push(pixel - width);
      if (pixel < width * (height - 1) && enter(pixel + width, pixel)) next.push(pixel + width);
    }
    front = next;
  }
  return front;
}

/** How many steps each pixel that is `inside` lies from one that is not, up to 255. The image's edge is no boundary. An earlier result can be written over. */
export function depthsOf(
  { width, height }: Size,
  inside: (pixel: number) => boolean,
  earlier?: Uint8Array,
): Uint8Array {
  const depths = earlier?.fill(0) ?? new Uint8Array(width * height);
  for (let y = 0, pixel = 0; y < height; y++)
    for (let x = 0; x < width; x++, pixel++)
      if (inside(pixel))
        depths[pixel] =
          Math.min(x > 0 ? (depths[pixel - 1] ?? 0) : 254, y > 0 ? (depths[pixel - width] ?? 0) : 254, 254) +
          1;
  for (let y = height - 1, pixel = width * height - 1; y >= 0; y--)
    for (let x = width - 1; x >= 0; x--, pixel--) {
      const depth = depths[pixel] ?? 0;
      if (depth > 1)
        depths[pixel] = Math.min(
          depth,
          (x < width - 1 ? (depths[pixel + 1] ?? 0) : 254) + 1,
          (y < height - 1 ? (depths[pixel + width] ?? 0) : 254) + 1,
        );
    }
  return depths;
}

/** The labelled pixels that touch one with no label, in the image's order. Some are listed twice. */
export function frontOf({ width, cells }: Raster, wanted: (label: number) => boolean): Pixels {
  const front: number[] = [];
  const offer = (pixel: number): void => {
    const label = pixel >= 0 && pixel < cells.length ? (cells[pixel] ?? 0) : 0;
    if (label !== 0 && wanted(label)) front.push(pixel);
  };
  for (let pixel = cells.indexOf(0); pixel >= 0; pixel = cells.indexOf(0, pixel + 1)) {
    offer(pixel - width);
    offer(pixel - 1);
    offer(pixel + 1);
    offer(pixel + width);
  }
  return new Int32Array(front).sort();
}

/**
 * Calls `visit` for each pixel that has no label when its turn comes. A loop's body that makes closures costs
 * an allocation for every pixel, even those that it skips.
 */
export function eachUnlabelled(
  { cells }: Raster,
  deeperThan: number,
  depths: Uint8Array,
  visit: (pixel: number) => void,
): void {
  for (let pixel = 0; pixel < cells.length; pixel++)
    if (cells[pixel] === 0 && (depths[pixel] ?? 0) > deeperThan) visit(pixel);
}

/** Grows the wanted labels over the pixels that have none. */
export function growLabels(labels: Raster, wanted: (label: number) => boolean, steps?: number): void {
  const { cells } = labels;

  spread(
    labels,
    frontOf(labels, wanted),
    (pixel, before) => cells[pixel] === 0 && (cells[pixel] = cells[before] ?? 0) > 0,
    steps,
  );
}

/**
 * Shares out the pixels that have a depth among labelled ones, the deepest first. Two regions that a broken line
 * parts then meet in its gaps.
 */
export function flood(
  labels: Raster,
  depths: Uint8Array,
  from: Pixels,
  joins: (a: number, b: number) => boolean,
): void {
  const { width, cells } = labels;
  const waiting = Array.from({ length: 256 }, (): number[] => []);
  for (const pixel of from) waiting[255]?.push(pixel);
  let next = 255;
  const enter = (pixel: number, before: number): void => {
    if (cells[pixel] !== 0) return;
    const depth = depths[pixel] ?? 0;
    if (depth === 0 || !joins(pixel, before)) return;
    cells[pixel] = cells[before] ?? 0;
    waiting[depth]?.push(pixel);
    if (depth > next) next = depth;
  };
  while (next > 0) {
    const front = waiting[next] ?? [];
    if (front.length > 0) waiting[next] = [];
    else next--;
    for (const pixel of front) {
      const x = pixel % width;
      if (x > 0) enter(pixel - 1, pixel);
      if (x < width - 1) enter(pixel + 1, pixel);
      if (pixel >= width) enter(pixel - width, pixel);
      if (pixel + width < cells.length) enter(pixel + width, pixel);
    }
  }
}

/** Pixels of one number that hang together by their sides. */
export interface Patch {
  /** Each a stretch of one row, from its first pixel to the one past its last. */
  readonly runs: readonly (readonly [from: number, to: number])[];
  readonly size: number;
}

/** Pixels numbered 0 are in none. */
export function patchesOf({ width, cells }: Raster<Uint8Array | Uint16Array>): Patch[] {
  const runs: [number, number][] = [];
  const parents: number[] = [];
  const rootOf = (start: number): number => {
    let run = start;
    for (let parent = parents[run] ?? run; parent !== run; parent = parents[run] ?? run) {
      parents[run] = parents[parent] ?? parent;
      run = parent;
    }
    return run;
  };
  for (let from = 0, above = 0; from < cells.length;) {
    const [value, rowEnd] = [cells[from], from - (from % width) + width];
    let to = from + 1;
    while (to < rowEnd && cells[to] === value) to++;
    if (value !== 0) {
      const run = runs.push([from, to]) - 1;
      parents.push(run);
      while ((runs[above]?.[1] ?? Infinity) <= from - width) above++;
      for (let other = above; (runs[other]?.[0] ?? Infinity) < to - width; other++)
        if (cells[runs[other]?.[0] ?? 0] === value) parents[rootOf(run)] = rootOf(other);
    }
    from = to;
  }
  const groups = new Map<number, [number, number][]>();
  runs.forEach((run, at) => addTo(groups, rootOf(at), run));
  return [...groups.values()].map((own) => ({
    runs: own,
    size: own.reduce((sum, [from, to]) => sum + to - from, 0),
  }));
}

export function fillPatch(cells: Uint8Array | Uint16Array, { runs }: Patch, value: number): void {
  for (const [from, to] of runs) cells.fill(value, from, to);
}

/** Takes the label off every patch of fewer pixels. */
export function dropSpecks(labels: Raster, least: number): void {
  for (const patch of patchesOf(labels)) if (patch.size < least) fillPatch(labels.cells, patch, 0);
}
