import { distance, moved, type Point } from '../../core/geometry/points.ts';
import { collide, disc, samplesOf, type Footprint } from './footprints.ts';
import { footprintsOf, type Face, type Label, type Setting } from './labels.ts';
import type { Ground, Terrain } from './terrain.ts';

/** A province, as a place to put things. */
export interface Site {
  readonly id: string;
  readonly face: Face;
  /** Where the middle of a thing may be. */
  readonly spots: readonly Point[];
  readonly terrain: Terrain;
  /** The room already taken, anywhere on the sheet. */
  readonly taken: Footprint[];
}

/** One way to place a thing. The lower its cost, the better. */
export interface Option {
  readonly at: Point;
  readonly footprints: readonly Footprint[];
  readonly cost: number;
  readonly label?: Label;
}

/** Where a thing should be, and the cost of each unit of distance from there. */
export interface Wish {
  readonly at: Point;
  readonly pull: number;
}

const GAP = 1.5;
const SEARCH_RADIUS = 46;
/** The cost of lying wholly in another province. */
const TRESPASS = { name: 220, piece: 400 };

/** Hanging over the coast or an islet misleads far less than reaching into a neighbour. */
function trespass({ id, face }: Site, ground: Ground | undefined): number {
  if (ground?.id === id) return face === 'land' && ground.kind === 'water' ? 0.1 : 0;
  return ground?.kind === 'island' || (face === 'land' && ground?.kind === 'water') ? 0.25 : 1;
}

export function isClear(footprints: readonly Footprint[], others: readonly Footprint[]): boolean {
  return footprints.every((one) => others.every((other) => !collide(one, other, GAP)));
}

export function byCost(a: Option, b: Option): number {
  return a.cost - b.cost;
}

function optionsFor(site: Site, shapeAt: (at: Point) => Footprint[], wish: Wish, fine: number): Option[] {
  const samples = shapeAt({ x: 0, y: 0 }).flatMap((footprint) => samplesOf(footprint, GAP));
  const astray = (at: Point): number =>
    samples.reduce((sum, sample) => sum + trespass(site, site.terrain.at(moved(at, sample))), 0) /
    samples.length;
  return site.spots
    .filter((at) => distance(at, wish.at) < SEARCH_RADIUS && isClear(shapeAt(at), site.taken))
    .map((at) => ({
      at,
      footprints: shapeAt(at),
      cost: fine * astray(at) + wish.pull * distance(at, wish.at),
    }))
    .sort(byCost);
}

/** The free places for a unit or a centre, best first. */
export function pieceOptions(site: Site, size: number, wish: Wish): Option[] {
  return optionsFor(site, (at) => [disc(at, size)], wish, TRESPASS.piece);
}

/** The free places for a name, best first. */
export function labelOptions(site: Site, type: Setting, wish: Wish, dislike = 0): Option[] {
  const options = optionsFor(site, (at) => footprintsOf({ ...type, at }), wish, TRESPASS.name);
  return options.map((option) => ({
    ...option,
    cost: option.cost + dislike,
    label: { ...type, at: option.at },
  }));
}

/** One option from each sorted list, such that none collide and the total cost is least. */
export function cheapest(
  [options, ...others]: readonly (readonly Option[])[],
  budget = Infinity,
  beside: readonly Footprint[] = [],
): Option[] | undefined {
  if (!options) return [];
  const least = others.reduce((sum, list) => sum + (list[0]?.cost ?? Infinity), 0);
  let best: Option[] | undefined;
  let limit = budget;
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
