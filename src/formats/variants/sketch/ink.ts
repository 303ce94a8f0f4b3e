import type { Raster } from '../../../core/geometry/raster/Raster.ts';

/** Red, green, blue and one more byte for each pixel, on white paper. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** The most of each value and the two that lie a step away, within a stretch. */
function spreadAlong(from: Uint8Array, to: Uint8Array, start: number, end: number, step: number): void {
  for (let at = start; at < end; at++) {
    const own = from[at] ?? 0;
    to[at] = Math.max(
      own,
      at - step >= start ? (from[at - step] ?? 0) : own,
      at + step < end ? (from[at + step] ?? 0) : own,
    );
  }
}

/** Each value replaced by the most within a reach across and down. */
export function swollen(cells: Uint8Array, width: number, reach: number): Uint8Array {
  const [result, between] = [cells.slice(), new Uint8Array(cells.length)];
  for (let done = 0, step = 1; done < reach; done += step, step = Math.min(2 * done + 1, reach - done)) {
    for (let row = 0; row < cells.length; row += width) spreadAlong(result, between, row, row + width, step);
    spreadAlong(between, result, 0, cells.length, step * width);
  }
  return result;
}

function inverted(cells: Uint8Array): Uint8Array {
  for (let pixel = 0; pixel < cells.length; pixel++) cells[pixel] = 255 - (cells[pixel] ?? 0);
  return cells;
}

/** A weighted sum of the channels, blurred a little against the grain of a scan. */
function channelOf(
  { width, height, data }: Pixels,
  red: number,
  green: number,
  blue: number,
  offset = 0,
): Uint8Array {
  const plain = new Uint8Array(width * height);
  for (let pixel = 0; pixel < plain.length; pixel++)
    plain[pixel] =
      offset +
      (data[4 * pixel] ?? 0) * red +
      (data[4 * pixel + 1] ?? 0) * green +
      (data[4 * pixel + 2] ?? 0) * blue;
  const blurred = plain.slice();
  for (let row = width; row < plain.length - width; row += width)
    for (let at = row + 1; at < row + width - 1; at++)
      blurred[at] =
        (2 * (plain[at] ?? 0) +
          (plain[at - 1] ?? 0) +
          (plain[at + 1] ?? 0) +
          (plain[at - width] ?? 0) +
          (plain[at + width] ?? 0)) /
        6;
  return blurred;
}

/** Inks the pixels where a tone changes by more than a step, unless a line is near. */
function inkSteps(
  { width, cells }: Raster<Uint8Array>,
  tone: Uint8Array,
  step: number,
  isNearLine: Uint8Array,
): void {
  for (let row = width; row < cells.length - width; row += width)
    for (let at = row + 1; at < row + width - 1; at++)
      if (
        !isNearLine[at] &&
        (Math.abs((tone[at + 1] ?? 0) - (tone[at - 1] ?? 0)) > step ||
          Math.abs((tone[at + width] ?? 0) - (tone[at - width] ?? 0)) > step)
      )
        cells[at] = 1;
}

/** How much darker a line must be than the paper beside it, at the least. */
const FAINTEST = 0.09;
/** A step between two colours that is a border even without a line. */
const STEP = 22;

/** 1 where the picture has a line: darker than the paper round it, whatever the light, or between two colours. */
export function inkOf(pixels: Pixels): Raster<Uint8Array> {
  const { width, height } = pixels;
  const light = channelOf(pixels, 0.3, 0.59, 0.11);
  const reach = Math.ceil(Math.max(width, height) / 130) + 2;
  const paper = inverted(swollen(inverted(swollen(light, width, reach)), width, reach));
  const cells = new Uint8Array(light.length);
  for (let pixel = 0; pixel < cells.length; pixel++)
    cells[pixel] = (255 * ((paper[pixel] ?? 0) - (light[pixel] ?? 0))) / ((paper[pixel] ?? 0) + 20);
  const sample = Uint8Array.from({ length: cells.length / 23 }, (_, at) => cells[23 * at] ?? 0).sort();
  const [usual = 0, darkest = 0] = [0.5, 0.997].map((share) => sample[Math.floor(sample.length * share)]);
  const least = Math.max(usual + (darkest - usual) * 0.35, usual * 2.2, 255 * FAINTEST);
  for (let pixel = 0; pixel < cells.length; pixel++) cells[pixel] = (cells[pixel] ?? 0) > least ? 1 : 0;
  const ink = { width, height, cells };
  const isNearLine = swollen(cells, width, 3);
  inkSteps(ink, paper, STEP, isNearLine);
  inkSteps(ink, channelOf(pixels, -0.5, 0, 0.5, 128), STEP * 0.7, isNearLine);
  return ink;
}
