import { addTo } from '../../core/groups.ts';
import type { Adjudication } from '../../core/provinces/adjudication/results.ts';
import type { Unread, GameTurn } from '../../core/provinces/gameTree.ts';
import type { Order } from '../../core/provinces/order.ts';
import { formatPhase } from '../../core/provinces/phase.ts';
import { marksFor } from '../../core/provinces/review/record.ts';
import type { Situation } from '../../core/provinces/Situation.ts';
import { formatUnit } from '../orders/formatOrder.ts';
import { orderLine } from '../orders/parseTurn.ts';

/** A turn as it is played, and the record of it if it was pasted. */
export interface PlayedTurn {
  readonly situation: Situation;
  readonly orders: readonly Order[];
  readonly adjudication: Adjudication;
  readonly written: Pick<GameTurn, 'start' | 'record'>;
}

function listing(title: string, items: readonly (readonly [power: string, text: string])[]): string[] {
  const lists = new Map<string, string[]>();
  for (const [power, text] of items) addTo(lists, power, text);
  return [title, ...[...lists].map(([power, texts]) => `${power}: ${texts.join(', ')}`)];
}

/** Text that `readGame` reads as the same game. */
export function writeGameText(turns: readonly PlayedTurn[], unread: readonly Unread[] = []): string {
  const lacking = unread.map(({ text }) => `\n# Not read, and so missing above: “${text}”`).join('');
  const blocks = turns.flatMap(({ situation, orders, written: { start, record } }, at) => {
    const { units, dislodged, owners } = situation.position;
    if (orders.length === 0 && at === turns.length - 1) return [];
    const position = [
      ...listing('Units:', [
        ...units.map((unit) => [unit.power, formatUnit(unit)] as const),
        ...dislodged.map((unit) => [unit.power, `*${formatUnit(unit)}`] as const),
      ]),
      ...listing(
        'Centres:',
        Object.entries(owners).map(([id, power]) => [power, id]),
      ),
      'Orders:',
    ];
    const lines = orders.map((order) => {
      const marks = marksFor(record, order);
      return `${orderLine(order, situation)}${marks ? ` (*${marks.join(', ') || 'ok'}*)` : ''}`;
    });
    return [
      formatPhase(situation.phase),
      ...(at === 0 || start || orders.length === 0 ? position : []),
      ...lines,
    ].join('\n');
  });
  return `Variant: ${turns[0]?.situation.variant.name}\n\n${blocks.join('\n\n')}\n${lacking}`;
}
