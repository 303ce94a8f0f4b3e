import { landingsFrom, legalRoute, withCarriers } from './landings.ts';
import { buildOptions } from './legalOrders.ts';
import type { Unit, UnitType } from './order.ts';
import type { Piece } from './piece.ts';
import type { Location, Province } from './ProvinceMap.ts';
import { soonest, Spread, spreadOut } from './reach.ts';
import type { Situation } from './Situation.ts';
import { provincesFrom } from './steps.ts';

/** Province id -> moves. A province that is out of reach is left out. */
export type Turns = ReadonlyMap<string, number>;

export interface PowerReach {
  readonly power: string;
  readonly turns: Turns;
}

/**
 * For each power that plays, the fewest moves in which one of its units could be in each province.
 * Borders count, and other units do not. With `convoys`, an army may once be carried by fleets of its own.
 */
export function balanceOf(situation: Situation, { convoys = true } = {}): PowerReach[] {
  return situation.variant.powers
    .filter(({ active }) => active)
    .map(({ name: power }) => {
      const units = unitsOf(situation, power);
      const spreadOf = (type: UnitType, own = units.filter((unit) => unit.type === type)): Spread =>
        new Spread(
          { power, type },
          own.map(({ at }) => situation.map.location(at)),
        );
      const [walking, armies] = [spreadOf('army'), spreadOf('army')];
      const fleets = units.flatMap((unit) => (unit.type === 'fleet' ? spreadOf('fleet', [unit]) : []));
      const spreads = [walking, armies, ...fleets, spreadOf('wing')];
      spreadOut(
        situation,
        spreads,
        (then, move) => convoys && ferry(then, move, { power, walking, armies, fleets }),
      );
      return { power, turns: soonest(spreads.map(({ moves }) => moves)) };
    });
}

/** A power that starts with no unit is given every one that it could build. */
function unitsOf(situation: Situation, power: string): Unit[] {
  const { position, phase } = situation;
  const units = position.units.filter((unit) => unit.power === power);
  if (units.length > 0) return units;
  return buildOptions(situation.with({ phase: { ...phase, phase: 'adjustment' } }), power).legal.map(
    ({ unit }) => unit,
  );
}

interface Forces {
  readonly power: string;
  /** Where armies get on foot, and so where a convoy can start. */
  readonly walking: Spread;
  readonly armies: Spread;
  readonly fleets: readonly Spread[];
}

/** Lands armies wherever the fleets, as far as each has come before this move, could carry them. */
function ferry(then: Situation, move: number, { power, walking, armies, fleets }: Forces): void {
  const before = ({ moves }: Spread): Location[] =>
    [...moves].flatMap(([place, count]) => (count < move ? place : []));
  const ranges = fleets.map((fleet) => new Set(before(fleet)));
  const afloat = withCarriers(then, power, new Set(ranges.flatMap((range) => [...range])));
  const isLanded = ({ kind, location }: Province): boolean =>
    kind !== 'coastal' || armies.moves.has(location);
  // Once every shore of these seas has been reached, no convoy can add one.
  if (
    afloat.leeway.usualConvoys &&
    afloat.pieces.every((fleet) => provincesFrom(afloat, fleet, 'convoy').all.every(isLanded))
  )
    return;
  for (const from of before(walking)) {
    const army = afloat.pieceFor({ power, type: 'army', at: from.id }, true);
    for (const to of landingsFrom(afloat, army, fleets.length)) {
      const route = armies.moves.has(to.location) ? null : legalRoute(afloat, army, to);
      if (route && canBeManned(route, ranges)) armies.arrive([to.location], move);
    }
  }
}

/** Whether each sea of a route can have a fleet of its own (Kuhn's matching). */
function canBeManned(route: readonly Piece[], ranges: readonly ReadonlySet<Location>[]): boolean {
  const posts = new Map<number, Location>();
  const man = (sea: Location, tried: Set<number>): boolean =>
    ranges.some((range, fleet) => {
      if (!range.has(sea) || tried.has(fleet)) return false;
      const post = posts.get(fleet);
      if (post && !man(post, tried.add(fleet))) return false;
      posts.set(fleet, sea);
      return true;
    });
  return route.every(({ location }) => man(location, new Set()));
}
