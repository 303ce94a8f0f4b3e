import type { ReactNode } from 'react';
import { adjustmentDue } from '../../../core/provinces/centres.ts';
import { isLegal } from '../../../core/provinces/judge.ts';
import { buildOptions, optionsFor } from '../../../core/provinces/legalOrders.ts';
import type { Order, UnitOrder } from '../../../core/provinces/order.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import { counted } from '../../../core/words.ts';
import { formatOrder } from '../../../formats/orders/formatOrder.ts';
import { memoWeak } from '../../memo.ts';
import { giveOrder } from './actions.ts';

/** The legal builds and removals of every power; none outside an adjustment phase. */
export const adjustmentsIn = memoWeak((situation: Situation): UnitOrder[] => {
  if (situation.phase.phase !== 'adjustment') return [];
  return [
    ...situation.variant.powers.flatMap(({ name }) => buildOptions(situation, name).legal),
    ...situation.pieces.flatMap((piece) => optionsFor(situation, piece).legal),
  ];
});

export function Adjustments({
  situation,
  power,
}: {
  readonly situation: Situation;
  readonly power: string;
}): ReactNode {
  const due = situation.phase.phase === 'adjustment' ? adjustmentDue(situation, power) : 0;
  if (due === 0) return null;
  const waive = { type: 'waive', power } as const;
  const offered: Order[] = adjustmentsIn(situation).filter(({ unit }) => unit.power === power);
  const nowhere = offered.length === 0;
  if (!nowhere && isLegal(situation, waive)) offered.push(waive);
  return (
    <>
      <span className="small">
        {due > 0 ? 'may build' : 'must remove'} {counted(Math.abs(due), 'unit')}
        {nowhere && ', but has nowhere to build'}
      </span>
      <div className="chips whole-row">
        {offered.map((order) => (
          <button key={formatOrder(order)} type="button" className="chip" onClick={() => giveOrder(order)}>
            {formatOrder(order)}
          </button>
        ))}
      </div>
    </>
  );
}
