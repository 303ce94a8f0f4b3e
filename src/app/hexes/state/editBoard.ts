import type { Board } from '../../../core/hexes/board.ts';
import { EditError } from '../../../core/hexes/editing.ts';
import { layoutOf } from '../../../core/hexes/layout.ts';
import { fittedTo } from '../../../core/hexes/pieces.ts';
import { ruleSetsForBoard } from '../../../core/hexes/scenario.ts';
import { withRuleSets } from '../../../core/logic/rules.ts';
import { LIMITS } from '../../../formats/limits.ts';
import { currentScenario, edit } from './boards.ts';
import { showResult } from './pointer.ts';

function checkLimits({ tiles }: Board): void {
  if (tiles.length > LIMITS.hexes)
    throw new EditError(`A board holds ${LIMITS.hexes.toLocaleString('en')} hexes at most.`);
  if (tiles.some(({ hex }) => hex.some((coordinate) => Math.abs(coordinate) > LIMITS.hexCoordinate))) {
    throw new EditError('The board cannot reach any further this way.');
  }
}

/**
 * Changes the board. Pieces left without a spot go,
 * and a rule set comes on when the board first needs it.
 */
export function editBoard(change: (board: Board) => Board, run?: object): void {
  const before = currentScenario()?.board;
  if (!before) return;
  try {
    const board = change(before);
    if (board === before) return;
    checkLimits(board);
    const known = ruleSetsForBoard(before);
    const needed = ruleSetsForBoard(board).filter((id) => !known.includes(id));
    edit(
      ({ pieces, rules }) => ({
        board,
        pieces: fittedTo(pieces, layoutOf(before), layoutOf(board)),
        rules: withRuleSets(rules, needed),
      }),
      run,
    );
  } catch (error) {
    if (!(error instanceof EditError)) throw error;
    showResult({ refused: true, text: error.message });
  }
}
