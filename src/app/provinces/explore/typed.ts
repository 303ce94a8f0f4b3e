import { supposingDislodged } from '../../../core/provinces/judge.ts';
import type { Order } from '../../../core/provinces/order.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import { NotationError } from '../../../formats/orders/NotationError.ts';
import { parseOrder } from '../../../formats/orders/parseOrder.ts';
import { memoLast } from '../../../core/memo.ts';
import { useSituation } from '../selectors.ts';
import { useProvinces } from '../store.ts';

export type Typed = { readonly order: Order; readonly situation: Situation } | NotationError | null;

export const readTyped = memoLast((situation: Situation, text: string): Typed => {
  if (text.trim() === '') return null;
  try {
    const order = parseOrder(text, situation);
    return {
      order,
      situation: order.type === 'waive' ? situation : supposingDislodged(situation, order.unit.at),
    };
  } catch (error) {
    if (error instanceof NotationError) return error;
    throw error;
  }
});

export function useTyped(): Typed {
  return readTyped(
    useSituation(),
    useProvinces((choices) => choices.typedOrder),
  );
}
