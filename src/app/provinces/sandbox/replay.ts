import { useSyncExternalStore } from 'react';
import type { RuleEngine } from '../../../core/logic/RuleEngine.ts';
import { adjudicate } from '../../../core/provinces/adjudication/adjudicate.ts';
import type { Adjudication } from '../../../core/provinces/adjudication/results.ts';
import { fitToVariant } from '../../../core/provinces/editPosition.ts';
import type { Order } from '../../../core/provinces/order.ts';
import { addYears, type Phase, phaseIndex, samePhase } from '../../../core/provinces/phase.ts';
import { Situation } from '../../../core/provinces/Situation.ts';
import type { Variant } from '../../../core/provinces/variant.ts';
import type { Game } from '../../../formats/cases/game.ts';
import { parseTurn, type TurnItem } from '../../../formats/orders/parseTurn.ts';
import { memoLast, memoWeak } from '../../../core/memo.ts';
import { currentSituation, subscribe } from '../selectors.ts';
import { gameHistory, useCases, useGames } from './store.ts';

/** A turn as written, read and adjudicated. */
export interface Turn {
  readonly situation: Situation;
  readonly text: string;
  readonly items: readonly TurnItem[];
  /** One for each item that could be read; the adjudication's first results are theirs. */
  readonly orders: readonly Order[];
  readonly adjudication: Adjudication;
  readonly next: Situation;
}

export interface Play {
  readonly game: Game;
  readonly turns: readonly Turn[];
  /** The turn at the sliders' phase, or else the last one before it. */
  readonly turn: Turn;
  readonly index: number;
  /** The sliders' phase, if the game has no turn in it. */
  readonly elsewhere: Phase | null;
}

/** Each situation remembers its last turn, so a change replays only the turns from there on. */
const playerOf = memoWeak((situation: Situation) =>
  memoLast((text: string, lastCaptureYear: number): Turn => {
    const items = parseTurn(text, situation);
    const orders = items.flatMap(({ order }) => order ?? []);
    const adjudication = adjudicate(situation, orders, { lastCaptureYear });
    const { phase, position } = adjudication;
    return { situation, text, items, orders, adjudication, next: situation.with({ phase, position }) };
  }),
);

const opening = memoLast(
  (variant: Variant, engine: RuleEngine, { phase, position }: Game['start']) =>
    new Situation(variant, engine, phase, fitToVariant(position, variant)),
);

const playOf = memoLast((explored: Situation, saved: Game | null): Play => {
  const { variant, engine, phase, position } = explored;
  const game = saved ?? { start: { phase, position }, turns: [''] };
  const [firstText = '', ...texts] = game.turns;
  let lastCaptureYear = addYears(game.start.phase.year, -1);
  let last = playerOf(opening(variant, engine, game.start))(firstText, lastCaptureYear);
  let turn = last;
  const turns = [last];
  for (const text of texts) {
    if (last.adjudication.captures.length > 0) lastCaptureYear = last.situation.phase.year;
    last = playerOf(last.next)(text, lastCaptureYear);
    turns.push(last);
    if (phaseIndex(last.situation.phase) <= phaseIndex(phase)) turn = last;
  }
  const elsewhere = samePhase(turn.situation.phase, phase) ? null : phase;
  return { game, turns, turn, index: turns.indexOf(turn), elsewhere };
});

/** The game on screen, replayed under the variant and the rules as they are now. */
export function currentPlay(): Play {
  return playOf(currentSituation(), gameHistory().present);
}

function subscribeToPlay(listener: () => void): () => void {
  const stops = [subscribe(listener), useGames.subscribe(listener), useCases.subscribe(listener)];
  return () => stops.forEach((stop) => stop());
}

/** Follows a value that is derived from the sandbox's stores and the view's. */
export function useDerived<Value>(derive: () => Value): Value {
  return useSyncExternalStore(subscribeToPlay, derive);
}

export function usePlay(): Play {
  return useDerived(currentPlay);
}
