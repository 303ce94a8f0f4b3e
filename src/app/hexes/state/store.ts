import { useSyncExternalStore } from 'react';
import { create } from 'zustand';
import type { Marker } from '../../../core/hexes/board.ts';
import type { Brush } from '../../../core/hexes/editing.ts';
import type { Scenario } from '../../../core/hexes/scenario.ts';
import type { HexFields } from '../../../formats/links/hexFields.ts';
import { work } from '../../work/openWork.ts';

/** Null takes a marker away. */
export interface MarkerBrush {
  readonly kind: 'marker';
  readonly marker: Omit<Marker, 'at'> | null;
}

/** What the user is doing with the open board. */
export interface HexChoices {
  readonly tool: HexFields['tool'];
  /** A place in the list of players. */
  readonly player: number;
  readonly guided: boolean;
  /** How many seats fairness is judged for, if not the board's players. */
  readonly seats?: number;
  /** The key of the spot being inspected. */
  readonly selected: string | null;
  /** The key of the edge whose ship is being moved. */
  readonly movingFrom: string | null;
  readonly shading: HexFields['shading'];
  readonly tab: HexFields['tab'];

  readonly brush: Brush | MarkerBrush;
}

export type HexTool = HexChoices['tool'];

/** What is being looked at. The boards themselves are work. */
interface HexState {
  /** A bundled board's name, or one made up for an opened or generated board. */
  readonly currentId: string;
  readonly choices: HexChoices;
  /** The bundled boards as they were shipped. */
  readonly bundled: ReadonlyMap<string, Scenario>;
}

export const FIRST_BOARD = 'base';

export const FIRST_CHOICES: HexChoices = {
  tool: 'initialSettlement',
  player: 0,
  guided: false,
  selected: null,
  movingFrom: null,
  shading: 'legal',
  tab: 'explore',
  brush: { kind: 'terrain', terrain: 'forest' },
};

export const useHexes = create<HexState>(() => ({
  currentId: FIRST_BOARD,
  choices: FIRST_CHOICES,
  bundled: new Map(),
}));

export function choose(change: Partial<HexChoices>): void {
  useHexes.setState(({ choices }) => ({ choices: { ...choices, ...change } }));
}

function subscribe(listener: () => void): () => void {
  const stops = [useHexes.subscribe(listener), work.store.subscribe(listener)];
  return () => stops.forEach((stop) => stop());
}

/** Follows a value that is derived from the view and the work. */
export function useDerived<Value>(derive: () => Value): Value {
  return useSyncExternalStore(subscribe, derive);
}

export function shadingOf({ tab, shading }: HexChoices): HexChoices['shading'] {
  return tab === 'odds' ? 'yield' : shading;
}
