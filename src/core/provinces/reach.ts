import { mentionedYears } from './borderYears.ts';
import type { Unit } from './order.ts';
import { addYears, calendarOf, phaseAt, phaseIndex, roundsFrom, type Phase } from './phase.ts';
import type { Location } from './ProvinceMap.ts';
import { MOVE, orderQuestion } from './rules/question.ts';
import type { Situation } from './Situation.ts';
import { stepsFrom } from './steps.ts';

/** How many moves a rule set of unknown habits is given to open a way. */
const PATIENCE = 40;

/** The movement phases from some phase on, with the moves counted from 1. */
class MoveClock {
  /** Seasons and odd and even years come round in this many moves. */
  readonly cycle: number;
  private readonly situation: Situation;
  /** The places of the movement phases in a round. */
  private readonly offsets: readonly number[];
  private readonly first: number;

  constructor(situation: Situation) {
    this.situation = situation;
    this.offsets = calendarOf(situation.variant).phases.flatMap(({ phase }, at) =>
      phase === 'movement' ? at : [],
    );
    this.cycle = 2 * this.offsets.length;
    this.first = this.movesBefore(situation.phase);
  }

  phaseOf(move: number): Phase {
    const { variant } = this.situation;
    const turn = this.first + move - 1;
    const round = Math.floor(turn / this.offsets.length);
    const offset = this.offsets[turn - round * this.offsets.length] ?? 0;
    return phaseAt(round * calendarOf(variant).phases.length + offset, variant);
  }

  /** The move to try after this one, given the last that got anywhere. Infinity if no later one could. */
  next(move: number, lastChange: number): number {
    const { map, variant, leeway, engine } = this.situation;
    if (move - lastChange < (leeway.builtIn ? this.cycle : PATIENCE)) return move + 1;
    // After a whole cycle without a step, only the start or end of a range of years can open the way.
    const changes = mentionedYears(map, engine).flatMap((year) => [year, addYears(year, 1)]);
    const moves = changes.map(
      (year) => this.movesBefore(roundsFrom(year, 1, variant)[0] ?? variant.start) - this.first + 1,
    );
    return Math.min(
      ...moves.map((change) => (change + 2 * this.cycle > move ? Math.max(change, move + 1) : Infinity)),
    );
  }

  private movesBefore(phase: Phase): number {
    const { variant } = this.situation;
    const [index, { length }] = [phaseIndex(phase, variant), calendarOf(variant).phases];
    const round = Math.floor(index / length);
    return (
      round * this.offsets.length + this.offsets.filter((offset) => offset < index - round * length).length
    );
  }
}

/** The places that a unit could be in, as they spread move by move. Other units neither block nor convoy it. */
export class Spread {
  /** Each place, with the fewest moves to it. */
  readonly moves = new Map<Location, number>();
  private readonly unit: Omit<Unit, 'at'>;
  /** The places that may still lead somewhere new. */
  private frontier: Location[] = [];

  constructor({ power, type }: Omit<Unit, 'at'>, starts: readonly Location[]) {
    this.unit = { power, type };
    this.arrive(starts, 0);
  }

  arrive(places: readonly Location[], move: number): void {
    for (const place of places) {
      if (this.moves.has(place)) continue;
      this.moves.set(place, move);
      this.frontier.push(place);
    }
  }

  /** Takes every step that is legal in the situation. */
  advance(then: Situation, move: number): void {
    const arrivals: Location[] = [];
    this.frontier = this.frontier.filter((from) => {
      const piece = then.pieceFor({ ...this.unit, at: from.id }, true);
      const untaken = stepsFrom(then, piece).filter((to) => !this.moves.has(to));
      const taken = untaken.filter((to) => then.engine.decide(MOVE, orderQuestion(then, 'move', piece, to)));
      arrivals.push(...taken);
      return taken.length < untaken.length || then.leeway.links !== 'map';
    });
    this.arrive(arrivals, move);
  }
}

/** Plays moves until none of the spreads can grow. A rule that asks who stands where sees the board as it is now. */
export function spreadOut(
  situation: Situation,
  spreads: readonly Spread[],
  afterMove?: (then: Situation, move: number) => void,
  atLeast = 0,
): void {
  const clock = new MoveClock(situation);
  const position = { ...situation.position, dislodged: [], ...(situation.leeway.builtIn && { units: [] }) };
  const size = (): number => spreads.reduce((sum, { moves }) => sum + moves.size, 0);
  for (let move = 1, lastChange = atLeast; Number.isFinite(move); move = clock.next(move, lastChange)) {
    const [then, before] = [situation.with({ phase: clock.phaseOf(move), position }), size()];
    for (const spread of spreads) spread.advance(then, move);
    afterMove?.(then, move);
    if (size() > before) lastChange = Math.max(move, atLeast);
  }
}

/** Province id -> the fewest moves in which any of them is there. */
export function soonest(all: readonly ReadonlyMap<Location, number>[]): Map<string, number> {
  const turns = new Map<string, number>();
  for (const moves of all)
    for (const [{ province }, count] of moves)
      turns.set(province.id, Math.min(count, turns.get(province.id) ?? count));
  return turns;
}

/**
 * Province id -> the fewest moves in which the unit could be there, from this phase on, waiting where a border is shut.
 * `landings` has, by move, the places where something else puts the unit; move 0 is the start.
 */
export function reachOf(
  situation: Situation,
  unit: Unit,
  landings: ReadonlyMap<number, readonly Location[]> = new Map(),
): Map<string, number> {
  const spread = new Spread(unit, [situation.map.location(unit.at), ...(landings.get(0) ?? [])]);
  spreadOut(
    situation,
    [spread],
    (_, move) => spread.arrive(landings.get(move) ?? [], move),
    Math.max(0, ...landings.keys()),
  );
  return soonest([spread.moves]);
}
