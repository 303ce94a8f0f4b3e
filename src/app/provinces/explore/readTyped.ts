import { memoLast } from '../../../core/memo.ts';
import { supposingDislodged } from '../../../core/provinces/judge.ts';
import { type Order, provinceIdOf } from '../../../core/provinces/order.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import { parseOrder } from '../../../formats/orders/parseOrder.ts';
import { rereadings } from '../../../formats/orders/rereadings.ts';
import type { Selection } from './selection.ts';
import { type Choice, NotationError } from '../../../formats/orders/NotationError.ts';
export type Typed =
  | { readonly order: Order; readonly situation: Situation; readonly rereadings: readonly Choice[] }
  | NotationError
  | null;

export const readTyped = memoLast((explored: Situation, text: string, selection: Selection | null): Typed => {
  try {
    const order = parseOrder(text, explored);
    // The selected unit is asked about as its lists are, with the attack that was supposed for it.
    const selected = order.type !== 'waive' && selection?.province.id === provinceIdOf(order.unit.at);
    const situation =
      order.type === 'waive'
        ? explored
        : selected
          ? selection.situation
          : supposingDislodged(explored, order.unit.at);
    return { order, situation, rereadings: rereadings(text, order, situation) };
  } catch (error) {
    if (error instanceof NotationError) return error;
    throw error;
  }
});
