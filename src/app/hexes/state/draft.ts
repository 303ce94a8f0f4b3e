import type { Board } from '../../../core/hexes/board';
import { playDraft, type Draft } from '../../../core/hexes/fairness';
import { createHexEngine, type HexRules, type Scenario } from '../../../core/hexes/scenario';
import { memoLast } from '../../../core/memo';
import type { HexChoices } from './store';

export function isDrafting({ tab, section }: HexChoices): boolean {
  return tab === 'odds' && section === 'fairness';
}

const draftFor = memoLast((board: Board, rules: HexRules, players: readonly string[]) =>
  playDraft(createHexEngine(rules), board, players),
);

/** The pieces on the board play no part. */
export function draftOf({ board, rules, pieces }: Scenario): Draft {
  return draftFor(board, rules, pieces.players);
}
