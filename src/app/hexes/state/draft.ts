import type { Board } from '../../../core/hexes/board.ts';
import { playDraft, type Draft } from '../../../core/hexes/fairness.ts';
import { withPlayerCount } from '../../../core/hexes/pieces.ts';
import { createHexEngine, type HexRules, type Scenario } from '../../../core/hexes/scenario.ts';
import { memoLast } from '../../../core/memo.ts';
import { useHexes, type HexChoices } from './store.ts';

export function isDrafting({ tab }: HexChoices): boolean {
  return tab === 'fairness';
}

const seatedAt = memoLast((scenario: Scenario, seats: number | undefined): Scenario =>
  seats ? { ...scenario, pieces: withPlayerCount(scenario.pieces, seats) } : scenario,
);

/** The board with as many players as fairness is judged for. Its own players and pieces stay as they are. */
export function useSeated(scenario: Scenario): Scenario {
  return seatedAt(
    scenario,
    useHexes(({ choices }) => choices.seats),
  );
}

const draftFor = memoLast((board: Board, rules: HexRules, players: readonly string[]) =>
  playDraft(createHexEngine(rules), board, players),
);

/** The pieces on the board play no part. */
export function draftOf({ board, rules, pieces }: Scenario): Draft {
  return draftFor(board, rules, pieces.players);
}
