import { dueFor, tallies, mayKeepOthers } from '../centres.ts';
import type { Order, Unit } from '../order.ts';
import { stepPhase, yearIndex, type Phase } from '../phase.ts';
import { unitOf } from '../piece.ts';
import type { Situation } from '../Situation.ts';
import { resolveAdjustments, adjustmentsDue, raisedIn } from './adjustments.ts';
import { resolveMovement } from './movement.ts';
import type { Adjudication, Resolution } from './results.ts';
import { canRetreat, resolveRetreats } from './retreats.ts';
import { capturesIn, endingOf, withCaptures } from './yearEnd.ts';

export interface AdjudicateOptions {
  /** The last year in which a centre changed hands. Without it, no game is drawn for want of captures. */
  readonly lastCaptureYear?: number;
}

/** Plays one phase's orders out. It changes nothing that it is given, and takes legality from the situation's engine. */
export function adjudicate(
  situation: Situation,
  orders: readonly Order[],
  options: AdjudicateOptions = {},
): Adjudication {
  const { year, season, phase } = situation.phase;
  if (phase === 'adjustment')
    return upTo(stepPhase(situation.phase, 1, situation.variant), resolveAdjustments(situation, orders), []);
  if (phase === 'retreat') return endSeason(situation, resolveRetreats(situation, orders), [], options);

  const moved = resolveMovement(situation, orders);
  if (moved.position.dislodged.length === 0) return endSeason(situation, moved, [], options);
  const retreats = situation.with({ phase: { year, season, phase: 'retreat' }, position: moved.position });
  const able = retreats.dislodged.map((piece) => canRetreat(retreats, piece));
  const destroyed = moved.position.dislodged.filter((_, index) => !able[index]).map(unitOf);
  const dislodged = moved.position.dislodged.filter((_, index) => able[index]);
  const resolution = { results: moved.results, position: { ...moved.position, dislodged } };
  return dislodged.length > 0
    ? upTo(retreats.phase, resolution, destroyed)
    : endSeason(situation, resolution, destroyed, options);
}

function upTo(phase: Phase, { results, position }: Resolution, destroyed: readonly Unit[]): Adjudication {
  return { results, position, phase, destroyed, captures: [], ending: null };
}

/** Once the retreats are over, or if there are none. */
function endSeason(
  situation: Situation,
  { results, position: { units, owners } }: Resolution,
  destroyed: readonly Unit[],
  { lastCaptureYear = situation.phase.year }: AdjudicateOptions,
): Adjudication {
  const {
    variant,
    phase: { year, season },
  } = situation;
  const calm = { units, owners, dislodged: [], contested: [] };
  const next = stepPhase({ year, season, phase: 'retreat' }, 1, variant);
  // Centres change hands only before an adjustment phase.
  if (next.phase !== 'adjustment') return upTo(next, { results, position: calm }, destroyed);
  const captures = capturesIn(situation, calm);
  const position = withCaptures(calm, captures);
  const all = tallies(variant, position);
  const quietYears = captures.length > 0 ? 0 : yearIndex(year) - yearIndex(lastCaptureYear);
  const adjusts = mayKeepOthers(situation)
    ? changesUnits(situation.with({ phase: next, position }))
    : all.some((tally) => dueFor(tally) !== 0);
  const phase = adjusts ? next : stepPhase(next, 1, variant);
  return { results, position, phase, destroyed, captures, ending: endingOf(variant, all, year, quietYears) };
}

function changesUnits(adjusting: Situation): boolean {
  return [...adjustmentsDue(adjusting).values()].some((due) => due !== 0) || raisedIn(adjusting).length > 0;
}
