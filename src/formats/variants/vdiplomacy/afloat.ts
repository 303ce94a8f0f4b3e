import type { Raster } from '../../../core/geometry/raster/Raster.ts';
import type { Picture } from '../../png.ts';
import { looksLikeWater, SEA_SHARERS, type Seed } from './regions.ts';

/** The seeds that the site types as land, but whose regions the image paints mostly in the one blue of the sea. */
export function afloatAmong(base: Picture, { cells }: Raster, seeds: readonly Seed[]): number[] {
  // A variant that has seas means its types. Blue under its land is only a blank that another layer covers.
  if (seeds.some(({ sea, idle }) => sea && !idle)) return [];
  const standing = new Map<number, number>();
  for (const { point, idle } of seeds) {
    const cell = base.cells[Math.round(point.y) * base.width + Math.round(point.x)];
    if (!idle && cell !== undefined) standing.set(cell, (standing.get(cell) ?? 0) + 1);
  }
  const [water] =
    [...standing].find(([cell, count]) => count >= SEA_SHARERS && looksLikeWater(base.colourOf(cell))) ?? [];
  if (water === undefined) return [];
  const balance = new Int32Array(0x10000);
  // Every seventh pixel is sample enough.
  for (let pixel = 0; pixel < cells.length; pixel += 7) {
    const label = cells[pixel] ?? 0;
    balance[label] = (balance[label] ?? 0) + (base.cells[pixel] === water ? 1 : -1);
  }
  return seeds.flatMap((_, at) => ((balance[at + 1] ?? 0) > 0 ? at : []));
}
