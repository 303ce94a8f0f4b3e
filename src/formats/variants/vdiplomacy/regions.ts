import { type Point, distance } from '../../../core/geometry/points.ts';
import {
  type Pixels,
  fillPatch,
  patchesOf,
  type Patch,
  eachUnlabelled,
  type Raster,
  spread,
  depthsOf,
  flood,
  growLabels,
} from '../../../core/geometry/raster/Raster.ts';
import { commonest, addTo } from '../../../core/groups.ts';
import { memoWeak } from '../../../core/memo.ts';
import type { Picture } from '../../png.ts';

/** A province as the site places it on its image. */
export interface Seed {
  readonly point: Point;
  readonly sea: boolean;
  /** The indexes of the seeds that it is linked to. */
  readonly neighbours: readonly number[];
  /** It is no province to draw, and its pixels are scenery of this kind. */
  readonly idle?: 'land' | 'water';
}

/** Label n + 1 is seed n. After them comes the land that is no province, and then each piece of such water. */
export interface Regions extends Raster {
  readonly scenery: number;
}

/** In pixels: a smaller patch is a speck, and a line is at most twice as thick. */
const SPECK = 24;
const LINE = 3;

/** A blue that fewer provinces stand on may be a mere code for them. */
export const SEA_SHARERS = 5;

/** Whether a colour, as 0xrrggbb, is a blue. */
export function looksLikeWater(tone: number): boolean {
  const [red, green, blue] = [tone >> 16, (tone >> 8) & 255, tone & 255];
  return blue > red + 20 && blue >= green - 8;
}

/** The colours that are mostly edge, and too common for a small province: lines and lettering. */
function lineColoursOf({ width, cells }: Picture): Set<number> {
  const counts = new Map<number, { all: number; inner: number }>();
  // Every seventh pixel is sample enough.
  for (let pixel = width; pixel < cells.length - width; pixel += 7) {
    const cell = cells[pixel] ?? 0;
    const count = counts.get(cell) ?? { all: 0, inner: 0 };
    if (count.all++ === 0) counts.set(cell, count);
    if (
      cells[pixel - 1] === cell &&
      cells[pixel + 1] === cell &&
      cells[pixel - width] === cell &&
      cells[pixel + width] === cell
    )
      count.inner++;
  }
  return new Set(
    [...counts].flatMap(([cell, { all, inner }]) =>
      inner < all * 0.35 && all * 7 > cells.length / 400 ? cell : [],
    ),
  );
}

function nearestPixel(
  { width, height }: Picture,
  { x, y }: Point,
  suits: (pixel: number) => boolean,
): number {
  for (let reach = 0; reach <= 16; reach++)
    for (let dy = -reach; dy <= reach; dy++)
      for (let dx = -reach; dx <= reach; dx += Math.abs(dy) === reach ? 1 : 2 * reach) {
        const [column, row] = [Math.round(x) + dx, Math.round(y) + dy];
        if (column >= 0 && row >= 0 && column < width && row < height && suits(row * width + column))
          return row * width + column;
      }
  return -1;
}

/** The site colours a land province by the pixel at its point. A sea's point may lie on anything. */
function seedPixels(base: Picture, seeds: readonly Seed[]): number[] {
  const { cells } = base;
  const lines = lineColoursOf(base);
  const exact = seeds.map(({ point }) =>
    point.x > 0 || point.y > 0 ? nearestPixel(base, point, (pixel) => !lines.has(cells[pixel] ?? 0)) : -1,
  );
  const coloursOf = (sea: boolean): (number | undefined)[] =>
    exact.flatMap((pixel, at) =>
      seeds[at]?.sea === sea && seeds[at].neighbours.length > 0 ? cells[pixel] : [],
    );
  const [water, land] = [commonest(coloursOf(true)), new Set(coloursOf(false))];
  const isOpen = (pixel: number): boolean =>
    [1, -1, base.width, -base.width].every((step) => cells[pixel + step] === cells[pixel]);
  return seeds.map(({ point, sea }, at) => {
    const pixel = exact[at] ?? -1;
    if (!sea || pixel < 0 || (isOpen(pixel) && (cells[pixel] === water || !land.has(cells[pixel]))))
      return pixel;
    const moved = nearestPixel(base, point, (other) => cells[other] === water && isOpen(other));
    return moved < 0 ? pixel : moved;
  });
}

