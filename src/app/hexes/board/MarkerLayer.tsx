import type { KeyboardEvent, MouseEvent, ReactNode } from 'react';
import type { Box } from '../../../core/geometry/points.ts';
import { describeSpot } from '../../../core/hexes/describe.ts';
import { withMarker } from '../../../core/hexes/editing.ts';
import type { Spot } from '../../../core/hexes/layout.ts';
import { pointOfEvent } from '../../ui/pointOfEvent.ts';
import { disc, pointOf, moveTo } from '../art/geometry.ts';
import { FogRings } from '../art/ScenarioArt.tsx';
import { editBoard } from '../state/editBoard.ts';
import { pointAt, showResult, usePointer } from '../state/pointer.ts';
import type { MarkerBrush } from '../state/store.ts';
import type { Table } from '../state/table.ts';
import { arrowCost, ARROWS, cheapest, spotNear } from './aim.ts';
import { PieceLayer } from './PieceLayer.tsx';
import { Ring } from './Ring.tsx';

/** The board in the editor while the brush is a marker, which goes on an edge or a corner. */
export function MarkerLayer({
  table,
  box,
  brush,
}: {
  readonly table: Table;
  readonly box: Box;
  readonly brush: MarkerBrush;
}): ReactNode {
  const { layout } = table.position;
  const pointed = layout.byKey.get(usePointer((state) => state.spot) ?? '');
  const aimedAt = (event: MouseEvent<SVGGElement>): Spot | undefined =>
    spotNear(layout, pointOfEvent(event, box), ({ kind }) => kind !== 'hex');
  const mark = (spot: Spot | undefined): void => {
    if (spot && spot.kind !== 'hex') editBoard((board) => withMarker(board, spot.at, brush.marker));
    else showResult({ refused: true, text: 'A marker goes on an edge or a corner.' });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (event.altKey || (!arrow && event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    if (pointed && !arrow) return mark(pointed);
    const spots = [...layout.corners, ...layout.edges];
    const next =
      pointed && arrow
        ? cheapest(spots, (spot) => arrowCost(pointOf(pointed), pointOf(spot), arrow))
        : (layout.landCorners[layout.landCorners.length >> 1] ?? layout.corners[0]);
    if (next)
      usePointer.setState({
        spot: next.key,
        reveal: pointOf(next),
        result: { refused: false, text: `The ${next.kind} at ${describeSpot(next)}.` },
      });
  };
  return (
    <g
      className="hex-hands painting"
      role="application"
      aria-label="Edges and corners. Arrow keys move. Enter sets the marker."
      tabIndex={0}
      onClick={(event) => mark(aimedAt(event))}
      onPointerMove={(event) => pointAt(aimedAt(event)?.key ?? null)}
      onPointerLeave={() => pointAt(null)}
      onKeyDown={onKeyDown}
    >
      <rect {...box} fill="transparent" />
      <g pointerEvents="none" aria-hidden>
        <FogRings board={table.scenario.board} />
        <PieceLayer table={table} />
        {pointed && <Ring d={moveTo(pointOf(pointed)) + disc(18)} />}
      </g>
    </g>
  );
}
