import type { Raster } from '../../../core/geometry/raster/Raster.ts';
import type { Design } from '../../../core/provinces/design/design.ts';
import { capitalise } from '../../../core/words.ts';
import { baseName } from '../../files.ts';
import { InputError } from '../../InputError.ts';
import { LIMITS } from '../../limits.ts';
import { designFrom } from '../design/fromRegions.ts';
import { enclosedBy, rimOf } from './enclosures.ts';
import { inkOf, type Pixels } from './ink.ts';
import { withoutLettering } from './lettering.ts';

/** A larger picture is traced at this size. */
export const SKETCH_SIDE = 1800;

/** Throws for a picture past the limits. Gives the size at which it is traced. */
export function sizeToTrace(file: string, width: number, height: number): { width: number; height: number } {
  if (width * height > LIMITS.imagePixels)
    throw new InputError(
      { file },
      `The picture is ${width} by ${height} pixels; the limit is ${LIMITS.imagePixels / 1e6} million pixels. Save it smaller: ${SKETCH_SIDE} across is plenty.`,
    );
  if (Math.min(width, height) < 100)
    throw new InputError(
      { file },
      `The picture is only ${width} by ${height} pixels. Use one of at least 100 each way.`,
    );
  const scale = Math.min(SKETCH_SIDE / Math.max(width, height), 1);
  return { width: Math.round(width * scale), height: Math.ceil(height * scale) };
}

/** Whether each value is in the upper of two groups, if they do fall into two that lie this far apart. */
function upperGroup(values: readonly number[], apart: number): boolean[] | null {
  const sorted = values.toSorted((a, b) => a - b);
  const gaps = sorted.slice(1).map((value, at) => value - (sorted[at] ?? value));
  const widest = Math.max(...gaps);
  return widest < apart ? null : values.map((value) => value > (sorted[gaps.indexOf(widest)] ?? 0));
}

/** How much lighter the lighter regions are just across a line. A shadow darkens whole regions, but makes no step. */
function stepBetween(
  { data, width }: Pixels,
  ink: Uint8Array,
  { cells }: Raster,
  lighter: readonly boolean[],
): number {
  const steps: number[] = [];
  for (let pixel = 0; pixel < cells.length; pixel += 5)
    for (const other of [pixel + 16, pixel + 16 * width]) {
      const [here, there] = [lighter[(cells[pixel] ?? 0) - 1], lighter[(cells[other] ?? 0) - 1]];
      if (here === !there && there !== undefined && !ink[pixel] && !ink[other])
        steps.push(((data[4 * pixel + 1] ?? 0) - (data[4 * other + 1] ?? 0)) * (here ? 1 : -1));
    }
  return steps.toSorted((a, b) => a - b)[steps.length >> 1] ?? 0;
}

/** The blue regions. Failing that, the shade that lies more along the edge; and on plain paper, all that lie along it. */
function guessSeas(pixels: Pixels, ink: Uint8Array, regions: Raster, count: number): boolean[] {
  const { data } = pixels;
  const sums = Array.from({ length: count }, () => ({ blue: 0, light: 0, area: 0, rim: 0 }));
  for (let pixel = 0; pixel < ink.length; pixel += 3) {
    const sum = ink[pixel] ? undefined : sums[(regions.cells[pixel] ?? 0) - 1];
    if (!sum) continue;
    const [red = 0, green = 0, blue = 0] = [data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]];
    // Neither purple nor green is water.
    sum.blue += Math.min(blue - red, 3 * (green - red), blue - red - 3 * Math.max(green - blue, 0));
    sum.light += (red + green + blue) / 3;
    sum.area++;
  }
  for (const pixel of rimOf(regions)) {
    const sum = sums[(regions.cells[pixel] ?? 0) - 1];
    if (sum) sum.rim++;
  }
  const blues = sums.map(({ blue, area }) => blue / (area || 1));
  const [least, most] = [Math.max(Math.min(...blues), -30), Math.max(...blues)];
  if (most > 0 && most - least > 14)
    return blues.map((blue) => blue > Math.min((least + most) / 2, Math.max(least, 0) + 15));
  const lighter = upperGroup(
    sums.map(({ light, area }) => light / (area || 1)),
    14,
  );
  const rimOfGroup = (wanted: boolean): number =>
    sums.reduce((all, { rim }, at) => all + (lighter?.[at] === wanted ? rim : 0), 0);
  if (lighter && stepBetween(pixels, ink, regions, lighter) > 8)
    return lighter.map((each) => each === rimOfGroup(true) > rimOfGroup(false));
  return sums.map(({ rim }) => rim > 0 && sums.some((other) => other.rim === 0));
}

/** A line drawing as a variant. `scale` is how many of the picture's own pixels one of these stands for. */
export function traceSketch(file: string, pixels: Pixels, scale = 1): Design {
  const ink = inkOf(pixels);
  const share = ink.cells.reduce((sum, cell) => sum + cell, 0) / ink.cells.length;
  if (share > 0.3)
    throw new InputError(
      { file },
      'This looks like a photograph or a pattern. Use a drawing with dark lines on plain, light ground.',
    );
  const { regions, count } = enclosedBy(withoutLettering(ink));
  if (count < 2)
    throw new InputError(
      { file },
      'No closed region was found. Draw each border as a dark line that meets another, or the picture’s edge.',
    );
  const name =
    baseName(file)
      .replace(/\.\w+$/, '')
      .trim()
      .slice(0, 60) || 'Sketch';
  return designFrom(capitalise(name), regions, guessSeas(pixels, ink.cells, regions, count), scale);
}
