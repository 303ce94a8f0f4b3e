import type { BoardItem } from '../../../formats/saved/item.ts';
import { isAsShipped, removeBoard } from '../../hexes/state/shelf.ts';
import { useHexes } from '../../hexes/state/store.ts';
import { keep } from '../saver.ts';
import type { Shelf } from '../shelf.ts';

const boards: Shelf<BoardItem> = {
  kind: 'board',
  stores: [useHexes],
  entries: () =>
    useHexes
      .getState()
      .boards.filter((board) => !isAsShipped(board))
      .map(({ id, scenario }) => ({
        id,
        sources: [scenario],
        item: () => ({ kind: 'board', id, scenario }),
      })),
  put(id, item) {
    if (!item) return removeBoard(id);
    useHexes.setState((state) => ({
      boards: [...state.boards.filter((board) => board.id !== id), { id, scenario: item.scenario }],
      steps: new Map([...state.steps].filter(([key]) => key !== id)),
    }));
  },
};

keep(boards);
