import { distance, moved, type Point } from '../../core/geometry/points.ts';
import { areaOf } from '../../core/geometry/rings.ts';
import { collide, disc, type Footprint } from './footprints.ts';
import { setting, settingsOf, SMALLEST_TYPE, type Label, type Measure } from './labels.ts';
import {
  byCost,
  cheapest,
  labelOptions,
  pieceOptions,
  type Option,
  type Site,
  type Wish,
} from './options.ts';
import type { Partition } from './partition.ts';
import type { Lettering, Plan } from './plan.ts';
import { pointAt, type Places } from './projection.ts';
import { Terrain } from './terrain.ts';

export const UNIT_SIZE = 24;
export const CENTRE_SIZE = 11;

export interface Stand {
  /** As jDip's maps name it: `spa`, `spa-nc`. */
  readonly location: string;
  readonly unit: Point;
  readonly dislodged: Point;
  readonly centre: Point;
}

/** Where one province's things go. */
export interface Furniture {
  readonly id: string;
  readonly name: Label;
  readonly briefName: Label;
  readonly stands: readonly Stand[];
  readonly coasts: readonly { readonly fleet: Point; readonly name: Label }[];
}

export interface Layout {
  readonly provinces: readonly Furniture[];
  readonly terrain: Terrain;
  readonly taken: readonly Footprint[];
}

/** A token's rim and corners reach a little beyond its size. */
const UNIT_ROOM = UNIT_SIZE + 2;
const DOWN = { x: 0, y: 1 };
const SMALLER_TYPE_COST = 3;

function noRoom({ id }: Site): never {
  throw new Error(`There is no room in ${id} for its name, unit and centre.`);
}

function take(site: Site, option: Option = noRoom(site)): Point {
  site.taken.push(...option.footprints);
  return option.at;
}

function takeLabel(site: Site, option: Option | undefined): Label {
  take(site, option);
  return option?.label ?? noRoom(site);
}

function bestOf(spots: readonly Point[], worth: (at: Point) => number): Point | undefined {
  return spots.map((at) => ({ at, worth: worth(at) })).sort((a, b) => b.worth - a.worth)[0]?.at;
}

/** A dislodged unit peeps out from behind the winner, on the side where there is most room. */
function dislodgedFrom({ spots, terrain, taken }: Site, unit: Point): Point {
  const around = spots.filter((at) => Math.abs(distance(at, unit) - UNIT_SIZE * 0.6) < 2);
  const hidden = (at: Point): number =>
    taken.filter((other) => collide(other, disc(at, UNIT_SIZE * 0.8))).length;
  return bestOf(around, (at) => Math.min(terrain.depth(at), 8) - 4 * hidden(at)) ?? unit;
}

function furnishCoast(
  site: Site,
  coast: string,
  place: Places,
  measure: Measure,
): Furniture['coasts'][number] {
  const fleet = take(site, pieceOptions(site, UNIT_ROOM, { at: pointAt(place), pull: 8 })[0]);
  const type = setting(coast, 'sea', SMALLEST_TYPE, measure, 0.04);
  return { fleet, name: takeLabel(site, labelOptions(site, type, { at: fleet, pull: 2 })[0]) };
}

/** The name, the unit and the centre are chosen together, since in a small province each displaces the others. */
function arrange(site: Site, lettering: Lettering, isPlayable: boolean, measure: Measure): Option[] {
  const { id, face, terrain } = site;
  const roomiest = bestOf(terrain.spots(id, 3), (at) => terrain.depth(at)) ?? noRoom(site);
  const heart = lettering.near ? pointAt(lettering.near) : roomiest;
  const wish = (place: Places | undefined, drop: number): Wish =>
    place ? { at: pointAt(place), pull: 1.5 } : { at: moved(heart, DOWN, isPlayable ? drop : 0), pull: 0.3 };
  const names = settingsOf(lettering, face, terrain.depth(roomiest), measure).flatMap((type, smaller) =>
    labelOptions(site, type, wish(lettering.nameAt, 11), SMALLER_TYPE_COST * smaller),
  );
  const lists = [names.sort(byCost)];
  if (isPlayable) lists.push(pieceOptions(site, UNIT_ROOM, wish(lettering.unitAt, -10)));
  if (lettering.city) lists.push(pieceOptions(site, CENTRE_SIZE, { at: pointAt(lettering.city), pull: 0.5 }));
  return cheapest(lists) ?? noRoom(site);
}

function furnish(site: Site, lettering: Lettering, isPlayable: boolean, measure: Measure): Furniture {
  const { id, face } = site;
  const coasts = Object.entries(lettering.coasts ?? {}).map(([coast, place]) => ({
    location: `${id}-${coast}`,
    ...furnishCoast(site, coast, place, measure),
  }));
  const [full = noRoom(site), ...pieces] = arrange(site, lettering, isPlayable, measure);
  const [unit = full.at, city] = pieces.map((piece) => take(site, piece));
  // The brief name is never shown with the full one, so it may use the same room.
  const capitals = setting(id.toUpperCase(), face, full.label?.size ?? SMALLEST_TYPE, measure, 0.06);
  const briefName = takeLabel(site, labelOptions(site, capitals, { at: full.at, pull: 0.5 })[0]);
  const name = takeLabel(site, full);
  // A province without a centre gets a place for one, in case a designer adds it.
  const centre = city ?? pieceOptions(site, CENTRE_SIZE, { at: unit, pull: 0.5 })[0]?.at ?? unit;
  const stands = [{ location: id, fleet: unit }, ...coasts].map(({ location, fleet }) => ({
    location,
    unit: fleet,
    dislodged: dislodgedFrom(site, fleet),
    centre,
  }));
  return { id, name, briefName, stands, coasts };
}

/** Places names, units and centres. Small provinces choose first, since they have least choice. */
export function layOut(plan: Plan, parts: Partition, measure: Measure): Layout {
  const terrain = new Terrain(parts);
  const taken: Footprint[] = [];
  const smallestFirst = [...parts.provinces].sort(([, a], [, b]) => areaOf(a) - areaOf(b));
  const provinces = smallestFirst.map(([id]) => {
    const lettering = plan.lettering[id];
    if (!lettering) throw new Error(`The province ${id} has no name.`);
    const site: Site = {
      id,
      face: parts.land.has(id) ? 'land' : 'sea',
      spots: terrain.spots(id, 2),
      terrain,
      taken,
    };
    return furnish(site, lettering, !plan.impassable.includes(id), measure);
  });
  return { provinces: provinces.sort((a, b) => (a.id < b.id ? -1 : 1)), terrain, taken };
}
