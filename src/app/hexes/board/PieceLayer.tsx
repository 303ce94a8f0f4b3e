import { memo, type ReactNode } from 'react';
import { type EdgeSpot, type Spot, spotAt } from '../../../core/hexes/layout.ts';
import type { PieceKind } from '../../../core/hexes/pieces.ts';
import { bar, pointOf, translate } from '../art/geometry.ts';
import { liveryOf } from '../art/palette.ts';
import { PieceArt } from '../art/PieceArt.tsx';
import { Shapes } from '../art/Shapes.tsx';
import { longestRoads, type Table } from '../state/table.ts';

export const ROUTE_GLOW = { fill: '#ffe14d', stroke: '#6b4e00', strokeWidth: 1.2, strokeDasharray: '3 2' };

interface Props {
  readonly kind: PieceKind;
  readonly spot: Spot;
  readonly player: string;
  readonly players: readonly string[];
  readonly faint?: boolean;
}

function angleOf({ corners }: EdgeSpot): number {
  const [from, to] = [pointOf(corners[0]), pointOf(corners[1])];
  return (Math.atan((to.y - from.y) / (to.x - from.x)) * 180) / Math.PI;
}

export const PlacedPiece = memo(function PlacedPiece({
  kind,
  spot,
  player,
  players,
  faint,
}: Props): ReactNode {
  const { x, y } = pointOf(spot);
  // A figure stands beside a token or a port's sign, not on it.
  const aside = spot.kind === 'hex' && (spot.tile.token ?? spot.tile.port) ? 31 : 0;
  const angle = kind === 'road' && spot.kind === 'edge' ? angleOf(spot) : 0;
  return (
    <g
      transform={`${translate({ x: x - aside, y })} scale(${spot.kind === 'corner' ? 1.15 : 1})`}
      opacity={faint ? 0.65 : undefined}
      data-piece={faint ? undefined : kind}
    >
      <PieceArt kind={kind} livery={liveryOf(players, player)} angle={angle} />
    </g>
  );
});

export function PieceLayer({ table }: { readonly table: Table }): ReactNode {
  const { pieceAt, pieces, layout } = table.position;
  const { players } = pieces;
  const longest = [...longestRoads(table).values()].flatMap(({ edges }) => (edges.length > 1 ? edges : []));
  return (
    <g pointerEvents="none" aria-hidden>
      <Shapes at={longest} shape={(edge) => bar(edge, 52, 11)} {...ROUTE_GLOW} data-longest-road />
      {[...pieceAt.values()].map((piece) => (
        <PlacedPiece
          key={piece.spot.key}
          {...piece}
          players={players}
          faint={piece.spot === table.asker.from}
        />
      ))}
      {(['robber', 'pirate'] as const).map((kind) => {
        const spot = pieces[kind] && spotAt(layout, [pieces[kind]]);
        return spot && <PlacedPiece key={kind} kind={kind} spot={spot} player="" players={players} />;
      })}
    </g>
  );
}
