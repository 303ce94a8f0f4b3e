import { memoLast, memoWeak } from '../memo.ts';
import { uncovered, type Board, type Tile } from './board.ts';
import { hexDistance, hexKey, type Edge } from './grid.ts';
import { routesIn, type Pieces } from './pieces.ts';

const hiddenOn = memoWeak(({ tiles }: Board) => tiles.filter(({ hides }) => hides));

/** Positions that have explored the same hexes share a board, and so its layout. */
const withExplored = memoWeak((board: Board) =>
  memoLast((keys: string): Board => {
    const explored = new Set(keys.split(' '));
    // An explored tile keeps `hides`, which tells that it was one.
    return {
      ...board,
      tiles: board.tiles.map((tile) => (explored.has(hexKey(tile.hex)) ? { ...tile, ...tile.hides } : tile)),
    };
  }),
);

/** A route reaches the hexes beside it and the two at its ends. */
function hiddenHexesAt(board: Board, edges: readonly Edge[]): Tile[] {
  return hiddenOn(board).filter(({ hex }) =>
    edges.some((edge) => edge.every((side) => hexDistance(hex, side) <= 1)),
  );
}

export function isExploredFrom(board: Board, edge: Edge): boolean {
  return hiddenHexesAt(board, [edge]).length > 0;
}

/** The board with every hidden hex that a route has reached turned face up. */
export function exploredBoard(board: Board, pieces: Pieces): Board {
  if (hiddenOn(board).length === 0) return board;
  const reached = hiddenHexesAt(
    board,
    [...routesIn(pieces), ...(pieces.visited ?? [])].map(({ edge }) => edge),
  );
  return reached.length === 0 ? board : withExplored(board)(reached.map(({ hex }) => hexKey(hex)).join(' '));
}

/** The board as its designer sees it. */
export const faceUp = memoWeak((board: Board): Board =>
  hiddenOn(board).length === 0 ? board : { ...board, tiles: board.tiles.map(uncovered) },
);
