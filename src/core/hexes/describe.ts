import { counted, listOf } from '../words.ts';
import { tokensOn, type Marker, type PortKind, type Tile } from './board.ts';
import type { Spot } from './layout.ts';
import type { Piece } from './position.ts';

/** "forest 6", "desert". */
export function describeTile(tile: Tile): string {
  return `${tile.terrain} ${tokensOn(tile).join('/')}`.trim();
}

/** "3:1 port", "2:1 ore port". */
export function describePort(kind: PortKind): string {
  return kind === 'any' ? '3:1 port' : `2:1 ${kind} port`;
}

/** As players call it: "forest 6, field 9 and sea". */
export function describeSpot(spot: Spot): string {
  return listOf([...new Set(spot.hexes.map(({ tile }) => describeTile(tile)))]);
}

/** "1 corner", "3 legal hexes". */
export function countedSpots(count: number, kind: Spot['kind'], adjective?: string): string {
  const one = adjective ? `${adjective} ${kind}` : kind;
  return counted(count, one, kind === 'hex' ? `${one}es` : undefined);
}

/** "Red's settlement". */
export function describePiece(piece: Piece | undefined): string {
  return piece ? `${piece.player}'s ${piece.kind}` : 'Nothing';
}

/** "2 points", "a 3:1 port". */
export function describeMarker({ points, port }: Omit<Marker, 'at'>): string {
  return listOf([
    ...(points ? [counted(points, 'point')] : []),
    ...(port ? [`a ${describePort(port)}`] : []),
  ]);
}
