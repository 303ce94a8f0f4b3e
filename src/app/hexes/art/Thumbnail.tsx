import { memo, type ReactNode } from 'react';
import { TERRAINS, type Board } from '../../../core/hexes/board.ts';
import { layoutOf } from '../../../core/hexes/layout.ts';
import { centreOf, hexagon, moveTo, viewBoxOf } from './geometry.ts';
import { Ground } from './Ground.tsx';
import { TERRAIN_COLOURS } from './palette.ts';
import { Markers } from './ScenarioArt.tsx';

/** On a larger board the artwork would be too small to see. */
const MOST_DRAWN = 150;

export const Thumbnail = memo(function Thumbnail({ board }: { readonly board: Board }): ReactNode {
  return (
    <svg viewBox={viewBoxOf(board, 30)} aria-hidden>
      {board.tiles.length <= MOST_DRAWN ? (
        <>
          <Ground layout={layoutOf(board)} />
          <Markers markers={board.markers} />
        </>
      ) : (
        TERRAINS.map((terrain) => {
          const hexes = board.tiles.filter((tile) => tile.terrain === terrain);
          const d = hexes.map(({ hex }) => moveTo(centreOf(hex)) + hexagon()).join('');
          return <path key={terrain} d={d} fill={TERRAIN_COLOURS[terrain]} />;
        })
      )}
    </svg>
  );
});
