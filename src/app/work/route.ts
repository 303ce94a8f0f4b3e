import { create } from 'zustand';
import type { BoardKind } from '../../formats/links/address.ts';
import type { MissingPack } from './BoardModule.ts';

/** A link that waits for a pack. */
export interface Waiting {
  readonly missing: MissingPack;
  readonly retry: (anyVersion: boolean) => Promise<void>;
}

export interface Route {
  /** The board on screen. The address follows it, and it the address. */
  readonly board: BoardKind;
  readonly waiting: Waiting | null;
  /** Something new is to be begun on the board, once that has loaded. */
  readonly beginning: boolean;
}

export const useRoute = create<Route>(() => ({ board: 'provinces', waiting: null, beginning: false }));

export function showBoard(board: BoardKind): void {
  useRoute.setState({ board });
}

export function beginOn(board: BoardKind): void {
  useRoute.setState({ board, beginning: true });
}
