import { create } from 'zustand';
import { type BoardKind, splitAddress } from '../../formats/links/address.ts';

/** The board on screen. The address follows it, and it the address: see src/app/sharing. */
export const useRoute = create<{ board: BoardKind }>(() => ({ board: splitAddress(location.hash).board }));

export function currentBoard(): BoardKind {
  return useRoute.getState().board;
}

export function showBoard(board: BoardKind): void {
  useRoute.setState({ board });
}

export function useBoard(): BoardKind {
  return useRoute(({ board }) => board);
}
