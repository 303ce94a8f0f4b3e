import { adjudicate } from './adjudication/adjudicate.ts';
import type { Adjudication } from './adjudication/results.ts';
import type { Order } from './order.ts';
import { addYears, type Phase } from './phase.ts';
import { Situation } from './Situation.ts';
import type { RuleEngine } from '../logic/RuleEngine.ts';
import type { Position, Variant } from './variant.ts';

/** Where a game stands as a turn begins. */
export interface GameState {
  readonly situation: Situation;
  /** The last year in which a centre changed hands. Some variants end in a draw when none does for long. */
  readonly lastCaptureYear: number;
}

export function openingState(
  variant: Variant,
  engine: RuleEngine,
  phase: Phase,
  position: Position,
): GameState {
  return {
    situation: new Situation(variant, engine, phase, position),
    lastCaptureYear: addYears(phase.year, -1),
  };
}

/** Plays one turn: what its orders do, and where the game then stands. */
export function advance(
  { situation, lastCaptureYear }: GameState,
  orders: readonly Order[],
): { readonly adjudication: Adjudication; readonly next: GameState } {
  const adjudication = adjudicate(situation, orders, { lastCaptureYear });
  const { phase, position, captures } = adjudication;
  return {
    adjudication,
    next: {
      situation: situation.with({ phase, position }),
      lastCaptureYear: captures.length > 0 ? situation.phase.year : lastCaptureYear,
    },
  };
}
