import { memoWeak } from '../../../core/memo.ts';
import { supposingDislodged } from '../../../core/provinces/judge.ts';
import { optionsFor, buildOptions } from '../../../core/provinces/legalOrders.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import { counted, listOf, someOf } from '../../../core/words.ts';
import { formatOrder } from '../../../formats/orders/formatOrder.ts';

/** Every legal order of a situation, as it is written. In a retreat phase, each unit is taken to be dislodged. */
const legalOrdersIn = memoWeak((situation: Situation): ReadonlySet<string> => {
  const builders = situation.phase.phase === 'adjustment' ? situation.variant.powers : [];
  const orders = [
    ...[...situation.pieces, ...situation.dislodged].flatMap(({ at, province }) => {
      const then = supposingDislodged(situation, at);
      const piece = then.dislodgedAt(province) ?? then.pieceAt(province);
      return piece ? optionsFor(then, piece).legal : [];
    }),
    ...builders.flatMap(({ name }) => buildOptions(situation, name).legal),
  ];
  return new Set(
    orders.map((order) =>
      order.type === 'build' ? `${order.unit.power}: ${formatOrder(order)}` : formatOrder(order, situation),
    ),
  );
});

/** "adds 2 orders (A par - ber and 1 more) and takes away 1 order (…)". Empty if the same orders are legal. */
export function changeOfOrders(before: Situation, after: Situation): string {
  const clause = (verb: string, having: Situation, lacking: Situation): string[] => {
    const orders = [...legalOrdersIn(having)].filter((order) => !legalOrdersIn(lacking).has(order));
    return orders.length > 0
      ? [`${verb} ${counted(orders.length, 'order')} (${listOf(someOf(orders, 2))})`]
      : [];
  };
  return listOf([...clause('adds', after, before), ...clause('takes away', before, after)]);
}
