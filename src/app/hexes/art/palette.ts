import type { PortKind, Terrain } from '../../../core/hexes/board.ts';
import { PLAYER_NAMES } from '../../../core/hexes/pieces.ts';

// The board is a printed object: its colours are the same in both themes.

export const INK = '#2b2118';
export const CREAM = '#fbf3dc';
export const SAND = '#ecd9a6';
export const GO = '#12733f';
export const STOP = '#b3261e';
export const DISPLAY_FONT = "'Source Serif 4 Variable', Georgia, serif";

export const TERRAIN_COLOURS: Readonly<Record<Terrain, string>> = {
  forest: '#2f6b41',
  pasture: '#9cc75c',
  field: '#eebf45',
  hills: '#c8683c',
  mountains: '#8591a0',
  gold: '#5e4630',
  desert: '#eedcae',
  sea: '#2d7ba3',
  unexplored: '#aebdc7',
};

export const PORT_COLOURS: Readonly<Record<PortKind, string>> = {
  any: '#2d7ba3',
  lumber: TERRAIN_COLOURS.forest,
  wool: '#86b548',
  grain: '#dfa92a',
  brick: TERRAIN_COLOURS.hills,
  ore: '#6d7989',
  gold: '#9a7415',
};

export interface Livery {
  readonly fill: string;
  readonly shade: string;
  readonly text: string;
  /** Printed on every piece, so that colour is not the only sign of its owner. */
  readonly letter: string;
}

const RED = { fill: '#d2322b', shade: '#962019', text: '#fff' };

/** In the order of `PLAYER_NAMES`. */
const PAINTS = [
  RED,
  { fill: '#2459c9', shade: '#173c8c', text: '#fff' },
  { fill: '#fafaf5', shade: '#c5c3b8', text: INK },
  { fill: '#f79321', shade: '#c46a08', text: INK },
  { fill: '#1c8437', shade: '#115a24', text: '#fff' },
  { fill: '#8146c4', shade: '#582b8c', text: '#fff' },
  { fill: '#3fd0c9', shade: '#209892', text: INK },
  { fill: '#f9a3c8', shade: '#d06d9a', text: INK },
];

/** A player named after a colour gets it. The others share out the rest. */
export function liveryOf(players: readonly string[], player: string): Livery {
  const named = (name: string): number =>
    PLAYER_NAMES.findIndex((known) => known.toLowerCase() === name.toLowerCase());
  const spare = PAINTS.filter((_, index) => !players.some((name) => named(name) === index));
  const paint =
    PAINTS[named(player)] ?? spare[players.filter((name) => named(name) < 0).indexOf(player)] ?? RED;
  const initial = (name: string): string => name.charAt(0).toUpperCase();
  const ambiguous = players.some((other) => other !== player && initial(other) === initial(player));
  return { ...paint, letter: ambiguous ? String(players.indexOf(player) + 1) : initial(player) };
}
