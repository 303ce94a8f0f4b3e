import { adjustmentDue } from '../../core/provinces/centres.ts';
import { type Order, powerOf } from '../../core/provinces/order.ts';
import { type Phase, samePhase, formatPhase } from '../../core/provinces/phase.ts';
import type { Situation } from '../../core/provinces/Situation.ts';
import type { Variant } from '../../core/provinces/variant.ts';
import { LIMITS } from '../limits.ts';
import { splitLines } from '../text.ts';
import { formatOrder } from './formatOrder.ts';
import { powerNames, provinceNames, powersMeant } from './nameIndexes.ts';
import { NotationError, type Choice } from './NotationError.ts';
import { listVerbIn, type ListVerb, readOrder } from './parseOrder.ts';
import { parsePhase } from './phaseText.ts';
import { isOverlong, TOO_MANY_ORDERS } from './turnLimit.ts';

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

/** `France: A par - bur`. */
export function orderLine(order: Order, situation: Situation): string {
  return `${powerOf(order)}: ${formatOrder(order, situation)}`;
}

/** "France", "FRANCE:", "**France**", "== France (5 centres) ==", "French orders". */
export function headingIn(text: string, variant: Variant): string | null {
  const name = text.replace(/\([^()]*\)|\borders\b/gi, '').replace(/['’]s\b/, '');
  const exact = powerNames(variant).exact(name);
  if (exact) return exact.name;
  const [near, rival] =
    /^[^:]+:$/.test(text) && !provinceNames(variant.map).exact(name) && !listVerbIn(name)
      ? powersMeant(name, variant)
      : [];
  return near && !rival ? near.name : null;
}

/** The phase of a title such as "Spring 1901" or "Orders for Fall 1902, Movement". */
function titleIn(text: string, variant: Variant): Phase | null {
  try {
    const dated = /\d/.test(text) && text.length < 80;
    return dated ? parsePhase(text.replace(/\b(orders|for|of|moves|phase)\b/gi, ''), variant) : null;
  } catch (error) {
    if (error instanceof NotationError) return null;
    throw error;
  }
}

/** A title that names no kind of phase suits any phase of its season. */
function titleFault(text: string, titled: Phase, { phase }: Situation): string | null {
  const vague = titled.phase === 'movement' && !/move|\dm\b/i.test(text);
  if (samePhase(vague ? { ...titled, phase: phase.phase } : titled, phase)) return null;
  return `This heading is for ${formatPhase(titled)}, but the orders below it are taken for the turn on the board, ${formatPhase(phase)}.`;
}

/** The parts of a line between semicolons and commas, less comments, bullets and numbering. */
function partsOf(line: string): { text: string; column: number }[] {
  const [content = ''] = line.split(/#|\/\//, 1);
  // "F Edi and A Lon", but not "Bosnia and Herzegovina".
  const parted = content.replace(/ (?:and|&) (?=(?:an? )?(?:[AF]|[Aa]rmy|[Ff]leet) )/g, (and) =>
    ';'.padEnd(and.length),
  );
  return [...parted.matchAll(/[^;,]+/g)].flatMap(({ 0: part, index }) => {
    const lead = /^[\s*•·>–—-]*(?:\d{1,3}[.)]\s+)?/.exec(part)?.[0].length ?? 0;
    const text = part.slice(lead).trimEnd();
    return /[\p{L}\p{N}]/u.test(text) ? { text, column: index + lead } : [];
  });
}

/** Reads a whole turn as players write it. Every order is either read or reported; none is dropped. */
export function parseTurn(turn: string, situation: Situation): TurnItem[] {
  const { variant } = situation;
  const items: TurnItem[] = [];
  const refuse = (place: Written, problem: string): TurnItem[] => [
    { ...place, order: null, problem, choices: [] },
  ];
  if (isOverlong(turn))
    return refuse(
      { line: 1, column: 0, text: turn.slice(0, 80) },
      `${TOO_MANY_ORDERS} None of this was read.`,
    );
  let heading: string | null = null;
  let listed: ListVerb | null = null;
  for (const [index, written] of splitLines(turn).entries()) {
    const line = index + 1;
    const titled = titleIn(written, variant);
    if (titled) {
      const fault = titleFault(written, titled, situation);
      if (fault && !/^\s*\/\//.test(written))
        items.push(...refuse({ line, column: 0, text: written }, fault));
      continue;
    }
    // "## France" is a heading, and any other # starts a comment.
    if (written.startsWith('#')) heading = headingIn(written, variant) ?? heading;
    let [lineHeading, lineVerb]: [string | null, ListVerb | null] = [null, null];
    for (const { text, column } of partsOf(written)) {
      const place = { line, column, text };
      if (items.length >= LIMITS.orderLines)
        return [...items, ...refuse(place, `${TOO_MANY_ORDERS} What follows from here was not read.`)];
      // "France, Fall 1905" and "France (Fall 1905)".
      const date = /\(([^()]*)\)/.exec(text)?.[1] ?? text;
      const dated = titleIn(date, variant);
      const misdated = dated && titleFault(date, dated, situation);
      if (misdated) items.push(...refuse(place, misdated));
      if (dated && date === text) continue;
      const [, lead = '', last = ''] = /^(.*?)\b(\p{L}+)\W*$/su.exec(text.length < 80 ? text : '') ?? [];
      const verb = listVerbIn(last);
      const named = headingIn(verb ? lead : text, variant);
      if (named) heading = lineHeading = named;
      if (verb && (named || !/\p{L}/u.test(lead))) listed = verb;
      else if (!named) {
        const item = readItem(place, situation, lineHeading ?? heading, lineVerb ?? listed);
        // "France: Build A par, F bre" names the power and the verb once for its line.
        if (item.order && text.includes(':')) lineHeading = powerOf(item.order);
        if (item.order?.type === 'build' || item.order?.type === 'disband') lineVerb = item.order.type;
        // An unknown heading must not hand its orders to the power above it.
        if (!item.order && text.endsWith(':')) heading = null;
        items.push(...Array.from({ length: timesGiven(item, situation) }, () => item));
      }
    }
  }
  return items;
}

type Written = Pick<TurnItem, 'line' | 'column' | 'text'>;

/** "Waive 2 builds" is two orders. */
function timesGiven({ order, text }: TurnItem, situation: Situation): number {
  if (order?.type !== 'waive') return 1;
  // The number in "Power 9" is no count.
  const words = text
    .toLowerCase()
    .replace(/^.*?(?=:| waive)/, (lead) => (powerNames(situation.variant).exact(lead) ? '' : lead));
  if (/\ball\b/.test(words)) return Math.max(adjustmentDue(situation, order.power), 1);
  const [count = '1'] = /\b(?:[2-9]|two|three)\b/.exec(words) ?? [];
  return Number(count) || (count === 'two' ? 2 : 3);
}

function readItem(
  place: Written,
  situation: Situation,
  heading: string | null,
  verb: ListVerb | null,
): TurnItem {
  try {
    return { ...place, order: readOrder(place.text, situation, heading, verb) };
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
