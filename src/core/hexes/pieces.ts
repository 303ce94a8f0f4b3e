import { type Corner, type Edge, type Hex, hexKey, keyOf, compareHexes } from './grid.ts';
import { type Layout, type Spot, spotAt, touchesDryLand } from './layout.ts';

export const PLAYER_NAMES = ['Red', 'Blue', 'White', 'Orange', 'Green', 'Violet', 'Teal', 'Pink'] as const;
export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = PLAYER_NAMES.length;

export const OWNED_KINDS = ['settlement', 'city', 'road', 'ship', 'knight', 'bridge'] as const;
export type OwnedKind = (typeof OWNED_KINDS)[number];
export type PieceKind = OwnedKind | 'robber' | 'pirate';

export interface OnCorner {
  readonly corner: Corner;
  readonly player: string;
}

export interface OnEdge {
  readonly edge: Edge;
  readonly player: string;
}

export interface Building extends OnCorner {
  readonly kind: 'settlement' | 'city';
}

/** What stands on a board, as plain data. Each list is in the order of placing. */
export interface Pieces {
  readonly players: readonly string[];
  readonly buildings: readonly Building[];
  readonly roads: readonly OnEdge[];
  readonly ships: readonly OnEdge[];
  readonly knights: readonly OnCorner[];
  readonly bridges?: readonly OnEdge[];
  /** Where ships stood before they moved on, if they took a marker or explored a hex there. */
  readonly visited?: readonly OnEdge[];
  /** Who has the longest road, and so keeps it on a tie. */
  readonly longestRoad?: string;
  readonly robber: Hex | null;
  readonly pirate: Hex | null;
}

export function noPieces(players: readonly string[]): Pieces {
  return { players, buildings: [], roads: [], ships: [], knights: [], robber: null, pirate: null };
}

/** Takes the players' pieces off. The robber and the pirate belong to nobody, and stay. */
export function cleared({ players, robber, pirate }: Pieces): Pieces {
  return { ...noPieces(players), robber, pirate };
}

/** Puts a piece down without asking any rule. What stood there is replaced. */
export function withPiece(pieces: Pieces, kind: PieceKind, player: string, spot: Spot): Pieces {
  if (spot.kind === 'hex') return { ...pieces, [kind === 'pirate' ? 'pirate' : 'robber']: spot.at };
  const rest = withoutPiece(pieces, spot);
  if (spot.kind === 'edge') {
    const list = kind === 'ship' ? 'ships' : kind === 'bridge' ? 'bridges' : 'roads';
    return { ...rest, [list]: [...(rest[list] ?? []), { edge: spot.at, player }] };
  }
  if (kind === 'knight') return { ...rest, knights: [...rest.knights, { corner: spot.at, player }] };
  // A city keeps its settlement's place in the order.
  const index = pieces.buildings.findIndex(({ corner }) => keyOf(corner) === spot.key);
  const building: Building = { corner: spot.at, player, kind: kind === 'city' ? 'city' : 'settlement' };
  return { ...rest, buildings: rest.buildings.toSpliced(index < 0 ? Infinity : index, 0, building) };
}

export function withoutPiece(pieces: Pieces, spot: Spot): Pieces {
  const own = spot.kind === 'hex' ? [spot.at] : spot.at;
  const isHere = (hexes: readonly Hex[]): boolean =>
    hexes.length === own.length && hexes.every((hex) => own.some((other) => compareHexes(hex, other) === 0));
  const { visited } = pieces;
  return { ...keeping(pieces, (hexes) => !isHere(hexes)), ...(visited && { visited }) };
}

/** Drops the pieces whose spots are no longer on the board, and a robber or pirate whose hex has flooded or dried. */
export function fittedTo(pieces: Pieces, before: Layout, after: Layout): Pieces {
  const isDryIn = (layout: Layout, hex: Hex): boolean | undefined => {
    const spot = spotAt(layout, [hex]);
    return spot && touchesDryLand(spot);
  };
  const staying = (hex: Hex | null): Hex | null =>
    hex && isDryIn(before, hex) === isDryIn(after, hex) ? hex : null;
  const kept = keeping(pieces, (hexes) => spotAt(after, hexes) !== undefined);
  return { ...kept, robber: staying(kept.robber), pirate: staying(kept.pirate) };
}

/** Adds players, or takes the last ones away with their pieces. */
export function withPlayerCount(pieces: Pieces, count: number): Pieces {
  const taken = new Set(pieces.players.map((name) => name.toLowerCase()));
  const free = PLAYER_NAMES.filter((name) => !taken.has(name.toLowerCase()));
  const players = [...pieces.players, ...free].slice(0, count);
  return { ...keeping(pieces, (_, player) => player === undefined || players.includes(player)), players };
}

export function standsOn(piece: Hex | null, spot: Spot): boolean {
  return piece !== null && spot.hexes.some(({ key }) => key === hexKey(piece));
}

/** Roads, ships and bridges. */
export function routesIn({ roads, ships, bridges = [] }: Pieces): OnEdge[] {
  return [...roads, ...ships, ...bridges];
}

export function pieceCount(pieces: Pieces): number {
  return pieces.buildings.length + pieces.knights.length + routesIn(pieces).length;
}

function keeping(pieces: Pieces, keep: (hexes: readonly Hex[], player?: string) => boolean): Pieces {
  const { longestRoad } = pieces;
  const [bridges, visited] = [pieces.bridges, pieces.visited].map((list) =>
    list?.filter(({ edge, player }) => keep(edge, player)),
  );
  return {
    ...(bridges?.length && { bridges }),
    ...(visited?.length && { visited }),
    ...(longestRoad && { longestRoad }),
    players: pieces.players,
    buildings: pieces.buildings.filter(({ corner, player }) => keep(corner, player)),
    roads: pieces.roads.filter(({ edge, player }) => keep(edge, player)),
    ships: pieces.ships.filter(({ edge, player }) => keep(edge, player)),
    knights: pieces.knights.filter(({ corner, player }) => keep(corner, player)),
    robber: pieces.robber && keep([pieces.robber]) ? pieces.robber : null,
    pirate: pieces.pirate && keep([pieces.pirate]) ? pieces.pirate : null,
  };
}
