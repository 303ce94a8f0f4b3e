import { LIMITS } from '../limits.ts';

export const TOO_MANY_ORDERS = `A turn holds at most ${LIMITS.orderLines} orders.`;

/** Whether a text is past the limit, without reading it. Each order may have a heading too. */
export function isOverlong(turn: string): boolean {
  const parts = turn.matchAll(/[\p{L}\p{N}][^;,\r\n]*/gu);
  for (let count = 0; !parts.next().done; count++) if (count >= 2 * LIMITS.orderLines) return true;
  return false;
}
