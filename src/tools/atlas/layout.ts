import type { Face, Measure } from './browser.ts';
import { collide, disc, samplesOf, type Footprint } from './footprints.ts';
import { areaOf, distance, rectangle, type Point, type Shape } from './geometry.ts';
import { footprintsOf, setting, settingsOf, type Label, type Setting } from './labels.ts';
import type { Partition } from './partition.ts';
import type { Lettering, Plan } from './plan.ts';
import { HEIGHT, pointAt, SHEET, WIDTH } from './projection.ts';
import { Terrain } from './terrain.ts';

export const UNIT_SIZE = 24;
export const CENTRE_SIZE = 11;

export interface Stand {
  readonly unit: Point;
  readonly dislodged: Point;
  readonly centre: Point;
}

/** Where everything goes. Coasts are named as jDip's maps name them: `spa-nc`. */
export interface Layout {
  readonly stands: Map<string, Stand>;
  readonly names: Map<string, Label>;
  readonly briefNames: Map<string, Label>;
  readonly coastNames: Label[];
  readonly taken: Footprint[];
  readonly terrain: Terrain;
}

/** One way to place a thing. The lower its cost, the better. */
interface Option {
  readonly at: Point;
  readonly footprints: readonly Footprint[];
  readonly cost: number;
}

/** A province while it is being furnished. */
interface Site {
  readonly id: string;
  readonly face: Face;
  readonly heart: Point;
  readonly spots: readonly Point[];
  readonly layout: Layout;
  /** How bad it is to cover ground that `holder` holds. */
  readonly trespass: (holder: string | undefined) => number;
}

/** The margin, and where the app floats its legend, zoom buttons and hint. */
const COVERED: Shape[] = [
  [[...SHEET, ...rectangle(7, 7, WIDTH - 7, HEIGHT - 7)]],
  [rectangle(0, 0, 190, 200)],
  [rectangle(WIDTH - 56, 0, WIDTH, 130)],
  [rectangle(300, HEIGHT - 38, WIDTH - 300, HEIGHT)],
];
const OPEN_WATER = '~';
const GAP = 1.5;
const SEARCH_RADIUS = 46;

function terrainOf({ land, water, unplayable }: Partition): Terrain {
  const terrain = new Terrain();
  for (const [id, shape] of [...water, ...land]) terrain.paint(shape, id);
  terrain.paint(unplayable, OPEN_WATER);
  for (const shape of COVERED) terrain.paint(shape, 'covered');
  return terrain;
}

function isClear(footprints: readonly Footprint[], others: readonly Footprint[]): boolean {
  return footprints.every((one) => others.every((other) => !collide(one, other, GAP)));
}

/** The free places for a thing, best first: on the province's own ground, and near `wanted`. */
function optionsFor(site: Site, shapeAt: (at: Point) => Footprint[], wanted: Point, pull: number): Option[] {
  const { terrain, taken } = site.layout;
  const samples = shapeAt([0, 0]).flatMap((footprint) => samplesOf(footprint, GAP));
  const nearby = taken.filter(({ at }) => distance(at, wanted) < 4 * SEARCH_RADIUS);
  return site.spots
    .filter((at) => distance(at, wanted) < SEARCH_RADIUS)
    .map((at) => ({ at, footprints: shapeAt(at) }))
    .filter(({ footprints }) => isClear(footprints, nearby))
    .map(({ at, footprints }) => {
      const trespass = samples.reduce(
        (sum, [x, y]) => sum + site.trespass(terrain.at(at[0] + x, at[1] + y)),
        0,
      );
      return { at, footprints, cost: (220 * trespass) / samples.length + pull * distance(at, wanted) };
    })
    .sort((a, b) => a.cost - b.cost);
}

function discOptions(site: Site, size: number, wanted: Point, pull: number): Option[] {
  return optionsFor(site, (at) => [disc(at, size)], wanted, pull).filter(
    ({ at }) => site.layout.terrain.depth(at) > 2,
  );
}

function labelOptions(site: Site, type: Setting, wanted: Point, dislike = 0): (Option & { label: Label })[] {
  return optionsFor(site, (at) => footprintsOf({ ...type, at }), wanted, 0.22).map((option) => ({
    ...option,
    cost: option.cost + dislike,
    label: { ...type, at: option.at },
  }));
}

/** One option from each sorted list, such that none collide and the total cost is least. */
function cheapest(
  lists: readonly (readonly Option[])[],
  budget: number,
  beside: readonly Footprint[] = [],
): Option[] | undefined {
  const [options, ...others] = lists;
  if (!options) return [];
  const least = others.reduce((sum, list) => sum + (list[0]?.cost ?? Infinity), 0);
  let [best, limit]: [Option[] | undefined, number] = [undefined, budget];
  for (const option of options) {
    if (option.cost + least >= limit) break;
    if (!isClear(option.footprints, beside)) continue;
    const rest = cheapest(others, limit - option.cost, [...beside, ...option.footprints]);
    if (!rest) continue;
    best = [option, ...rest];
    limit = best.reduce((sum, { cost }) => sum + cost, 0);
  }
  return best;
}

