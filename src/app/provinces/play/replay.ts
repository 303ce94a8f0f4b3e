import { memoLast, memoWeak } from '../../../core/memo.ts';
import { otherOutcomes } from '../../../core/provinces/adjudication/otherOutcomes.ts';
import type { Adjudication } from '../../../core/provinces/adjudication/results.ts';
import { fitToVariant } from '../../../core/provinces/fitPosition.ts';
import { advance, openingState, type GameState } from '../../../core/provinces/game.ts';
import {
  lineThrough,
  turnsInLine,
  type Game,
  type GameTurn,
  type Line,
} from '../../../core/provinces/gameTree.ts';
import type { Order } from '../../../core/provinces/order.ts';
import { phaseIndex, samePhase, type Phase } from '../../../core/provinces/phase.ts';
import type { ProvinceRules } from '../../../core/provinces/rules/ruleSets.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import type { Variant } from '../../../core/provinces/variant.ts';
import { variantUnder } from '../../../core/provinces/variantUnder.ts';
import { parseTurn, type TurnItem } from '../../../formats/orders/parseTurn.ts';
import { currentRules, currentScene, currentSituation, engineOf, useDerived } from '../selectors.ts';
import { useProvinces } from '../store.ts';
import { currentGame } from './store.ts';

/** A turn as written, read and adjudicated. */
export interface Turn {
  readonly written: GameTurn;
  readonly situation: Situation;
  readonly text: string;
  readonly items: readonly TurnItem[];
  /** One for each item that could be read; the adjudication's first results are theirs. */
  readonly orders: readonly Order[];
  readonly adjudication: Adjudication;
  readonly next: GameState;
}

export interface Play {
  readonly game: Game;
  /** The line on screen. */
  readonly turns: readonly Turn[];
  /** The turn at the sliders' phase, or else the last one before it. */
  readonly turn: Turn;
  readonly index: number;
  /** The sliders' phase, if the line has no turn in it. */
  readonly elsewhere: Phase | null;
}

/** Each state remembers the turns played from it, so lines share their past, and a change replays only what follows. */
const playedFrom = memoWeak((before: GameState) =>
  memoWeak((written: GameTurn): Turn => {
    const { start } = written;
    const state = start
      ? {
          ...before,
          situation: before.situation.with({
            phase: start.phase,
            position: fitToVariant(start.position, before.situation.variant),
          }),
        }
      : before;
    const items = parseTurn(written.text, state.situation);
    const orders = items.flatMap(({ order }) => order ?? []);
    return {
      written,
      situation: state.situation,
      text: written.text,
      items,
      orders,
      ...advance(state, orders),
    };
  }),
);

const opening = memoLast((variant: Variant, rules: ProvinceRules, { phase, position }: Game['start']) =>
  openingState(
    variant,
    engineOf(rules),
    phase,
    fitToVariant(position, variantUnder(variant, engineOf(rules))),
  ),
);

/** A line, played under the game's own rules on the variant as it is now. */
export function replay({ rules, start }: Game, line: Line): Turn[] {
  let state = opening(currentScene().entry.variant, rules, start);
  return line.map((written) => {
    const turn = playedFrom(state)(written);
    state = turn.next;
    return turn;
  });
}

/** The turn in this phase, or else the last one before it. */
export function turnAt(turns: readonly Turn[], phase: Phase): Turn {
  const [first] = turns;
  if (!first) throw new RangeError('A line has at least one turn.');
  const { variant } = first.situation;
  return (
    turns.findLast(({ situation }) => phaseIndex(situation.phase, variant) <= phaseIndex(phase, variant)) ??
    first
  );
}

const playOf = memoLast((explored: Situation, saved: Game | null, cursor: number | null): Play => {
  const { phase, position } = explored;
  const game = saved ?? { start: { phase, position }, rules: currentRules(), turns: turnsInLine(['']) };
  const turns = replay(game, lineThrough(game, cursor));
  const turn = turnAt(turns, phase);
  return {
    game,
    turns,
    turn,
    index: turns.indexOf(turn),
    elsewhere: samePhase(turn.situation.phase, phase) ? null : phase,
  };
});

export function currentPlay(): Play {
  return playOf(currentSituation(), currentGame(), useProvinces.getState().line);
}

export function usePlay(): Play {
  return useDerived(currentPlay);
}

export const otherOutcomesOf = memoWeak(({ situation, orders, adjudication }: Turn) =>
  otherOutcomes(situation, orders, adjudication),
);
