import { areaOf, shapeContains } from '../../core/geometry/rings.ts';
import { allLand, country } from './earth.ts';
import { MAINLANDS, OFF_THE_BOARD, STRAITS } from './input/land.ts';
import { channel, landOutline, seaOutline } from './outlines.ts';
import type { Carving, Claim, Plan } from './plan.ts';
import { pointAt, BOARD, type Places } from './projection.ts';
import { difference, intersection, piecesOf, union, type Shape } from './shapes.ts';

/** The sheet, cut into provinces. */
export interface Partition {
  readonly land: ReadonlyMap<string, Shape>;
  /** The seas, and the straits that belong to land provinces. */
  readonly water: ReadonlyMap<string, Shape>;
  /** Each province's land and water together. */
  readonly provinces: ReadonlyMap<string, Shape>;
  readonly allLand: Shape;
  /** Land that belongs to no province. */
  readonly unplayable: Shape;
}

type Pen = (places: Places) => Shape;

/** A smaller island lies within its sea, instead of making a hole in it. */
const LARGE_ISLAND = 250;
const CRUMB = 4;

function withoutCrumbs(shape: Shape): Shape {
  return shape.filter((ring) => Math.abs(areaOf([ring])) > CRUMB);
}

function divide(whole: Shape, claims: readonly Claim[], draw: Pen): Map<string, Shape> {
  const shares = new Map<string, Shape>();
  let rest = whole;
  for (const { id, outline, countries = [] } of claims) {
    const claimed = union(outline ? draw(outline) : [], ...countries.map(country));
    shares.set(id, withoutCrumbs(intersection(rest, claimed)));
    rest = withoutCrumbs(difference(rest, claimed));
  }
  return shares;
}

function carve(shares: Map<string, Shape>, { id, from, outline }: Carving, draw: Pen): void {
  const parents = [...shares].filter(([parent]) => from.includes(parent));
  if (parents.length === 0) return;
  const claimed = outline ? draw(outline) : BOARD;
  shares.set(id, withoutCrumbs(intersection(claimed, union(...parents.map(([, shape]) => shape)))));
  for (const [parent, shape] of parents) {
    const rest = withoutCrumbs(difference(shape, claimed));
    if (rest.length > 0) shares.set(parent, rest);
    else shares.delete(parent);
  }
}

function massesAt(masses: readonly Shape[], places: readonly Places[]): Shape[] {
  return masses.filter((mass) => places.some((place) => shapeContains(mass, pointAt(place))));
}

function landMasses(): Shape[] {
  const straits = STRAITS.map(({ along, width }) => channel(along, width));
  const leftOut = OFF_THE_BOARD.map(seaOutline);
  return piecesOf(withoutCrumbs(difference(intersection(allLand(), BOARD), ...straits, ...leftOut)));
}

export function partition(plan: Plan): Partition {
  const masses = landMasses();
  const inPlay = massesAt(masses, [...MAINLANDS, ...Object.values(plan.islands)]);
  const shores = masses.filter((mass) => inPlay.includes(mass) || areaOf(mass) > LARGE_ISLAND);

  const land = divide(massesAt(masses, MAINLANDS).flat(), plan.land, landOutline);
  for (const [id, place] of Object.entries(plan.islands)) land.set(id, massesAt(masses, [place]).flat());
  const water = divide(difference(BOARD, shores.flat()), plan.seas, seaOutline);
  for (const carving of plan.carvings) {
    carve(land, carving, landOutline);
    carve(water, carving, seaOutline);
  }
  const whole = (id: string): Shape => withoutCrumbs(union(land.get(id) ?? [], water.get(id) ?? []));
  return {
    land,
    water,
    provinces: new Map([...water.keys(), ...land.keys()].map((id) => [id, whole(id)])),
    allLand: masses.flat(),
    unplayable: masses.filter((mass) => !inPlay.includes(mass)).flat(),
  };
}
