import type { Corner, Hex, Side } from './grid.ts';

export const RESOURCES = ['lumber', 'wool', 'grain', 'brick', 'ore', 'gold'] as const;
export type Resource = (typeof RESOURCES)[number];

export const TERRAINS = [
  'forest',
  'pasture',
  'field',
  'hills',
  'mountains',
  'gold',
  'desert',
  'sea',
  'unexplored',
] as const;
export type Terrain = (typeof TERRAINS)[number];

export const RESOURCE_OF: Readonly<Partial<Record<Terrain, Resource>>> = {
  forest: 'lumber',
  pasture: 'wool',
  field: 'grain',
  hills: 'brick',
  mountains: 'ore',
  gold: 'gold',
};

/** `any` trades at 3:1; the others trade their resource at 2:1. */
export const PORT_KINDS = ['any', ...RESOURCES] as const;
export type PortKind = (typeof PORT_KINDS)[number];

export const TOKENS = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12] as const;

export interface Port {
  readonly kind: PortKind;
  /** It serves the two corners of this side. */
  readonly facing: Side;
}

export interface Tile {
  readonly hex: Hex;
  readonly terrain: Terrain;
  readonly token?: number;
  readonly port?: Port;
  /** Land that is not part of the start area. */
  readonly outsideStart?: boolean;
  /** Stays where it is when the board is shuffled. */
  readonly pinned?: boolean;
  /** Its place in the order in which Pioneers deals tokens. */
  readonly sequence?: number;
}

export interface Board {
  readonly title: string;
  readonly description: string;
  readonly tiles: readonly Tile[];
  /** Corners left out of the start area one by one. */
  readonly closedCorners: readonly Corner[];
  /** The comments and settings of a Pioneers file, kept to be written back. */
  readonly pioneersLines: readonly string[];
}

/** What the hex is made of. Whether the rules treat it as land is for `LogicHexIsLand` to say. */
export function isDry({ terrain }: Tile): boolean {
  return terrain !== 'sea' && terrain !== 'unexplored';
}

/** Of the 36 rolls of two dice, those on which a token pays. A seven moves the robber instead. */
export function pipsOf(token: number | undefined): number {
  return token === undefined || token === 7 ? 0 : 6 - Math.abs(7 - token);
}

/** The two likeliest tokens, printed in red. */
export function isRed(token: number | undefined): boolean {
  return token === 6 || token === 8;
}

export function hasStartArea({ tiles, closedCorners }: Board): boolean {
  return closedCorners.length > 0 || tiles.some((tile) => tile.outsideStart);
}

/** Whether Pioneers deals the board afresh before each game. */
export function isShuffled({ pioneersLines }: Board): boolean {
  return pioneersLines.includes(SHUFFLED);
}

/** The board to be played as it lies. */
export function asLaidOut(board: Board): Board {
  return isShuffled(board)
    ? { ...board, pioneersLines: board.pioneersLines.filter((line) => line !== SHUFFLED) }
    : board;
}

const SHUFFLED = 'random-terrain';
