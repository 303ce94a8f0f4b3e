import type { Unit } from './order.ts';
import { canCarry } from './piece.ts';
import { type Location, type Province, standingsIn } from './ProvinceMap.ts';
import { CYCLE, type Landings, phaseOfMove, reachOf } from './reach.ts';
import { convoyBorders, moveBorders, ownBorders } from './rules/borders.ts';
import { orderQuestion, PLACE_UNIT } from './rules/question.ts';
import type { Situation } from './Situation.ts';

/** Province id -> moves. A province that is out of reach is left out. */
export type Turns = ReadonlyMap<string, number>;

export interface PowerReach {
  readonly power: string;
  readonly turns: Turns;
}

/**
 * For each power that plays, the fewest moves in which one of its units could be in each province.
 * Borders count, and other units do not. With `convoys`, an army may once cross a sea that a fleet of its own has reached.
 */
export function balanceOf(situation: Situation, { convoys = true } = {}): PowerReach[] {
  return situation.variant.powers
    .filter(({ active }) => active)
    .map(({ name: power }) => {
      const units = unitsOf(situation, power);
      const reach = (type: Unit['type'], landings: Landings = new Map()): Turns => {
        const own = units.filter((unit) => unit.type === type);
        const starts = own.map(({ at }) => situation.map.location(at));
        return own[0] ? reachOf(situation, own[0], new Map([...landings, [0, starts]])) : new Map();
      };
      const [walking, fleets] = [reach('army'), reach('fleet')];
      const armies = convoys ? reach('army', landingsOf(situation, power, walking, fleets)) : walking;
      return { power, turns: soonest([armies, fleets, reach('wing')]) };
    });
}

/** A power that starts with no unit is given every one that it could build at home. */
function unitsOf(situation: Situation, power: string): Unit[] {
  const { position, variant, map, engine } = situation;
  const units = position.units.filter((unit) => unit.power === power);
  if (units.length > 0) return units;
  const sites = [...variant.centres].filter(
    ([id, home]) => situation.ownerOf(id) === power && (home === power || variant.builds !== 'home-only'),
  );
  return sites
    .flatMap(([id]) => standingsIn(map.province(id)))
    .map(({ type, location }) => ({ power, type, at: location.id }))
    .filter((unit) => engine.decide(PLACE_UNIT, orderQuestion(situation, 'build', situation.pieceFor(unit))));
}

function soonest(all: readonly Turns[]): Turns {
  const turns = new Map<string, number>();
  for (const [id, count] of all.flatMap((one) => [...one]))
    turns.set(id, Math.min(count, turns.get(id) ?? count));
  return turns;
}

function landingsOf(situation: Situation, power: string, armies: Turns, fleets: Turns): Landings {
  const moments = new Map<number, Situation>();
  const carries = (move: number, sea: Province, from: Province, { location: to }: Province): boolean => {
    const then = moments.get(move) ?? situation.with({ phase: phaseOfMove(situation.phase, move) });
    moments.set(move, then);
    const army = then.pieceFor({ power, type: 'army', at: from.id }, true);
    const convoy = orderQuestion(
      then,
      'convoy',
      then.pieceFor({ power, type: 'fleet', at: sea.id }, true),
      to,
      army,
    );
    return (
      then.engine.decide(moveBorders.name, orderQuestion(then, 'move', army, to)) &&
      [ownBorders, convoyBorders].every(({ name }) => then.engine.decide(name, convoy))
    );
  };
  const landings = new Map<number, Location[]>();
  for (const [id, fleetReady] of fleets) {
    const fleet = situation.pieceFor({ power, type: 'fleet', at: id });
    const shores = canCarry(fleet) ? shoresOf(fleet.province) : [];
    for (const from of shores.filter((shore) => armies.has(shore.id))) {
      const ready = Math.max(fleetReady, armies.get(from.id) ?? 0);
      const moves = Array.from({ length: CYCLE }, (_, wait) => ready + wait + 1);
      for (const to of shores.filter((shore) => (armies.get(shore.id) ?? Infinity) > ready + 1)) {
        const move = moves.find((candidate) => carries(candidate, fleet.province, from, to));
        if (move) landings.set(move, (landings.get(move) ?? []).concat(to.location));
      }
    }
  }
  return landings;
}

function shoresOf({ berths }: Province): Province[] {
  const beside = berths.flatMap(({ exits }) => exits.fleet.map(({ province }) => province));
  return [...new Set(beside)].filter(({ kind, impassable }) => kind === 'coastal' && !impassable);
}
