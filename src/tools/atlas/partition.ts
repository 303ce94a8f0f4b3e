import clipping from 'polygon-clipping';
import { allLand, country } from './earth.ts';
import { areaOf, contains, type Polygon, type Shape } from './geometry.ts';
import { MAINLANDS, STRAITS } from './input/land.ts';
import { channel, landOutline, seaOutline } from './outlines.ts';
import type { Carving, Claim, Plan } from './plan.ts';
import { pointAt, SHEET, type Places } from './projection.ts';

/** The sheet, cut into provinces. */
export interface Partition {
  readonly land: ReadonlyMap<string, Shape>;
  /** The seas, and the straits that belong to land provinces. */
  readonly water: ReadonlyMap<string, Shape>;
  readonly allLand: Shape;
  /** Land that belongs to no province. */
  readonly unplayable: Shape;
}

/** A smaller island lies within its sea, instead of making a hole in it. */
const LARGE_ISLAND = 250;
const CRUMB = 3;

function withoutCrumbs(shape: Shape): Shape {
  return shape.filter((polygon) => areaOf(polygon) > CRUMB);
}

function divide(
  whole: Shape,
  claims: readonly Claim[],
  draw: (places: Places) => Polygon,
): Map<string, Shape> {
  const shares = new Map<string, Shape>();
  let rest = whole;
  for (const { id, outline, countries = [] } of claims) {
    const claimed = clipping.union(outline ? draw(outline) : [], ...countries.map(country));
    shares.set(id, withoutCrumbs(clipping.intersection(rest, claimed)));
    rest = clipping.difference(rest, claimed);
  }
  return shares;
}

function carve(shares: Map<string, Shape>, { id, from, outline }: Carving, draw: typeof landOutline): void {
  const claimed = outline ? draw(outline) : SHEET;
  const parents = [...shares].filter(([parent]) => from.includes(parent));
  if (parents.length === 0) return;
  shares.set(id, clipping.intersection(claimed, clipping.union([], ...parents.map(([, shape]) => shape))));
  for (const [parent, shape] of parents) {
    const rest = withoutCrumbs(clipping.difference(shape, claimed));
    if (rest.length > 0) shares.set(parent, rest);
    else shares.delete(parent);
  }
}

function landMassesAt(land: Shape, places: readonly Places[]): Shape {
  return land.filter((mass) => places.some((place) => contains([mass], pointAt(place))));
}

export function partition(plan: Plan): Partition {
  const straits = STRAITS.map(({ along, width }) => channel(along, width));
  const ground = withoutCrumbs(clipping.difference(clipping.intersection(allLand(), SHEET), ...straits));
  const inPlay = landMassesAt(ground, [...MAINLANDS, ...Object.values(plan.islands)]);
  const shores = ground.filter((mass) => inPlay.includes(mass) || areaOf(mass) > LARGE_ISLAND);

  const land = divide(landMassesAt(ground, MAINLANDS), plan.land, landOutline);
  for (const [id, place] of Object.entries(plan.islands)) land.set(id, landMassesAt(ground, [place]));
  const water = divide(clipping.difference(SHEET, shores), plan.seas, seaOutline);
  for (const carving of plan.carvings) {
    carve(land, carving, landOutline);
    carve(water, carving, seaOutline);
  }
  return { land, water, allLand: ground, unplayable: ground.filter((mass) => !inPlay.includes(mass)) };
}

/** Each province's whole area: its land and its water together. */
export function provinceShapes({ land, water }: Partition): Map<string, Shape> {
  const ids = [...new Set([...water.keys(), ...land.keys()])];
  return new Map(ids.map((id) => [id, clipping.union(land.get(id) ?? [], water.get(id) ?? [])]));
}
