import { Delaunay, type Voronoi } from 'd3-delaunay';
import { shapeOf } from '../../../core/geometry/planar/arcs.ts';
import { distance, meanOf } from '../../../core/geometry/points.ts';
import { dropSpecks, growLabels } from '../../../core/geometry/raster/Raster.ts';
import { interiorPoint } from '../../../core/geometry/rings.ts';
import { seededRandom, type Random } from '../../../core/hexes/random.ts';
import type { Design } from '../../../core/provinces/design/design.ts';
import { withDocument, withNewPower } from '../../../core/provinces/design/setUpEdits.ts';
import type { ProvinceDocument } from '../../../core/provinces/document.ts';
import type { Unit } from '../../../core/provinces/order.ts';
import { designFrom } from './fromRegions.ts';

export interface MapWishes {
  readonly provinces: number;
  readonly powers: number;
  /** The share of the provinces that are sea. */
  readonly sea: number;
  readonly seed: string;
}

const [WIDTH, HEIGHT] = [1100, 800];
const HOMES = 3;

/** A smooth field of about -1 to 1, with waves of about this length. */
function waves(random: Random, length: number): (x: number, y: number) => number {
  const parts = [1, 1.7, 2.9, 5.3]
    .map((pitch) => ({ angle: random(628) / 100, shift: random(628) / 100, pitch }))
    .map(({ angle, shift, pitch }) => ({
      across: (Math.cos(angle) * pitch * 6.3) / length,
      down: (Math.sin(angle) * pitch * 6.3) / length,
      shift,
      size: 0.55 / pitch,
    }));
  return (x, y) =>
    parts.reduce(
      (sum, { across, down, shift, size }) => sum + size * Math.sin(x * across + y * down + shift),
      0,
    );
}

/** Cells of about even size, by Lloyd's relaxation. */
function sitesFor(count: number, random: Random): [number, number][] {
  let sites = Array.from({ length: count }, (): [number, number] => [
    random(WIDTH * 10) / 10,
    random(HEIGHT * 10) / 10,
  ]);
  for (let round = 0; round < 4; round++) {
    const cells = Delaunay.from(sites).voronoi([0, 0, WIDTH, HEIGHT]);
    sites = [...cells.cellPolygons()]
      .map((polygon) => meanOf(polygon.slice(1).map(([x, y]) => ({ x, y }))))
      .map(({ x, y }) => [x, y]);
  }
  return sites;
}

/** A lake that no fleet could reach is filled in. */
function largestSea(cells: Voronoi<unknown>, isLow: readonly boolean[]): boolean[] {
  let largest = new Set<number>();
  for (const [site, low] of isLow.entries()) {
    const sea = new Set(low && !largest.has(site) ? [site] : []);
    for (const each of sea) for (const next of cells.neighbors(each)) if (isLow[next]) sea.add(next);
    if (sea.size > largest.size) largest = sea;
  }
  return isLow.map((_, site) => largest.has(site));
}

/** Homes lie together and far from the other powers', with a unit each. Every third other land province is a neutral centre. */
function withStarts(bare: Design, count: number): Design {
  let design = bare;
  while (design.document.powers.length < count) design = withNewPower(design);
  const dry = design.document.provinces.filter(({ army }) => army);
  const mainland = dry.filter(({ army }) => army?.length);
  const land = mainland.length < count ? dry : mainland;
  const points = new Map(
    land.map((province) => [province, interiorPoint(shapeOf(design.arcs, province.id))]),
  );
  const gap = (a: ProvinceDocument, others: readonly ProvinceDocument[]): number =>
    Math.min(...others.map((b) => distance(points.get(a) ?? design.box, points.get(b) ?? design.box)));
  const farthest = (from: readonly ProvinceDocument[]): ProvinceDocument[] =>
    land
      .filter((each) => !from.includes(each))
      .toSorted((a, b) => gap(b, from) - gap(a, from))
      .slice(0, 1);
  const capitals = farthest(land.slice(0, 1));
  for (let seat = 1; seat < count; seat++) capitals.push(...farthest(capitals));
  const homes = new Map(capitals.map((capital, seat) => [capital, design.document.powers[seat]?.name ?? '']));
  for (let round = 1; round < Math.min(HOMES, Math.floor(land.length / count / 2)); round++)
    for (const capital of capitals)
      for (const next of land
        .filter((each) => !homes.has(each))
        .toSorted((a, b) => gap(a, [capital]) - gap(b, [capital]))
        .slice(0, 1))
        homes.set(next, homes.get(capital) ?? '');
  const centres = [...homes.keys()];
  for (let left = (land.length - homes.size) / 3; left > 0; left--) centres.push(...farthest(centres));
  const units = [...homes].map(([province, power]): Unit =>
    capitals.includes(province) && province.fleet.length === 1
      ? { power, type: 'fleet', at: province.id }
      : { power, type: 'army', at: province.id },
  );
  return withDocument(design, {
    units,
    centres: centres.map((province) => ({
      id: province.id,
      home: homes.get(province) ?? null,
      owner: homes.get(province) ?? null,
    })),
  });
}

/** The same wishes give the same map. */
export function generateMap(name: string, { powers, sea, seed, ...wishes }: MapWishes): Design {
  // Each power needs a home, and somewhere to go.
  const provinces = Math.max(wishes.provinces, 2 * powers);
  const random = seededRandom(seed);
  const sites = sitesFor(provinces, random);
  const size = Math.sqrt((WIDTH * HEIGHT) / provinces);
  const [east, south, height] = [
    waves(random, size * 1.6),
    waves(random, size * 1.6),
    waves(random, WIDTH * 0.9),
  ];
  const finder = Delaunay.from(sites);
  const cells = new Uint16Array(WIDTH * HEIGHT);
  for (let pixel = 0, site = 0; pixel < cells.length; pixel++) {
    const [x, y] = [pixel % WIDTH, Math.floor(pixel / WIDTH)];
    cells[pixel] =
      (site = finder.find(x + east(x, y) * size * 0.09, y + south(x, y) * size * 0.09, site)) + 1;
  }
  const regions = { width: WIDTH, height: HEIGHT, cells };
  dropSpecks(regions, 30);
  growLabels(regions, () => true);
  const levels = sites.map(
    ([x, y]) => 0.6 * height(x, y) - 2.5 * Math.hypot(x / WIDTH - 0.5, y / HEIGHT - 0.5),
  );
  const shore =
    levels.toSorted((a, b) => a - b)[Math.min(Math.round(provinces * sea), provinces - 2 * powers)] ??
    Infinity;
  return withStarts(
    designFrom(
      name,
      regions,
      largestSea(
        finder.voronoi([0, 0, WIDTH, HEIGHT]),
        levels.map((level) => level < shore),
      ),
    ),
    powers,
  );
}

/** One province, with units of a size that suits this many. */
export function blankMap(name: string, provinces: number): Design {
  const design = designFrom(
    name,
    { width: WIDTH / 10, height: HEIGHT / 10, cells: new Uint16Array((WIDTH * HEIGHT) / 100).fill(1) },
    [false],
    10,
  );
  return {
    ...design,
    unitSize: Math.min(Math.round(0.3 * Math.sqrt((WIDTH * HEIGHT) / provinces)), design.unitSize),
  };
}
