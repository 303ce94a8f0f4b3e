import type { Edge, Corner, Hex, Side } from './grid.ts';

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
  /** The hex pays on this number too. */
  readonly secondToken?: number;
  /** It has no token on purpose. */
  readonly blank?: boolean;
  /** What an unexplored hex turns out to be, once a route reaches it. */
  readonly hides?: Pick<Tile, 'terrain' | 'token' | 'secondToken' | 'blank'>;
  readonly port?: Port;
  /** Land that is not part of the start area. */
  readonly outsideStart?: boolean;
  /** Stays where it is when the board is shuffled. */
  readonly pinned?: boolean;
  /** Its place in the order in which Pioneers deals tokens. */
  readonly sequence?: number;
}

export interface Region {
  readonly name: string;
  readonly hexes: readonly Hex[];
}

/** Points or a port, for the player who first builds there. */
export interface Marker {
  readonly at: Edge | Corner;
  readonly points?: number;
  readonly port?: PortKind;
}

export const STOCK_KINDS = ['settlement', 'city', 'road', 'ship', 'bridge'] as const;
export type Stock = Readonly<Record<(typeof STOCK_KINDS)[number], number>>;

/** How the set-up differs from the usual one. */
export interface SetUp {
  readonly secondIsCity?: boolean;
  readonly withoutRobber?: boolean;
}

export interface Board {
  readonly title: string;
  readonly description: string;
  readonly tiles: readonly Tile[];
  /** Corners left out of the start area one by one. */
  readonly closedCorners: readonly Corner[];
  /** The comments and settings of a Pioneers file, kept to be written back. */
  readonly pioneersLines: readonly string[];
  /** The points that win. `termsOf` gives this and the next two, whether or not they are written. */
  readonly goal?: number;
  /** Each player's pieces. */
  readonly stock?: Partial<Stock>;
  /** Points for a player's first, second and later new islands. The last repeats. */
  readonly islandBonus?: readonly number[];
  readonly regions?: readonly Region[];
  readonly markers?: readonly Marker[];
  readonly setUp?: SetUp;
}

/** What the hex is made of. Whether the rules treat it as land is for `LogicHexIsLand` to say. */
export function isDry({ terrain }: Tile): boolean {
  return terrain !== 'sea' && terrain !== 'unexplored';
}

/** Of the 36 rolls of two dice, those on which a token pays. A seven moves the robber instead. */
export function pipsOf(token: number | undefined): number {
  return token === undefined || token === 7 ? 0 : 6 - Math.abs(7 - token);
}

export function tokensOn({ token, secondToken }: Pick<Tile, 'token' | 'secondToken'>): number[] {
  return [token, secondToken].filter((each) => each !== undefined);
}

export function pipsOn({ token, secondToken }: Tile): number {
  return pipsOf(token) + pipsOf(secondToken);
}

/** The tile as it is once explored. */
export function uncovered({ hides, ...tile }: Tile): Tile {
  return { ...tile, ...hides };
}

/** The two likeliest tokens, printed in red. */
export function isRed(token: number | undefined): boolean {
  return token === 6 || token === 8;
}

/** The token by which a hex is dealt: its red one, if it has two. */
export function leadTokenOf({ token, secondToken }: Tile): number | undefined {
  return isRed(secondToken) ? secondToken : token;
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

/** A tile with other tokens in place of its own. */
export function withTokensOf({ token, secondToken, blank }: Partial<Tile>, tile: Tile): Tile {
  const { token: _first, secondToken: _second, blank: _blank, ...bare } = tile;
  return { ...bare, ...(token && { token }), ...(secondToken && { secondToken }), ...(blank && { blank }) };
}
