import { eachPart, type Raster } from '../../../core/geometry/raster/Raster';

/** Red, green, blue and one more byte for each pixel, on white paper. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** Each value replaced by the most, or the least, within a reach across and down. */
function extreme(
  { width, height, cells }: Raster<Uint8Array>,
  reach: number,
  pick: (a: number, b: number) => number,
): Uint8Array {
  let [from, to] = [cells.slice(), new Uint8Array(cells.length)];
  for (let done = 0, step = 1; done < reach; done += step, step = Math.min(2 * done + 1, reach - done))
    for (const down of [false, true]) {
      for (let y = 0, pixel = 0; y < height; y++)
        for (let x = 0; x < width; x++, pixel++) {
          const [before, after] = down
            ? [Math.min(step, y) * width, Math.min(step, height - 1 - y) * width]
            : [Math.min(step, x), Math.min(step, width - 1 - x)];
          to[pixel] = pick(pick(from[pixel - before] ?? 0, from[pixel + after] ?? 0), from[pixel] ?? 0);
        }
      [from, to] = [to, from];
    }
  return from;
}

/** A weighted sum of the channels, blurred a little against the grain of a scan. */
function channelOf(
  { width, height, data }: Pixels,
  [red, green, blue]: readonly [number, number, number],
  offset = 0,
): Uint8Array {
  const plain = new Uint8Array(width * height);
  for (let pixel = 0; pixel < plain.length; pixel++)
    plain[pixel] =
      offset +
      (data[4 * pixel] ?? 0) * red +
      (data[4 * pixel + 1] ?? 0) * green +
      (data[4 * pixel + 2] ?? 0) * blue;
  return plain.map(
    (own, pixel) =>
      (2 * own +
        (plain[pixel - 1] ?? own) +
        (plain[pixel + 1] ?? own) +
        (plain[pixel - width] ?? own) +
        (plain[pixel + width] ?? own)) /
      6,
  );
}

/** How much darker a line must be than the paper beside it, at the least. */
const FAINTEST = 0.09;
/** A step between two colours that is a border even without a line. */
const STEP = 22;

/** 1 where the picture has a line: darker than the paper round it, whatever the light, or between two colours. */
export function inkOf(pixels: Pixels): Raster<Uint8Array> {
  const { width, height } = pixels;
  const light = channelOf(pixels, [0.3, 0.59, 0.11]);
  const reach = Math.ceil(Math.max(width, height) / 130) + 2;
  const paper = extreme(
    { width, height, cells: extreme({ width, height, cells: light }, reach, Math.max) },
    reach,
    Math.min,
  );
  const darkness = light.map(
    (own, pixel) => (255 * ((paper[pixel] ?? 0) - own)) / ((paper[pixel] ?? 0) + 20),
  );
  const sample = darkness.filter((_, pixel) => pixel % 11 === 0).sort();
  const [usual = 0, darkest = 0] = [0.5, 0.997].map((share) => sample[Math.floor(sample.length * share)]);
  const least = Math.max(usual + (darkest - usual) * 0.35, usual * 2.2, 255 * FAINTEST);
  const cells = darkness.map((value) => Number(value > least));
  const isNearLine = extreme({ width, height, cells }, 3, Math.max);
  for (const tone of [paper, channelOf(pixels, [-0.5, 0, 0.5], 128)])
    for (let y = 1; y < height - 1; y++)
      for (let x = 1, pixel = y * width + 1; x < width - 1; x++, pixel++) {
        const step = Math.max(
          Math.abs((tone[pixel + 1] ?? 0) - (tone[pixel - 1] ?? 0)),
          Math.abs((tone[pixel + width] ?? 0) - (tone[pixel - width] ?? 0)),
        );
        if (step > STEP * (tone === paper ? 1 : 0.7) && !isNearLine[pixel]) cells[pixel] = 1;
      }
  return { width, height, cells };
}

/** Rubs out letters and specks: marks that are small, or as dense as a word. A dash of a broken line is neither. */
export function withoutLettering(ink: Raster<Uint8Array>): Raster<Uint8Array> {
  const { width, height } = ink;
  const side = Math.max(width, height);
  const cells = ink.cells.slice();
  const thick = extreme(ink, 1, Math.max);
  eachPart(
    ink,
    (pixel) => thick[pixel] === 1,
    (part) => {
      let [left, top, right, bottom] = [width, height, 0, 0];
      for (const pixel of part) {
        const [x, y] = [pixel % width, Math.floor(pixel / width)];
        [left, top, right, bottom] = [
          Math.min(left, x),
          Math.min(top, y),
          Math.max(right, x),
          Math.max(bottom, y),
        ];
      }
      const [across, down] = [right - left + 1, bottom - top + 1];
      const length = Math.hypot(across, down);
      const isDash = length > 10 && part.length / length < Math.min(length / 2.6, side / 130);
      const strokes = part.filter((pixel) => ink.cells[pixel] && !ink.cells[pixel - 1]).length;
      const isWord =
        down < side / 28 && across < side / 4 && part.length > across * down * 0.35 && strokes > 2.2 * down;
      if ((length < side / 45 && !isDash) || isWord) for (const pixel of part) cells[pixel] = 0;
    },
  );
  return { width, height, cells };
}
