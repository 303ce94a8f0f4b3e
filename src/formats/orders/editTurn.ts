import { type Order, provinceIdOf, powerOf } from '../../core/provinces/order.ts';
import type { Situation } from '../../core/provinces/Situation.ts';
import { splitLines } from '../text.ts';
import { formatOrder } from './formatOrder.ts';
import { orderLine, parseTurn, type TurnItem } from './parseTurn.ts';

/** The turn with one item's text replaced, and all else as it was written. An emptied line is taken out. */
export function replaceItem(turn: string, { line, column, text }: TurnItem, replacement: string): string {
  const lines = splitLines(turn);
  const written = lines[line - 1] ?? '';
  const [before, after] = [written.slice(0, column), written.slice(column + text.length)];
  if (replacement !== '') return lines.with(line - 1, before + replacement + after).join('\n');
  // The power that the item names also stands for the orders after it on the line.
  const power = /^\s*(?:[,;]|and\b|&)\s*[^\s:][^:]*$/.test(after) ? text.slice(0, text.indexOf(':') + 1) : '';
  // So does its verb, if they have none.
  const bare = /^\s*(?:[,;]|and|&)\s*(?!build|disband|remove|waive)[^\s:][^:]*$/i.test(after);
  const [verb = ''] = (bare && /\b(?:builds?|disbands?|removes?)(?=:? )/i.exec(text)) || [];
  const lead = [power.replace(/\b(builds?|disbands?|removes?)\s*:/i, ''), verb].filter(Boolean).join(' ');
  const rest = before + lead + after.replace(/^\s*(?:[,;]|and\b|&)/, '');
  return (/\p{L}/u.test(rest) ? lines.with(line - 1, rest) : lines.toSpliced(line - 1, 1)).join('\n');
}

function sameUnit(a: Order | null, b: Order): boolean {
  if (!a || a.type === 'waive' || b.type === 'waive') return false;
  return a.unit.power === b.unit.power && provinceIdOf(a.unit.at) === provinceIdOf(b.unit.at);
}

/** The turn with this order in place of any that the unit had, or else after its power's others. */
export function withOrder(turn: string, situation: Situation, order: Order): string {
  const items = parseTurn(turn, situation);
  const writtenLike = ({ text }: TurnItem): string =>
    (text.includes(':') ? orderLine : formatOrder)(order, situation);
  const [earlier, ...repeats] = items.filter((item) => sameUnit(item.order, order));
  if (earlier) {
    const single = repeats.reduceRight((text, item) => replaceItem(text, item, ''), turn);
    return replaceItem(single, earlier, writtenLike(earlier));
  }
  const power = powerOf(order);
  const last = items.findLast((item) => item.order && powerOf(item.order) === power);
  if (!last) return `${turn.trimEnd()}${turn.trim() && '\n\n'}${power}:\n${formatOrder(order, situation)}`;
  const lines = splitLines(turn);
  const underHeading = lines[last.line - 1]?.trim() === last.text && !last.text.includes(':');
  const bare = lines.toSpliced(last.line, 0, formatOrder(order, situation)).join('\n');
  const read = underHeading && parseTurn(bare, situation).find(({ line }) => line === last.line + 1)?.order;
  return read && powerOf(read) === power
    ? bare
    : lines.toSpliced(last.line, 0, orderLine(order, situation)).join('\n');
}
