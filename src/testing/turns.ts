import { adjudicate } from '../core/provinces/adjudication/adjudicate.ts';
import { describeResult } from '../core/provinces/adjudication/describe.ts';
import { parseTurn } from '../formats/orders/parseTurn.ts';
import { formatUnit } from '../formats/orders/formatOrder.ts';
import { bundled, situationOf } from './variants.ts';

/** Adjudicates orders in notation. */
export function played(situation, text: string) {
  const orders = parseTurn(text, situation).map((item) => {
    if (!item.order) throw new Error(`${item.text}: ${item.problem}`);
    return item.order;
  });
  const adjudication = adjudicate(situation, orders);
  const { results, phase, position } = adjudication;
  return {
    ...adjudication,
    situation,
    orders,
    next: situation.with({ phase, position }),
    units: position.units.map(formatUnit).sort(),
    causes: results
      .map(
        ({ cause, dislodged }) => cause.kind + (dislodged && cause.kind !== 'dislodged' ? '+dislodged' : ''),
      )
      .join(' '),
    sentences: results.map((result) => describeResult(situation, result, adjudication)),
  };
}

/** A movement phase in which each order puts its own unit on the board: `England: F nth H, A lon - wal; France: …`. */
export function battle(text: string, { variant = bundled('Standard').variant, ...options } = {}) {
  const units = text.replace(/([AFW] [\w/]+)[^,;]*/g, '$1');
  return played(situationOf({ variant, units, ...options }), text);
}
