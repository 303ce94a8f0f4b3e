import { memo, type ReactNode } from 'react';
import { type Layout, type Spot, touchesDryLand } from '../../../core/hexes/layout.ts';
import { PLACEMENTS } from '../../../core/hexes/placements.ts';
import { memoWeak } from '../../../core/memo.ts';
import { disc, moveTo, pointOf } from '../art/geometry.ts';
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

const Mark = memo(function Mark({ spot, look }: { spot: Spot; look: string }): ReactNode {
  const at = moveTo(pointOf(spot));
  const legal = look === LOOK.legal || look === LOOK.legalUnderPiece;
  const name = spot.kind !== 'corner' || touchesDryLand(spot) ? spot.kind : 'sea-corner';
  const hooks = { [`data-${name}`]: spot.key, 'data-spot': spot.key, 'data-legal': legal };
  if (look === LOOK.refused) return <path {...hooks} d={at + CROSS} {...REFUSED} />;
  if (!legal) return <path {...hooks} d={at + disc(6)} fill="transparent" />;
  const d = at + outline(spot, look === LOOK.legalUnderPiece ? 15 : 0);
  return (
    <path
      {...hooks}
      d={d}
      {...LEGAL}
      {...(spot.kind === 'hex' && { fillOpacity: 0.18, stroke: '#fff', strokeDasharray: '9 5' })}
    />
  );
});

const Batch = memo(function Batch({ spots, looks }: { spots: readonly Spot[]; looks: string }): ReactNode {
  return (
    <g>
      {spots.map((spot, index) => (
        <Mark key={spot.key} spot={spot} look={looks.charAt(index)} />
      ))}
    </g>
  );
});

/** Every land corner, and whatever else is legal. A click renders only the batches that it changed. */
export function SpotLayer({ table, active }: { table: Table; active: boolean }): ReactNode {
  const { legal, position, placement } = table;
  const marksRefusals = active && PLACEMENTS[placement].on === 'corner';
  const lookOf = (spot: Spot): string => {
    if (active && legal.has(spot)) return position.pieceAt.has(spot) ? LOOK.legalUnderPiece : LOOK.legal;
    return marksRefusals && !position.pieceAt.has(spot) ? LOOK.refused : LOOK.idle;
  };
  const others = active ? [...legal].filter((spot) => spot.kind !== 'corner' || !touchesDryLand(spot)) : [];
  return (
    <g className="hex-spots" aria-hidden>
      {batchesOf(position.layout).map((spots, index) => (
        <Batch key={index} spots={spots} looks={spots.map(lookOf).join('')} />
      ))}
      {others.map((spot) => (
        <Mark key={spot.key} spot={spot} look={lookOf(spot)} />
      ))}
    </g>
  );
}
