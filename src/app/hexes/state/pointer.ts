import { create } from 'zustand';
import type { Board } from '../../../core/hexes/board.ts';
import type { HouseRule } from '../../../core/hexes/house/houseRule.ts';

/** How the last click on the board went. */
export interface Result {
  readonly refused: boolean;
  readonly text: string;
}

interface Pointer {
  /** The key of the spot under the pointer or the keyboard's cursor. */
  readonly spot: string | null;
  /** The name of the chain member under the pointer. */
  readonly member: string | null;
  /** The seat under the pointer, in the chart of fairness. */
  readonly seat: number | null;
  /** The message of the problem that is shown on the board. */
  readonly fault: string | null;
  readonly result: Result | null;
  /** The board as a brush last left it. */
  readonly brushed: Board | null;
  /** The house rules as they would be with the one in the form. */
  readonly drafted: readonly HouseRule[] | null;
  /** A point to pan to. */
  readonly reveal: { readonly x: number; readonly y: number } | null;
}

/** What lasts only a moment. It is never saved, and moving the pointer renders nothing else. */
export const usePointer = create<Pointer>(() => ({
  spot: null,
  member: null,
  seat: null,
  fault: null,
  result: null,
  brushed: null,
  drafted: null,
  reveal: null,
}));

export function pointAt(spot: string | null): void {
  if (spot !== usePointer.getState().spot) usePointer.setState({ spot });
}

export function showResult(result: Result | null): void {
  usePointer.setState({ result });
}
