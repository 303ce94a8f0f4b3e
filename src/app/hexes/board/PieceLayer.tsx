import { memo, type ReactNode } from 'react';
import { spotAt, type EdgeSpot, type Spot } from '../../../core/hexes/layout.ts';
import { OWNED_KINDS, type OwnedKind, type PieceKind } from '../../../core/hexes/pieces.ts';
import type { HexPosition } from '../../../core/hexes/position.ts';
import { takerOf } from '../../../core/hexes/score.ts';
import { bar, cross, disc, hexagon, moveTo, pointOf, translate } from '../art/geometry.ts';
import { INK, liveryOf } from '../art/palette.ts';
import { PieceArt } from '../art/PieceArt.tsx';
import { Markers } from '../art/ScenarioArt.tsx';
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
  const angle = (kind === 'road' || kind === 'bridge') && spot.kind === 'edge' ? angleOf(spot) : 0;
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

/** Past this many, pieces are plain marks in their players' colours, a few shapes for them all. */
const MOST_DRAWN = 2000;

const PLAIN: Readonly<Record<OwnedKind, (spot: Spot) => string>> = {
  settlement: () => disc(10),
  city: () => hexagon(0.26),
  knight: () => cross(7, 5),
  road: (spot) => (spot.kind === 'edge' ? bar(spot, 38, 5) : ''),
  bridge: (spot) => (spot.kind === 'edge' ? bar(spot, 30, 7) : ''),
  ship: () => 'm0-12 11 20h-22z',
};

/** Marks are drawn in runs, so that a new piece redraws only the last. */
const RUN = 1000;

const PlainRun = memo(
  function PlainRun({
    spots,
    kind,
    fill,
  }: {
    spots: readonly Spot[];
    kind: OwnedKind;
    fill: string;
  }): ReactNode {
    return (
      <path
        d={spots.map((spot) => moveTo(pointOf(spot)) + PLAIN[kind](spot)).join('')}
        fill={fill}
        stroke={INK}
      />
    );
  },
  (a, b) =>
    a.fill === b.fill &&
    a.spots.length === b.spots.length &&
    a.spots.every((spot, at) => spot === b.spots[at]),
);

function PlainPieces({ position: { pieceAt, pieces } }: { readonly position: HexPosition }): ReactNode {
  const all = [...pieceAt.values()];
  return pieces.players.flatMap((player) =>
    OWNED_KINDS.toReversed().flatMap((kind) => {
      const spots = all
        .filter((piece) => piece.kind === kind && piece.player === player)
        .map(({ spot }) => spot);
      return Array.from({ length: Math.ceil(spots.length / RUN) }, (_, run) => (
        <PlainRun
          key={`${player} ${kind} ${run}`}
          spots={spots.slice(run * RUN, (run + 1) * RUN)}
          kind={kind}
          fill={liveryOf(pieces.players, player).fill}
        />
      ));
    }),
  );
}

/** `children` lie over the longest roads' glow, and under the pieces. */
export function PieceLayer({
  table,
  children,
}: {
  readonly table: Table;
  readonly children?: ReactNode;
}): ReactNode {
  const { pieceAt, pieces, layout } = table.position;
  const { players } = pieces;
  const longest = [...longestRoads(table).values()].flatMap(({ edges }) => (edges.length > 1 ? edges : []));
  return (
    <g pointerEvents="none" aria-hidden>
      <Markers
        markers={layout.board.markers?.filter((marker) => takerOf(table.position, marker) === undefined)}
      />
      <Shapes at={longest} shape={(edge) => bar(edge, 52, 11)} {...ROUTE_GLOW} data-longest-road />
      {children}
      {pieceAt.size > MOST_DRAWN && <PlainPieces position={table.position} />}
      {(pieceAt.size > MOST_DRAWN ? [] : [...pieceAt.values()]).map((piece) => (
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
