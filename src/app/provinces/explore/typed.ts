import { memoLast } from '../../../core/memo.ts';
import { supposingDislodged } from '../../../core/provinces/judge.ts';
import { provinceIdOf, type Order } from '../../../core/provinces/order.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import { NotationError } from '../../../formats/orders/NotationError.ts';
import { parseOrder } from '../../../formats/orders/parseOrder.ts';
import { useSituation } from '../selectors.ts';
import { useProvinces } from '../store.ts';
import { useSelection, type Selection } from './selection.ts';

export type Typed = { readonly order: Order; readonly situation: Situation } | NotationError | null;

export const readTyped = memoLast(
  (situation: Situation, text: string, selection: Selection | null): Typed => {
    if (text.trim() === '') return null;
    try {
      const order = parseOrder(text, situation);
      if (order.type === 'waive') return { order, situation };
      // The selected unit is asked about as its lists are, with the attack that was supposed for it.
      const selected = selection?.province.id === provinceIdOf(order.unit.at);
      return {
        order,
        situation: selected ? selection.situation : supposingDislodged(situation, order.unit.at),
      };
    } catch (error) {
      if (error instanceof NotationError) return error;
      throw error;
    }
  },
);

export function useTyped(): Typed {
  return readTyped(
    useSituation(),
    useProvinces((choices) => choices.typedOrder),
    useSelection(),
  );
}