function take<T extends Option>(site: Site, option: T | undefined): T {
  if (!option) throw new Error(`There is no room in ${site.id} for its name, unit and centre.`);
  site.layout.taken.push(...option.footprints);
  return option;
}

/** A dislodged unit peeps out from behind the winner, on the side where the province has most room. */
function dislodgedFrom(site: Site, [x, y]: Point): Point {
  const { terrain, taken } = site.layout;
  const worth = (at: Point): number =>
    Math.min(terrain.depth(at), 8) -
    4 * taken.filter((other) => collide(other, disc(at, UNIT_SIZE * 0.8))).length;
  const around = site.spots.filter((at) => Math.abs(distance(at, [x, y]) - UNIT_SIZE * 0.6) < 2);
  return around.sort((a, b) => worth(b) - worth(a))[0] ?? [x, y];
}

function furnishCoast(site: Site, coast: string, wanted: Point, measure: Measure): Point {
  const { at } = take(site, discOptions(site, UNIT_SIZE, wanted, 2.5)[0]);
  const type = setting(coast, 'sea', 10.5, measure, 0.04);
  const beside = labelOptions(site, type, at)[0];
  site.layout.coastNames.push(take(site, beside).label);
  return at;
}

function furnish(site: Site, lettering: Lettering, isPlayable: boolean, measure: Measure): void {
  const { id, face, heart, layout } = site;
  const fleets = Object.entries(lettering.coasts ?? {}).map(
    ([coast, place]) => [coast, furnishCoast(site, coast, pointAt(place), measure)] as const,
  );
  const names = settingsOf(lettering, face, layout.terrain.depth(heart), measure)
    .flatMap(({ setting: type, cost }) =>
      labelOptions(site, type, [heart[0], heart[1] + (isPlayable ? 11 : 0)], cost),
    )
    .sort((a, b) => a.cost - b.cost);
  const units = discOptions(site, UNIT_SIZE, [heart[0], heart[1] - 10], 0.3);
  const centresNear = (place: Point): Option[] => discOptions(site, CENTRE_SIZE, place, 0.25);
  const needed = [
    names,
    ...(isPlayable ? [units] : []),
    ...(lettering.city ? [centresNear(pointAt(lettering.city))] : []),
  ];
  const [name, unit, city] = cheapest(needed, Infinity) ?? [];

  const { label } = names.find((option) => option === name) ?? take<(typeof names)[number]>(site, undefined);
  const brief = setting(id.toUpperCase(), face, Math.max(label.size, 11.5), measure, 0.06);
  const at = isPlayable ? take(site, unit).at : heart;
  const centre = city && take(site, city).at;
  const briefLabel = labelOptions(site, brief, label.at)[0];
  take(site, name);
  layout.names.set(id, label);
  layout.briefNames.set(id, take(site, briefLabel).label);

  // A province without a centre gets a place for one, in case a designer adds it.
  const spare = centre ?? centresNear(at)[0]?.at ?? at;
  for (const [location, spot] of [
    [id, at] as const,
    ...fleets.map(([coast, fleet]) => [`${id}-${coast}`, fleet] as const),
  ]) {
    layout.stands.set(location, { unit: spot, dislodged: dislodgedFrom(site, spot), centre: spare });
  }
}

function siteOf(
  id: string,
  shape: Shape,
  { near }: Lettering,
  { land, water }: Partition,
  layout: Layout,
): Site {
  const { terrain } = layout;
  const spots = terrain.spots(id, shape, 2);
  const roomiest = (): Point =>
    terrain
      .spots(id, shape, 3)
      .map((at) => ({ at, depth: terrain.depth(at) }))
      .reduce((best, spot) => (spot.depth > best.depth ? spot : best)).at;
  const isLand = land.has(id);
  const trespass = (holder = ''): number => {
    if (holder === id) return 0;
    if (holder === OPEN_WATER) return 0.3;
    return isLand && water.has(holder) && !land.has(holder) ? 0.3 : 1;
  };
  return {
    id,
    face: isLand ? 'land' : 'sea',
    heart: near ? pointAt(near) : roomiest(),
    spots,
    layout,
    trespass,
  };
}

/** Places names, units and centres. Small provinces choose first, since they have least choice. */
export function layOut(
  plan: Plan,
  parts: Partition,
  shapes: ReadonlyMap<string, Shape>,
  measure: Measure,
): Layout {
  const layout: Layout = {
    stands: new Map(),
    names: new Map(),
    briefNames: new Map(),
    coastNames: [],
    taken: [],
    terrain: terrainOf(parts),
  };
  const size = (shape: Shape): number => shape.reduce((sum, polygon) => sum + areaOf(polygon), 0);
  for (const [id, shape] of [...shapes].sort(([, a], [, b]) => size(a) - size(b))) {
    const lettering = plan.lettering[id];
    if (!lettering) throw new Error(`The province ${id} has no name.`);
    furnish(siteOf(id, shape, lettering, parts, layout), lettering, !plan.impassable.includes(id), measure);
  }
  return layout;
}
