import { useMemo, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import type { Box } from '../../../core/geometry/points.ts';
import { describeTile } from '../../../core/hexes/describe.ts';
import { hexesAround, hexKey, type Hex } from '../../../core/hexes/grid.ts';
import { pointOfEvent } from '../../ui/pointOfEvent.ts';
import { centreOf, hexAt } from '../art/geometry.ts';
import { FogRings } from '../art/ScenarioArt.tsx';
import { pointAt, usePointer } from '../state/pointer.ts';
import type { Table } from '../state/table.ts';
import { arrowCost, ARROWS, cheapest } from './aim.ts';
import { outlines } from './marks.ts';
import { StartArea } from './Overlays.tsx';
import { PieceLayer } from './PieceLayer.tsx';
import { Ring } from './Ring.tsx';
import { brushOver, useStroke } from './useStroke.ts';

/** A larger board takes too long to lay out and draw for each hex that the brush crosses. */
const MOST_HEXES_LIVE = 400;

interface Props {
  readonly table: Table;
  readonly box: Box;
  /** Told when a drag starts and ends, so that the view can hold still while the board grows. */
  readonly onStroke: (under: boolean) => void;
}

function BrushCursor({ hexes }: { readonly hexes: ReadonlyMap<string, Hex> }): ReactNode {
  const hex = hexes.get(usePointer((state) => state.spot) ?? '');
  return hex && <Ring d={outlines([hex], 0.95)} />;
}

/** The board in the editor. A drag paints many hexes as one step. */
export function PaintLayer({ table, box, onStroke }: Props): ReactNode {
  const { layout } = table.position;
  const { room, paintable } = useMemo(() => {
    const present = layout.hexes.map(({ at }) => at);
    const around = hexesAround(present);
    return {
      room: outlines(around, 0.8),
      paintable: new Map([...present, ...around].map((hex) => [hexKey(hex), hex])),
    };
  }, [layout]);
  const stroke = useStroke((hex) => paintable.has(hexKey(hex)), layout.hexes.length <= MOST_HEXES_LIVE);

  const onPointer = (event: PointerEvent<SVGGElement>): void => {
    const hex = hexAt(pointOfEvent(event, box));
    pointAt(hexKey(hex));
    stroke.reach(hex);
  };
  const onPointerDown = (event: PointerEvent<SVGGElement>): void => {
    // A second finger means a pinch.
    if (!event.isPrimary || event.button !== 0) return stroke.abandon();
    stroke.begin();
    event.currentTarget.setPointerCapture(event.pointerId);
    onStroke(true);
    if (event.pointerType !== 'touch') onPointer(event);
  };
  const endStroke = (): void => {
    stroke.end();
    onStroke(false);
  };
  const focusOn = (hex: Hex | undefined): void => {
    if (!hex) return;
    const spot = layout.byKey.get(hexKey(hex));
    const text = `Hex ${hexKey(hex)}: ${spot?.kind === 'hex' ? describeTile(spot.tile) : 'off the board'}.`;
    usePointer.setState({ spot: hexKey(hex), reveal: centreOf(hex), result: { refused: false, text } });
  };
  const pointed = (): Hex | undefined => paintable.get(usePointer.getState().spot ?? '');
  const middle = layout.hexes[layout.hexes.length >> 1]?.at;
  const onKeyDown = (event: KeyboardEvent): void => {
    const [hex, arrow] = [pointed(), ARROWS[event.key]];
    if (event.altKey || (!arrow && event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    if (!hex) focusOn(middle);
    else if (!arrow) brushOver([hex]);
    else
      focusOn(cheapest([...paintable.values()], (next) => arrowCost(centreOf(hex), centreOf(next), arrow)));
  };

  return (
    <g
      className="hex-hands painting"
      role="application"
      aria-label="Hexes. Arrow keys move. Enter paints."
      tabIndex={0}
      onPointerDown={onPointerDown}
      onPointerMove={onPointer}
      onPointerUp={onPointer}
      onLostPointerCapture={(event) => event.target === event.currentTarget && endStroke()}
      onPointerLeave={() => pointAt(null)}
      onKeyDown={onKeyDown}
      onFocus={(event) => event.currentTarget.matches(':focus-visible') && focusOn(pointed() ?? middle)}
    >
      <rect {...box} fill="transparent" />
      <g pointerEvents="none" aria-hidden>
        <path className="hex-room" d={room} />
        <path className="hex-trail" d={outlines(stroke.trail, 0.95)} />
        <StartArea layout={layout} />
        <FogRings board={table.scenario.board} />
        <PieceLayer table={table} />
        <BrushCursor hexes={paintable} />
      </g>
    </g>
  );
}
