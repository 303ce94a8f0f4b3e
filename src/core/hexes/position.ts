import { memoLast } from '../memo.ts';
import type { Board } from './board.ts';
import { exploredBoard } from './exploring.ts';
import type { Hex } from './grid.ts';
import {
  layoutOf,
  spotAt,
  type CornerSpot,
  type EdgeSpot,
  type HexSpot,
  type Layout,
  type Spot,
} from './layout.ts';
import type { OwnedKind, Pieces } from './pieces.ts';

export interface Piece {
  readonly kind: OwnedKind;
  readonly player: string;
  readonly spot: Spot;
}

/** A board with its pieces, indexed once for all the questions asked of it. */
export interface HexPosition {
  readonly layout: Layout;
  readonly pieces: Pieces;
  readonly pieceAt: ReadonlyMap<Spot, Piece>;
  /** The building that each player placed last. */
  readonly latest: ReadonlyMap<string, Piece>;
}

/** May this player put a piece on this spot? */
export interface SpotQuestion<Where extends Spot = Spot> {
  readonly position: HexPosition;
  readonly player: string;
  readonly spot: Where;
  /** Where the piece comes from, if it is being moved. */
  readonly from?: EdgeSpot;
}

export type CornerQuestion = SpotQuestion<CornerSpot>;
export type EdgeQuestion = SpotQuestion<EdgeSpot>;
export type HexQuestion = SpotQuestion<HexSpot>;

export function positionOf(board: Board, pieces: Pieces): HexPosition {
  const layout = layoutOf(exploredBoard(board, pieces));
  const pieceAt = new Map<Spot, Piece>();
  const latest = new Map<string, Piece>();
  const put = (kind: OwnedKind, player: string, hexes: readonly Hex[]): void => {
    const spot = spotAt(layout, hexes);
    if (!spot) return;
    const piece = { kind, player, spot };
    pieceAt.set(spot, piece);
    if (isBuilding(piece)) latest.set(player, piece);
  };
  for (const { edge, player } of pieces.roads) put('road', player, edge);
  for (const { edge, player } of pieces.ships) put('ship', player, edge);
  for (const { edge, player } of pieces.bridges ?? []) put('bridge', player, edge);
  for (const { corner, player, kind } of pieces.buildings) put(kind, player, corner);
  for (const { corner, player } of pieces.knights) put('knight', player, corner);
  return { layout, pieces, pieceAt, latest };
}

/** A click scores a position and then shows it, and the longest road should be searched for once. */
export const latestPosition = memoLast(positionOf);

export function isBuilding(piece: Piece | undefined): boolean {
  return piece?.kind === 'settlement' || piece?.kind === 'city';
}

export function owns({ position, player }: SpotQuestion, kind: OwnedKind | 'building', spot: Spot): boolean {
  const piece = position.pieceAt.get(spot);
  return piece?.player === player && (kind === 'building' ? isBuilding(piece) : piece.kind === kind);
}
