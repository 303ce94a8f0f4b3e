import { isShuffled, type Board } from '../../../core/hexes/board.ts';
import { EditError } from '../../../core/hexes/editing.ts';
import { layoutOf } from '../../../core/hexes/layout.ts';
import { pieceCount, fittedTo } from '../../../core/hexes/pieces.ts';
import { positionOf } from '../../../core/hexes/position.ts';
import {
  HEX_RULE_SETS,
  createHexEngine,
  ruleSetsForBoard,
  type Scenario,
} from '../../../core/hexes/scenario.ts';
import { strandedPieces } from '../../../core/hexes/stranded.ts';
import { withRuleSets } from '../../../core/logic/rules.ts';
import { counted, listOf } from '../../../core/words.ts';
import { lackedAtSea } from '../../../formats/hexes/pioneersWords.ts';
import { LIMITS } from '../../../formats/limits.ts';
import { notify, tellUndoable } from '../../ui/notices.ts';
import { currentScenario, edit } from './boards.ts';
import { showResult } from './pointer.ts';

function checkLimits({ tiles }: Board): void {
  if (tiles.length > LIMITS.hexes)
    throw new EditError(`A board holds ${LIMITS.hexes.toLocaleString('en')} hexes at most.`);
  if (tiles.some(({ hex }) => hex.some((coordinate) => Math.abs(coordinate) > LIMITS.hexCoordinate))) {
    throw new EditError('The board cannot reach any further this way.');
  }
}

function strandedIn({ board, pieces, rules }: Scenario): number {
  return pieceCount(pieces) > 0
    ? strandedPieces(createHexEngine(rules), positionOf(board, pieces)).length
    : 0;
}

/** What an edit did besides its own job. */
function tellSideEffects(before: Scenario, after: Scenario): void {
  const lost = [
    ...(pieceCount(before.pieces) > pieceCount(after.pieces)
      ? [counted(pieceCount(before.pieces) - pieceCount(after.pieces), 'piece')]
      : []),
    ...(['robber', 'pirate'] as const).flatMap((figure) =>
      before.pieces[figure] && !after.pieces[figure] ? `the ${figure}` : [],
    ),
  ];
  if (lost.length > 0) tellUndoable(`That took ${listOf(lost)} off the board.`);
  const sets = HEX_RULE_SETS.filter(
    ({ id }) => id !== 'stock' && after.rules.ruleSets.includes(id) && !before.rules.ruleSets.includes(id),
  );
  if (sets.length > 0)
    notify('info', `That switched on ${listOf(sets.map(({ title }) => title))}, under Rules → Rule sets.`);
  if (strandedIn(after) > strandedIn(before))
    notify('info', 'That leaves a piece stranded. The Workshop tab lists it under its problems.');
  if (isShuffled(before.board) && !isShuffled(after.board))
    notify(
      'info',
      'Pioneers would have shuffled this board before each game. It now keeps it as you lay it out.',
    );
}

/**
 * Changes the board. Pieces left without a spot go,
 * and a rule set comes on when the board first needs it.
 */
export function editBoard(change: (board: Board) => Board, run?: object): void {
  const was = currentScenario();
  if (!was) return;
  const before = was.board;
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
        // A start area needs Seafarers, which must not bring ships to a Pioneers board that has none.
        rules: withRuleSets(rules, [
          ...needed,
          ...(needed.includes('seafarers') &&
          !rules.ruleSets.includes('seafarers') &&
          board.pioneersLines.length > 0
            ? lackedAtSea(board.pioneersLines)
            : []),
        ]),
      }),
      run,
    );
    tellSideEffects(was, currentScenario() ?? was);
  } catch (error) {
    if (!(error instanceof EditError)) throw error;
    showResult({ refused: true, text: error.message });
  }
}
