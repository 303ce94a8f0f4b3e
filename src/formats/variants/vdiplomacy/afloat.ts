import type { Raster } from '../../../core/geometry/raster/Raster.ts';
import type { Picture } from '../../png.ts';
import { looksLikeWater, SEA_SHARERS, type Seed } from './regions.ts';

/** The seeds that the site types as land, but whose regions the image paints mostly in the one blue of the sea. */
export function afloatAmong(base: Picture, { cells }: Raster, seeds: readonly Seed[]): number[] {
  const standing = new Map<number, number>();
  for (const { point, sea, idle } of seeds) {
    const cell = base.cells[Math.round(point.y) * base.width + Math.round(point.x)];
    if (!sea && !idle && cell !== undefined) standing.set(cell, (standing.get(cell) ?? 0) + 1);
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
  return seeds.flatMap(({ sea }, at) => (!sea && (balance[at + 1] ?? 0) > 0 ? at : []));
}
