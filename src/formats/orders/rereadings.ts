import { isLegal } from '../../core/provinces/judge.ts';
import type { Order } from '../../core/provinces/order.ts';
import type { Situation } from '../../core/provinces/Situation.ts';
import { provinceNames } from './nameIndexes.ts';
import { type Choice, NotationError } from './NotationError.ts';
import { parseOrder } from './parseOrder.ts';

const MOST_TRIED = 40;

/**
 * Legal orders that an illegal one may have been meant for, where a short name also begins
 * another province's: to a fleet in Naples, "Tyr" is the Tyrrhenian Sea.
 */
export function rereadings(text: string, order: Order, situation: Situation): Choice[] {
  if (order.type === 'waive' || isLegal(situation, order)) return [];
  const names = provinceNames(situation.map);
  const others = [...text.matchAll(/\p{L}{3,}/gu)].flatMap(({ 0: word, index }) => {
    const read = names.exact(word);
    const rivals = read ? names.begun(word).filter((province) => province !== read) : [];
    return rivals.map(({ id, name }) => ({
      label: name,
      text: text.slice(0, index) + id + text.slice(index + word.length),
    }));
  });
  return others.slice(0, MOST_TRIED).filter((choice) => {
    try {
      return isLegal(situation, parseOrder(choice.text, situation, order.unit.power));
    } catch (error) {
      if (error instanceof NotationError) return false;
      throw error;
    }
  });
}
