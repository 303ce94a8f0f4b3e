import { useRef, useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { distance, type Box, type Point } from '../../../core/geometry/points.ts';
import type { Spot } from '../../../core/hexes/layout.ts';
import { pieceFor, PLACEMENTS, spotsFor } from '../../../core/hexes/placements.ts';
import { pointOfEvent } from '../../ui/pointOfEvent.ts';
import { moveTo, pointOf } from '../art/geometry.ts';
import { actOn, cancel, removableAt } from '../state/play.ts';
import { pointAt, usePointer } from '../state/pointer.ts';
import { shadingOf, useHexes } from '../state/store.ts';
import type { Table } from '../state/table.ts';
import { arrowCost, ARROWS, cheapest, spotNear } from './aim.ts';
import { outline } from './marks.ts';
import { DecidingRules, HeatMap, PointedMember, RuleChangeMarks } from './Overlays.tsx';
import { PieceLayer, PlacedPiece } from './PieceLayer.tsx';
import { Ring } from './Ring.tsx';
import { SpotLayer } from './SpotLayer.tsx';

/** A ring on the spot in question, and the piece that a click would build there. */
function Cursor({ table, focused }: { table: Table; focused: string | null }): ReactNode {
  const selected = useHexes((state) => state.choices.selected);
  const pointed = usePointer((state) => state.spot);
  const { position, legal, placement, tool, asker } = table;
  const spot = position.layout.byKey.get(pointed ?? focused ?? selected ?? '');
  if (!spot) return null;
  const builds = tool !== 'remove' && placement !== 'liftShip' && legal.has(spot);
  return (
    <>
      <Ring d={moveTo(pointOf(spot)) + outline(spot, spot.kind === 'corner' ? 14 : 10)} />
      {builds && (
        <PlacedPiece
          kind={pieceFor(placement, asker)}
          spot={spot}
          player={asker.player}
          players={position.pieces.players}
          faint
        />
      )}
    </>
  );
}

/** The board in play: its marks and pieces, worked by pointer or keys. */
export function PlayLayer({ table, box }: { table: Table; box: Box }): ReactNode {
  const { position, placement, tool, legal } = table;
  const { layout } = position;
  const shading = useHexes(({ choices }) => shadingOf(choices));
  const [focused, setFocused] = useState<string | null>(null);
  const justBuilt = useRef<Spot>(undefined);
  const isClicking = useRef(false);
  const placing = tool !== 'remove';
  // What a rule in the form would take is still legal, and must show over its dot.
  const isDrafted = usePointer(({ drafted }) => drafted !== null);
  const wanted = (spot: Spot): boolean =>
    placing ? spot.kind === PLACEMENTS[placement].on : removableAt(table, spot) !== undefined;
  const reachable = (): readonly Spot[] =>
    placing ? spotsFor(layout, placement) : [...position.pieceAt.keys(), ...layout.hexes.filter(wanted)];

  const aimedAt = (event: MouseEvent<SVGGElement>): Spot | undefined => {
    const hit = layout.byKey.get(event.target instanceof SVGElement ? (event.target.dataset.spot ?? '') : '');
    return hit && wanted(hit) ? hit : spotNear(layout, pointOfEvent(event, box), wanted);
  };
  const onClick = (event: MouseEvent<SVGGElement>): void => {
    const spot = aimedAt(event);
    isClicking.current = true;
    event.currentTarget.focus({ preventScroll: true });
    isClicking.current = false;
    justBuilt.current = spot && legal.has(spot) ? spot : undefined;
    setFocused(null);
    if (spot) actOn(table, spot);
    else cancel();
  };
  const onPointerMove = (event: MouseEvent<SVGGElement>): void => {
    const spot = aimedAt(event);
    if (spot !== justBuilt.current) justBuilt.current = undefined;
    pointAt(spot && !justBuilt.current ? spot.key : null);
  };
  const focusOn = (spot: Spot | undefined): void => {
    if (!spot) return;
    setFocused(spot.key);
    usePointer.setState({ spot: spot.key, reveal: pointOf(spot), result: null });
  };
  const focusNear = (point: Point): void =>
    focusOn(
      cheapest(placing && legal.size > 0 ? [...legal] : reachable(), (spot) =>
        distance(point, pointOf(spot)),
      ),
    );
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const onKeyDown = (event: KeyboardEvent): void => {
    const [spot, arrow] = [layout.byKey.get(focused ?? ''), ARROWS[event.key]];
    if (event.key === 'Escape') return cancel();
    if (event.altKey || (!arrow && event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    if (!spot || (!arrow && !wanted(spot))) return focusNear(spot ? pointOf(spot) : middle);
    if (!arrow) return actOn(table, spot);
    const choices = event.shiftKey && placing ? [...legal] : reachable();
    focusOn(cheapest(choices, (next) => arrowCost(pointOf(spot), pointOf(next), arrow)));
  };

  return (
    <g
      className="hex-hands"
      role="application"
      aria-label="Spots. Arrow keys move, with Shift to legal spots only. Enter builds."
      tabIndex={0}
      onClick={onClick}
      onPointerMove={onPointerMove}
      onPointerLeave={() => pointAt(null)}
      onKeyDown={onKeyDown}
      onFocus={(event) =>
        !isClicking.current && event.currentTarget.matches(':focus-visible') && focusNear(middle)
      }
      onBlur={() => {
        setFocused(null);
        pointAt(null);
      }}
    >
      <rect {...box} fill="transparent" />
      <g pointerEvents="none">{placing && !isDrafted && <RuleChangeMarks table={table} />}</g>
      <PieceLayer table={table}>
        <SpotLayer table={table} active={placing} />
      </PieceLayer>
      <g pointerEvents="none" aria-hidden>
        {placing && shading === 'yield' && <HeatMap table={table} />}
        {placing && shading === 'rule' && <DecidingRules table={table} />}
        {placing && isDrafted && <RuleChangeMarks table={table} />}
        <PointedMember table={table} />
        <Cursor table={table} focused={focused} />
      </g>
    </g>
  );
}