/** A colour that only one province has is all that province's, islands included. Gives the seeds that are left. */
function takeOwnColours(
  labels: Raster,
  layers: readonly Picture[],
  pixels: ReadonlyMap<number, number>,
): Map<number, number> {
  const left = new Map(pixels);
  for (const { cells } of layers) {
    const owners = new Map<number | undefined, number>();
    for (const [label, pixel] of pixels)
      owners.set(cells[pixel], owners.has(cells[pixel]) || !left.has(label) ? 0 : label);
    for (const label of owners.values()) left.delete(label);
    for (let pixel = 0, last = -1, label = 0; pixel < cells.length; pixel++) {
      if (cells[pixel] !== last) label = owners.get((last = cells[pixel] ?? 0)) ?? 0;
      if (label > 0 && labels.cells[pixel] === 0) labels.cells[pixel] = label;
    }
  }
  return left;
}

/** Titles and ornaments borrow the provinces' colours. A part away from a province's own point stays only if it could be an island. */
function dropStrays(labels: Raster, pixels: ReadonlyMap<number, number>, near: number): void {
  const { cells } = labels;
  for (const patch of patchesOf(labels)) {
    const [start = 0] = patch.runs[0] ?? [];
    const label = cells[start] ?? 0;
    const own = pixels.get(label) ?? 0;
    if (patch.runs.some(([from, to]) => from <= own && own < to)) continue;
    const least = distance(pointOf(labels, start), pointOf(labels, own)) > 2 * near ? 4 * SPECK : 2;
    if (!hasInner(labels, patch, least)) fillPatch(cells, patch, 0);
  }
}

/** Whether so many of a patch's pixels have their own label on all four sides. */
function hasInner({ width, cells }: Raster, { runs }: Patch, least: number): boolean {
  let inner = 0;
  for (const [from, to] of runs)
    for (let pixel = from + 1; pixel < to - 1 && inner < least; pixel++)
      if (cells[pixel - width] === cells[pixel] && cells[pixel + width] === cells[pixel]) inner++;
  return inner >= least;
}

const pointOf = ({ width }: Raster, pixel: number): Point => ({ x: pixel % width, y: pixel / width });

function mergedColours(layers: readonly Picture[]): Picture['cells'] | Uint16Array {
  const [base, ...others] = layers.map(({ cells }) => cells);
  if (!base || others.length === 0) return base ?? new Uint8Array();
  // Two palettes fit in half the memory.
  const isSmall = layers.length === 2 && layers.every(({ cells }) => cells instanceof Uint8Array);
  const merged = isSmall ? new Uint16Array(base) : new Uint32Array(base);
  const factor = isSmall ? 256 : 257;
  for (const cells of others)
    for (let pixel = 0; pixel < merged.length; pixel++)
      merged[pixel] = Math.imul(merged[pixel] ?? 0, factor) + (cells[pixel] ?? 0);
  return merged;
}

/** One list serves all of an image's patches in turn. A list that grew would leave several times its size behind. */
const listFor = memoWeak(({ cells }: Raster) => new Int32Array(cells.length));

/** Gives a label to the unlabelled pixels that hang together with one and are `alike`. Their list lasts until the next call. */
function fill(labels: Raster, start: number, label: number, alike: (pixel: number) => boolean): Pixels {
  const patch = listFor(labels);
  let size = 0;
  const take = (pixel: number): boolean => {
    labels.cells[pixel] = label;
    patch[size++] = pixel;
    return true;
  };
  take(start);
  spread(labels, [start], (pixel) => labels.cells[pixel] === 0 && alike(pixel) && take(pixel));
  return patch.subarray(0, size);
}

/** Gives pixels their label for good: without a depth, no later pass takes them up. */
function settle({ cells }: Raster, depths: Uint8Array, pixels: Pixels, label: number): void {
  for (const pixel of pixels) {
    cells[pixel] = label;
    depths[pixel] = 0;
  }
}

