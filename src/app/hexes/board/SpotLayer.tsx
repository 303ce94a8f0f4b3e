import { memo, type ReactNode } from 'react';
import { touchesDryLand, type Layout, type Spot } from '../../../core/hexes/layout.ts';
import { PLACEMENTS, spotsFor } from '../../../core/hexes/placements.ts';
import { memoLast, memoWeak } from '../../../core/memo.ts';
import { Targets } from '../../ui/Surface.tsx';
import { moveTo, pointOf } from '../art/geometry.ts';
import type { Table } from '../state/table.ts';
import { CROSS, LEGAL, outline, REFUSED } from './marks.ts';

/** One letter each, so that a batch's looks make a string that is quick to compare. */
const LOOK = { legal: 'l', legalUnderPiece: 'u', refused: 'r', idle: 'i' } as const;
const BATCH = 48;

const batchesOf = memoWeak(({ landCorners }: Layout) =>
  Array.from({ length: Math.ceil(landCorners.length / BATCH) }, (_, index) =>
    landCorners.slice(index * BATCH, (index + 1) * BATCH),
  ),
);
const landCornersOf = memoWeak(({ landCorners }: Layout) => new Set<Spot>(landCorners));
const othersAmong = memoLast((layout: Layout, spots: readonly Spot[]) =>
  spots.filter((spot) => !landCornersOf(layout).has(spot)),
);

const isLegal = (look: string): boolean => look === LOOK.legal || look === LOOK.legalUnderPiece;
const shapeOf = (spot: Spot, look: string): string =>
  moveTo(pointOf(spot)) +
  (look === LOOK.refused ? CROSS : outline(spot, look === LOOK.legalUnderPiece ? 15 : 0));

interface BatchProps {
  readonly spots: readonly Spot[];
  readonly looks: string;
}

const Marks = memo(function Marks({ spots, looks }: BatchProps): ReactNode {
  const pathOf = (wanted: (look: string) => boolean): string =>
    spots.map((spot, at) => (wanted(looks.charAt(at)) ? shapeOf(spot, looks.charAt(at)) : '')).join('');
  return (
    <>
      <path
        d={pathOf(isLegal)}
        {...LEGAL}
        {...(spots[0]?.kind === 'hex' && { fillOpacity: 0.18, stroke: '#fff', strokeDasharray: '9 5' })}
      />
      <path d={pathOf((look) => look === LOOK.refused)} {...REFUSED} />
    </>
  );
});

const Target = memo(function Target({ spot, legal }: { spot: Spot; legal: boolean }): ReactNode {
  const name = spot.kind !== 'corner' || touchesDryLand(spot) ? spot.kind : 'sea-corner';
  const hooks = { [`data-${name}`]: spot.key, 'data-spot': spot.key, 'data-legal': legal };
  if (spot.kind !== 'corner') return <path {...hooks} d={shapeOf(spot, LOOK.legal)} />;
  // A path's `d` is a style, which the browser would work out anew for each of thousands of corners.
  const { x, y } = pointOf(spot);
  return <polygon {...hooks} points={`${x - 8} ${y} ${x} ${y - 8} ${x + 8} ${y} ${x} ${y + 8}`} />;
});

const TargetBatch = memo(function TargetBatch({ spots, looks }: BatchProps): ReactNode {
  return (
    <g>
      {spots.map((spot, at) => (
        <Target key={spot.key} spot={spot} legal={isLegal(looks.charAt(at))} />
      ))}
    </g>
  );
});

/** Every land corner, and whatever else is legal. A click renders only the batches that it changed. */
export function SpotLayer({ table, active }: { table: Table; active: boolean }): ReactNode {
  const {
    legal,
    position: { layout, pieceAt },
    placement,
  } = table;
  const marksRefusals = active && PLACEMENTS[placement].on === 'corner';
  const lookOf = (spot: Spot): string => {
    if (active && legal.has(spot)) return pieceAt.has(spot) ? LOOK.legalUnderPiece : LOOK.legal;
    return marksRefusals && !pieceAt.has(spot) ? LOOK.refused : LOOK.idle;
  };
  const others = active
    ? othersAmong(layout, spotsFor(layout, placement)).filter((spot) => legal.has(spot))
    : [];
  const batches = [...batchesOf(layout), ...(others.length > 0 ? [others] : [])].map((spots) => ({
    spots,
    looks: spots.reduce((looks, spot) => looks + lookOf(spot), ''),
  }));
  return (
    <>
      <g pointerEvents="none" aria-hidden>
        {batches.map((batch, index) => (
          <Marks key={index} {...batch} />
        ))}
      </g>
      <Targets>
        <g className="hex-spots" fill="none" pointerEvents="all">
          {batches.map((batch, index) => (
            <TargetBatch key={index} {...batch} />
          ))}
        </g>
      </Targets>
    </>
  );
}
