/** A number for each pixel of an image, row by row. */
export interface Raster<Cells = Uint16Array> {
  readonly width: number;
  readonly height: number;
  readonly cells: Cells;
}

type Size = Pick<Raster, 'width' | 'height'>;

/** Visits the pixels that can be reached from some through their sides. `enter` must refuse one that it has taken before. */
export function spread(
  { width, height }: Size,
  from: readonly number[],
  enter: (pixel: number, before: number) => boolean,
  steps = Infinity,
): number[] {
  let front = [...from];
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

/** How many steps each pixel that is `inside` lies from one that is not, up to 255. The image's edge is no boundary. */
export function depthsOf({ width, height }: Size, inside: (pixel: number) => boolean): Uint8Array {
  const depths = new Uint8Array(width * height);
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

/** The labelled pixels that touch one with no label. */
export function frontOf({ width, cells }: Raster, wanted: (label: number) => boolean): number[] {
  const front: number[] = [];
  for (let pixel = 0; pixel < cells.length; pixel++) {
    const label = cells[pixel] ?? 0;
    if (label === 0) continue;
    const touches =
      cells[pixel - 1] === 0 ||
      cells[pixel + 1] === 0 ||
      cells[pixel - width] === 0 ||
      cells[pixel + width] === 0;
    if (touches && wanted(label)) front.push(pixel);
  }
  return front;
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
  from: readonly number[],
  joins: (a: number, b: number) => boolean,
): void {
  const { width, cells } = labels;
  const waiting = Array.from({ length: 256 }, (): number[] => []);
  for (const pixel of from) waiting[255]?.push(pixel);
  for (let level = 255; level > 0;) {
    const front = waiting[level] ?? [];
    let next = front.length > 0 ? level : level - 1;
    waiting[level] = [];
    const enter = (pixel: number, before: number): void => {
      const depth = depths[pixel] ?? 0;
      if (cells[pixel] !== 0 || depth === 0 || !joins(pixel, before)) return;
      cells[pixel] = cells[before] ?? 0;
      waiting[depth]?.push(pixel);
      if (depth > next) next = depth;
    };
    for (const pixel of front) {
      if (pixel % width > 0) enter(pixel - 1, pixel);
      if (pixel % width < width - 1) enter(pixel + 1, pixel);
      enter(pixel - width, pixel);
      enter(pixel + width, pixel);
    }
    level = next;
  }
}

/** Calls `take` with the pixels of each connected part of those that are `inside`. Only pixels that are `alike` join. */
export function eachPart(
  size: Size,
  inside: (pixel: number) => boolean,
  take: (pixels: number[]) => void,
  alike: (a: number, b: number) => boolean = () => true,
): void {
  const seen = new Uint8Array(size.width * size.height);
  for (let start = 0; start < seen.length; start++) {
    if (seen[start] || !inside(start)) continue;
    const part = [start];
    seen[start] = 1;
    spread(
      size,
      [start],
      (pixel) =>
        !seen[pixel] && inside(pixel) && alike(pixel, start) && (seen[pixel] = 1) > 0 && part.push(pixel) > 0,
    );
    take(part);
  }
}

/** Takes the label off every patch of fewer pixels. */
export function dropSpecks(labels: Raster, least: number): void {
  const { cells } = labels;
  const drop = (part: number[]): void => {
    if (part.length < least) for (const pixel of part) cells[pixel] = 0;
  };
  eachPart(
    labels,
    (pixel) => cells[pixel] !== 0,
    drop,
    (a, b) => cells[a] === cells[b],
  );
}
