import type { ReactNode } from 'react';
import { adjustmentDue } from '../../../core/provinces/centres.ts';
import { isLegal } from '../../../core/provinces/judge.ts';
import { buildOptions, optionsFor } from '../../../core/provinces/legalOrders.ts';
import { type Order, type UnitOrder, powerOf } from '../../../core/provinces/order.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import { counted } from '../../../core/words.ts';
import { formatOrder } from '../../../formats/orders/formatOrder.ts';
import { memoWeak } from '../../../core/memo.ts';
import { giveOrder } from './actions.ts';
import type { Turn } from './replay.ts';

/** The legal builds and removals of every power; none outside an adjustment phase. */
const adjustmentsIn = memoWeak((situation: Situation): UnitOrder[] => {
  if (situation.phase.phase !== 'adjustment') return [];
  return [
    ...situation.variant.powers.flatMap(({ name }) => buildOptions(situation, name).legal),
    ...situation.pieces.flatMap((piece) => optionsFor(situation, piece).legal),
  ];
});

function hasOrderedAll({ situation, adjudication }: Turn, power: string): boolean {
  const done = adjudication.results.filter(
    ({ order, given, status }) => given && status === 'succeeded' && powerOf(order) === power,
  );
  return done.length >= Math.abs(adjustmentDue(situation, power));
}

/** The legal builds and removals of the powers that still have some to order. */
export function openAdjustments(turn: Turn): UnitOrder[] {
  return adjustmentsIn(turn.situation).filter(({ unit }) => !hasOrderedAll(turn, unit.power));
}

export function Adjustments({ turn, power }: { readonly turn: Turn; readonly power: string }): ReactNode {
  const { situation } = turn;
  const due = situation.phase.phase === 'adjustment' ? adjustmentDue(situation, power) : 0;
  if (due === 0) return null;
  const waive = { type: 'waive', power } as const;
  const legal: Order[] = adjustmentsIn(situation).filter(({ unit }) => unit.power === power);
  const nowhere = legal.length === 0;
  if (!nowhere && isLegal(situation, waive)) legal.push(waive);
  const offered = hasOrderedAll(turn, power) ? [] : legal;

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
