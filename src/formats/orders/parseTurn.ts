import type { Order } from '../../core/provinces/order.ts';
import type { Situation } from '../../core/provinces/Situation.ts';
import type { Variant } from '../../core/provinces/variant.ts';
import { LIMITS } from '../limits.ts';
import { splitLines } from '../text.ts';
import { formatOrder } from './formatOrder.ts';
import { powerNames, provinceNames } from './nameIndexes.ts';
import { NotationError, type Choice } from './NotationError.ts';
import { parseOrder } from './parseOrder.ts';
import { parsePhase } from './phaseText.ts';

/** One order of a pasted turn, or the text that could not be read as one. */
export type TurnItem = {
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
  /** Where the text begins in its line. */
  readonly column: number;
} & (
  | { readonly order: Order }
  | { readonly order: null; readonly problem: string; readonly choices: readonly Choice[] }
);

export function powerOf(order: Order): string {
  return order.type === 'waive' ? order.power : order.unit.power;
}

/** `France: A par - bur`. */
export function orderLine(order: Order, situation: Situation): string {
  return `${powerOf(order)}: ${formatOrder(order, situation)}`;
}

/** "France", "FRANCE:", "**France**", "== France (5 centres) ==", "French orders". */
function headingIn(text: string, { variant, map }: Situation): string | null {
  const name = text.replace(/\([^()]*\)|\borders\b/gi, '').replace(/['’]s\b/, '');
  const exact = powerNames(variant).exact(name);
  if (exact) return exact.name;
  const [near, rival] =
    /^[^:]+:$/.test(text) && !provinceNames(map).exact(name) ? powerNames(variant).match(name) : [];
  return near && !rival ? near.name : null;
}

/** A title such as "Spring 1901" or "Orders for Fall 1902, Movement". */
function isTitle(text: string, variant: Variant): boolean {
  try {
    parsePhase(text.replace(/\b(orders|for|of|moves|phase)\b/gi, ''), variant);
    return true;
  } catch (error) {
    if (error instanceof NotationError) return false;
    throw error;
  }
}

/** The parts of a line between semicolons and commas, less comments, bullets and numbering. */
function partsOf(line: string): { text: string; column: number }[] {
  const [content = ''] = line.split(/#|\/\//, 1);
  return [...content.matchAll(/[^;,]+/g)].flatMap(({ 0: part, index }) => {
    const lead = /^[\s*•·>–—-]*(?:\d{1,3}[.)]\s+)?/.exec(part)?.[0].length ?? 0;
    const text = part.slice(lead).trimEnd();
    return /[\p{L}\p{N}]/u.test(text) ? { text, column: index + lead } : [];
  });
}

/** Reads a whole turn as players write it. Every order is either read or reported; none is dropped. */
export function parseTurn(turn: string, situation: Situation): TurnItem[] {
  const items: TurnItem[] = [];
  let heading: string | null = null;
  for (const [index, written] of splitLines(turn).entries()) {
    const line = index + 1;

    if (/\d/.test(written) && written.length < 80 && isTitle(written, situation.variant)) continue;
    // "## France" is a heading, and any other # starts a comment.
    if (written.startsWith('#')) heading = headingIn(written, situation) ?? heading;
    let lineHeading: string | null = null;
    for (const { text, column } of partsOf(written)) {
      if (items.length >= LIMITS.orderLines) {
        const problem = `A turn holds at most ${LIMITS.orderLines} orders. What follows from here was not read.`;
        return [...items, { line, column, text, order: null, problem, choices: [] }];
      }
      const named = headingIn(text, situation);
      if (named) heading = lineHeading = named;
      else {
        const item = readItem({ line, column, text }, situation, lineHeading ?? heading);
        // "France: A par H, F bre H" names the power once for its line.
        if (item.order && text.includes(':')) lineHeading = powerOf(item.order);
        // An unknown heading must not hand its orders to the power above it.
        if (!item.order && text.endsWith(':')) heading = null;
        items.push(item);
      }
    }
  }
  return items;
}

function readItem(
  place: Pick<TurnItem, 'line' | 'column' | 'text'>,
  situation: Situation,
  heading: string | null,
): TurnItem {
  try {
    return { ...place, order: parseOrder(place.text, situation, heading) };
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    return { ...place, order: null, problem: error.message, choices: error.choices };
  }
}

/** Orders under power headings, as `parseTurn` reads them. */
export function formatTurn(orders: readonly Order[], situation: Situation): string {
  const powers = [...new Set(orders.map(powerOf))];
  const block = (power: string): string[] =>
    orders.filter((order) => powerOf(order) === power).map((order) => formatOrder(order, situation));
  return powers.map((power) => [`${power}:`, ...block(power)].join('\n')).join('\n\n');
}
