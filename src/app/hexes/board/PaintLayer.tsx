import { type KeyboardEvent, type PointerEvent, type ReactNode, useMemo, useRef } from 'react';
import type { Box } from '../../../core/geometry/points.ts';
import { describeTile } from '../../../core/hexes/describe.ts';
import { paint } from '../../../core/hexes/editing.ts';
import { type Hex, hexesAround, hexKey } from '../../../core/hexes/grid.ts';
import { centreOf, hexagon, hexAt, moveTo } from '../art/geometry.ts';
import { editBoard } from '../state/editBoard.ts';
import { pointAt, usePointer } from '../state/pointer.ts';
import { useHexes } from '../state/store.ts';
import type { Table } from '../state/table.ts';
import { arrowCost, ARROWS, cheapest, pointOfEvent } from './aim.ts';
import { StartArea } from './Overlays.tsx';
import { PieceLayer } from './PieceLayer.tsx';
import { Ring } from './PlayLayer.tsx';

interface Props {
  readonly table: Table;
  readonly box: Box;
  /** Told when a drag starts and ends, so that the view can hold still while the board grows. */
  readonly onStroke: (under: boolean) => void;
}

function BrushCursor({ hexes }: { readonly hexes: ReadonlyMap<string, Hex> }): ReactNode {
  const hex = hexes.get(usePointer((state) => state.spot) ?? '');
  return hex && <Ring d={moveTo(centreOf(hex)) + hexagon(0.95)} />;
}

/** The board in the editor. A drag paints many hexes as one step. */
export function PaintLayer({ table, box, onStroke }: Props): ReactNode {
  const { layout } = table.position;
  const stroke = useRef<{ last: string; changed: boolean }>(null);
  const { ring, paintable } = useMemo(() => {
    const present = layout.hexes.map(({ at }) => at);
    const around = hexesAround(present);
    return { ring: around, paintable: new Map([...present, ...around].map((hex) => [hexKey(hex), hex])) };
  }, [layout]);

  const apply = (hex: Hex, amend: boolean): boolean =>
    editBoard((board) => paint(board, hex, useHexes.getState().choices.brush), amend);
  const onPointer = (event: PointerEvent<SVGGElement>): void => {
    const hex = hexAt(pointOfEvent(event, box));
    const [key, going] = [hexKey(hex), stroke.current];
    pointAt(key);
    if (!going || going.last === key || !paintable.has(key)) return;
    going.last = key;
    if (apply(hex, going.changed)) going.changed = true;
  };
  const onPointerDown = (event: PointerEvent<SVGGElement>): void => {
    // A second finger means a pinch.
    stroke.current = event.isPrimary && event.button === 0 ? { last: '', changed: false } : null;
    if (!stroke.current) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    onStroke(true);
    if (event.pointerType !== 'touch') onPointer(event);
  };
  const endStroke = (): void => {
    stroke.current = null;
    onStroke(false);
  };
  const focusOn = (hex: Hex | undefined): void => {
    if (!hex) return;
    const spot = layout.byKey.get(hexKey(hex));
    const text = `Hex ${hexKey(hex)}: ${spot?.kind === 'hex' ? describeTile(spot.tile) : 'off the board'}.`;
    usePointer.setState({ spot: hexKey(hex), reveal: centreOf(hex), result: { refused: false, text } });
  };
  const start = layout.hexes[layout.hexes.length >> 1]?.at;
  const onKeyDown = (event: KeyboardEvent): void => {
    const [hex, arrow] = [paintable.get(usePointer.getState().spot ?? ''), ARROWS[event.key]];
    if (event.altKey || (!arrow && event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    if (!hex) focusOn(start);
    else if (!arrow) apply(hex, false);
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
      onFocus={(event) => event.currentTarget.matches(':focus-visible') && focusOn(start)}
    >
      <rect {...box} fill="transparent" />
      <g pointerEvents="none" aria-hidden>
        <path className="hex-room" d={ring.map((hex) => moveTo(centreOf(hex)) + hexagon(0.8)).join('')} />
        <StartArea layout={layout} />
        <PieceLayer table={table} />
        <BrushCursor hexes={paintable} />
      </g>
    </g>
  );
}