/** Finds each province's pixels in the layers of a map, which are all of one size. */
export function findRegions(base: Picture, overlays: readonly Picture[], seeds: readonly Seed[]): Regions {
  const { width, height } = base;
  const labels: Regions = {
    width,
    height,
    cells: new Uint16Array(width * height),
    scenery: seeds.length + 1,
  };
  const { cells, scenery } = labels;
  const found = seedPixels(base, seeds);
  // A place with no links is there for the site's own books. It must not take a share of another's colour.
  const taken = new Set(
    found.flatMap((pixel, at) => (seeds[at]?.neighbours.length ? base.cells[pixel] : [])),
  );
  const pixels = new Map(
    found.flatMap((pixel, at) =>
      pixel >= 0 && (seeds[at]?.neighbours.length || !taken.has(base.cells[pixel]))
        ? [[at + 1, pixel] as const]
        : [],
    ),
  );
  const sharing = takeOwnColours(labels, [base, ...overlays], pixels);

  const near = 1.5 * Math.sqrt(cells.length / seeds.length);
  dropStrays(labels, pixels, near);

  const colours = mergedColours([base, ...overlays]);
  const sharers = new Map<number | undefined, number[]>();
  for (const [label, pixel] of sharing) addTo(sharers, colours[pixel], label);
  let [lastColour, isShared] = [-1, false];
  const depths = depthsOf(labels, (pixel) => {
    if (colours[pixel] !== lastColour) isShared = sharers.has((lastColour = colours[pixel] ?? 0));
    return isShared && cells[pixel] === 0;
  });
  const starts = [...sharing].flatMap(([label, start]) => {
    // Up to open water first, so that a neighbour does not get there before it.
    const path: number[] = [];
    for (let pixel: number | undefined = start; pixel !== undefined && cells[pixel] === 0;) {
      const here: number = pixel;
      cells[here] = label;
      path.push(here);
      pixel = [here + 1, here - 1, here + width, here - width].find(
        (next) => (depths[next] ?? 0) > (depths[here] ?? 0),
      );
    }
    return path;
  });
  flood(labels, depths, starts, (a, b) => colours[a] === colours[b]);

  const isWater = (label: number): boolean => label > scenery || (seeds[label - 1]?.sea ?? false);

  const hasNoSeas = seeds.every(({ sea, idle }) => !sea || idle);
  let nextWater = scenery + 1;
  eachUnlabelled(labels, 0, depths, (pixel) => {
    const patch = fill(labels, pixel, scenery, (other) => colours[other] === colours[pixel]);
    const away = (label: number): number =>
      distance(seeds[label - 1]?.point ?? { x: 0, y: 0 }, pointOf(labels, pixel));
    const rivals = sharers.get(colours[pixel]) ?? [];
    const owner = patch.length < SPECK ? 0 : rivals.reduce((a, b) => (away(b) < away(a) ? b : a));
    const isFar = owner > 0 && away(owner) >= near;
    const isLake =
      isWater(owner) ||
      (isFar &&
        hasNoSeas &&
        looksLikeWater(base.colourOf(base.cells[pixel] ?? 0)) &&
        rivals.length >= SEA_SHARERS);
    const label = isLake ? Math.min(nextWater++, 0xffff) : isFar ? scenery : owner;
    settle(labels, depths, patch, label);
  });
  const unlabelled = depthsOf(labels, (pixel) => cells[pixel] === 0, depths);
  nextWater = addScenery(labels, base, unlabelled, isWater, nextWater);
  if (seeds.some(({ idle }) => idle)) retireIdle(labels, seeds, nextWater);
  growLabels(labels, (label) => !isWater(label), 1);
  growLabels(labels, () => true);
  joinStrayWater(labels, seeds);
  return labels;
}

/** What is left, and too wide to be a line, is ground that nobody plays on. An ornament or a title's box amid one province is not. Gives the next label for water. */
function addScenery(
  labels: Regions,
  base: Picture,
  depths: Uint8Array,
  isWater: (label: number) => boolean,
  firstWater: number,
): number {
  const { cells, scenery } = labels;
  let nextWater = firstWater;
  eachUnlabelled(labels, LINE, depths, (pixel) => {
    const core = fill(labels, pixel, scenery, (other) => (depths[other] ?? 0) > LINE);
    const stride = Math.ceil(core.length / 500);
    const tones = Array.from({ length: Math.ceil(core.length / stride) }, (_, at) =>
      base.colourOf(base.cells[core[at * stride] ?? 0] ?? 0),
    );
    const tone = commonest(tones) ?? 0;
    const [red, green, blue] = [tone >> 16, (tone >> 8) & 255, tone & 255];
    const around = new Set<number>();
    const rim: number[] = [];
    const label = looksLikeWater(tone) ? Math.min(nextWater++, 0xffff) : scenery;
    spread(labels, core, (next, before) => {
      if (cells[next] !== 0) around.add(cells[next] ?? 0);
      return (
        cells[next] === 0 &&
        (depths[next] ?? 0) < (depths[before] ?? 0) &&
        (cells[next] = scenery) > 0 &&
        rim.push(next) > 0
      );
    });
    around.delete(scenery);
    const plain = tones.filter((each) => each === tone).length > tones.length * 0.45;
    const isOrnament =
      core.length < SPECK ||
      (around.size === 1 &&
        core.length < cells.length / 20 &&
        fullnessOf(labels, core.length, core) > 0.95) ||
      ([...around].every(isWater)
        ? !plain || red + green + blue < 90
        : around.size === 1 && core.length < 400);
    settle(labels, depths, core, isOrnament ? 0 : label);
    for (const each of rim) cells[each] = isOrnament || depths[each] === 1 ? 0 : label;
  });
  return nextWater;
}

