import type { UnitOrder } from '../order.ts';

function gist(order: UnitOrder): string {
  const route = order.type === 'move' ? order.route : order.type === 'hold' ? order.transforms : undefined;
  return JSON.stringify([order.type, 'from' in order && order.from, 'to' in order && order.to, route]);
}

/** Whether two orders for one unit say the same, so that giving both is no contradiction. */
export function sameOrder(a: UnitOrder, b: UnitOrder): boolean {
  if (a.type === 'move' && b.type === 'move' && !a.byConvoy !== !b.byConvoy) return false;
  return gist(a) === gist(b);
}
