import { mentionedYears } from './borderYears.ts';
import type { Unit } from './order.ts';
import { addYears, type Phase, stepPhase, yearAt, yearIndex } from './phase.ts';
import type { Location } from './ProvinceMap.ts';
import { MOVE, orderQuestion } from './rules/question.ts';
import type { Situation } from './Situation.ts';

/** Seasons and odd and even years come round in this many moves. */
export const CYCLE = 4;

/** Movement phases on an unbroken scale. */
function turnOf({ year, season }: Phase): number {
  return yearIndex(year) * 2 + (season === 'fall' ? 1 : 0);
}

function phaseOf(turn: number): Phase {
  return {
    year: yearAt(Math.floor(turn / 2)),
    season: turn % 2 === 0 ? 'spring' : 'fall',
    phase: 'movement',
  };
}

/** The movement phase of a move, counting from 1 for the first one in or after a phase. */
export function phaseOfMove(from: Phase, move: number): Phase {
  let start = from;
  while (start.phase !== 'movement') start = stepPhase(start);
  return phaseOf(turnOf(start) + move - 1);
}

/** Move number -> the places where something else, such as a convoy, puts the unit with that move. 0 is the start. */
export type Landings = ReadonlyMap<number, readonly Location[]>;

/**
 * Province id -> the fewest moves in which the unit could be there, from this phase on, waiting where
 * a border is shut. Other units neither block nor convoy it.
 */
export function reachOf(
  situation: Situation,
  unit: Unit,
  landings: Landings = new Map(),
): Map<string, number> {
  const first = turnOf(phaseOfMove(situation.phase, 1));
  const landingTurns = [...landings.keys()].map((move) => first + move - 1);
  const changes = mentionedYears(situation.map)
    .flatMap((year) => [year, addYears(year, 1)])
    .map((year) => turnOf({ year, season: 'spring', phase: 'movement' }))
    .concat(landingTurns);
  const position = { ...situation.position, units: [], dislodged: [] };
  const origins = [situation.map.location(unit.at), ...(landings.get(0) ?? [])];
  const turns = new Map(origins.map(({ province }) => [province.id, 0]));
  const reached = new Set(origins);
  const stepsFrom = (from: Location): [Location, Location][] => from.exits[unit.type].map((to) => [from, to]);
  let untaken = origins.flatMap(stepsFrom);

  for (let turn = first, idle = 0; (untaken.length > 0 || landings.size > 0) && Number.isFinite(turn);) {
    const then = situation.with({ phase: phaseOf(turn), position });
    const arrivals: Location[] = [];
    const arrive = (to: Location): void => {
      reached.add(to);
      arrivals.push(to);
      if (!turns.has(to.province.id)) turns.set(to.province.id, turn - first + 1);
    };
    for (const to of landings.get(turn - first + 1) ?? []) if (!reached.has(to)) arrive(to);
    for (const [from, to] of untaken) {
      const piece = then.pieceFor({ ...unit, at: from.id }, true);
      if (!reached.has(to) && then.engine.decide(MOVE, orderQuestion(then, 'move', piece, to))) arrive(to);
    }
    untaken = [...untaken, ...arrivals.flatMap(stepsFrom)].filter(([, to]) => !reached.has(to));
    idle = arrivals.length > 0 ? 0 : idle + 1;
    // After a whole cycle without a step, only the start or end of a range of years can open the way.
    const now = turn;
    turn = idle < CYCLE ? turn + 1 : Math.min(...changes.filter((change) => change > now));
    if (changes.includes(turn)) idle = 0;
  }
  return turns;
}