/** The share that an area fills of the box around some pixels. */
function fullnessOf({ width }: Raster, area: number, pixels: Pixels): number {
  let [left, right, first, last] = [width, 0, Infinity, 0];
  for (const pixel of pixels) {
    left = Math.min(left, pixel % width);
    right = Math.max(right, pixel % width);
    first = Math.min(first, pixel);
    last = Math.max(last, pixel);
  }
  return area / ((right - left + 1) * (Math.floor(last / width) - Math.floor(first / width) + 1));
}

/** Makes scenery of the idle seeds' pixels. A small box or disc is a legend's swatch, and goes to what is around it. */
function retireIdle(labels: Regions, seeds: readonly Seed[], firstWater: number): void {
  const { cells, scenery } = labels;
  let nextWater = firstWater;
  for (const patch of patchesOf(labels)) {
    const idle = seeds[(cells[patch.runs[0]?.[0] ?? 0] ?? 0) - 1]?.idle;
    if (!idle) continue;
    const ends = patch.runs.flatMap(([from, to]) => [from, to - 1]);
    const isSwatch =
      patch.size < cells.length / seeds.length / 3 && fullnessOf(labels, patch.size, ends) > 0.72;
    fillPatch(cells, patch, idle === 'water' ? Math.min(nextWater++, 0xffff) : isSwatch ? 0 : scenery);
  }
}

/** Water that a line or the map's edge cuts off belongs to the one sea that is linked to all that it touches. */
function joinStrayWater({ width, cells, scenery }: Regions, seeds: readonly Seed[]): void {
  const contacts = new Map<number, Map<number, number>>();
  const touch = (water: number, other = 0): void => {
    if (water <= scenery || other >= scenery || other === 0) return;
    const lengths = contacts.get(water) ?? new Map<number, number>();
    contacts.set(water, lengths.set(other - 1, (lengths.get(other - 1) ?? 0) + 1));
  };
  for (let pixel = 0; pixel < cells.length; pixel++) {
    const label = cells[pixel] ?? 0;
    if (label <= scenery) continue;
    if (pixel % width > 0) touch(label, cells[pixel - 1]);
    if (pixel % width < width - 1) touch(label, cells[pixel + 1]);
    touch(label, cells[pixel - width]);
    touch(label, cells[pixel + width]);
  }
  const owners = new Uint16Array(0x10000);
  for (const [water, lengths] of contacts) {
    const touched = [...lengths].flatMap(([seed, length]) => (length > 2 * LINE ? seed : []));
    const seas = touched.filter((seed) => seeds[seed]?.sea);
    const fits = (seed: number): boolean =>
      (seeds[seed]?.sea ?? false) &&
      touched.every((other) => other === seed || seeds[seed]?.neighbours.includes(other));
    const [own, beyond] = [seas.filter(fits), (seeds[seas[0] ?? -1]?.neighbours ?? []).filter(fits)];
    const [owner, rival] = beyond.length === 1 && touched.length > 2 && own.length === 0 ? beyond : own;
    if (owner !== undefined && rival === undefined) owners[water] = owner + 1;
  }
  if (owners.some(Boolean)) relabel(cells, owners);
}

function relabel(cells: Uint16Array, owners: Uint16Array): void {
  for (let pixel = 0; pixel < cells.length; pixel++)
    cells[pixel] = owners[cells[pixel] ?? 0] || (cells[pixel] ?? 0);
}
