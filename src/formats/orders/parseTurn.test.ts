import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { situationOf } from '../../testing/variants.ts';
import { LIMITS } from '../limits.ts';
import { replaceItem, withOrder } from './editTurn.ts';
import { parseOrder } from './parseOrder.ts';
import { formatTurn, orderLine, parseTurn } from './parseTurn.ts';

const start = situationOf();
const read = (text: string) =>
  parseTurn(text, start).map((item) =>
    item.order ? orderLine(item.order, start) : `? ${item.line} ${item.text}`,
  );

describe('a pasted turn', () => {
  it.each([
    'FRANCE\r\n\r\na paris to burgundy\r\nf BREST -> mao\r\n',
    'Spring 1901\nFrance:\n  A par-bur  # east\n  F bre - mao // west',
    'Orders for Spring 1901, Movement\n**France (3 centres)**\n- A par - bur\n- F bre - mao',
    '## France\n1. A par – bur\n2) F bre → mao\n-----',
    'France: A par - bur, F bre - mao',
    'French orders\npar - bur; bre - mao',
    'Frnace:\nA par - bur\nF bre - mao',
  ])('is read from %j', (text) => {
    expect(read(text)).toEqual(['France: A par - bur', 'France: F bre - mao']);
  });

  it('keeps every line that it cannot read, and goes on', () => {
    expect(read('England\nF lon - atlantis\ngood luck all\nNarnia:\nA par H')).toEqual([
      '? 2 F lon - atlantis',
      '? 3 good luck all',
      '? 4 Narnia:',
      'France: A par H',
    ]);
  });

  it("does not mend an order for another power's unit", () => {
    expect(read('England\nA par - bur')).toEqual(['England: A par - bur']);
  });

  it.each([
    ['Power 9: Waive', 1],
    ['Power 9 waives', 1],
    ['Power 9: waive 2 builds', 2],
  ])('takes no count of waivers from the name in %j', (text, count) => {
    const [first, ...others] = start.variant.powers;
    const variant = { ...start.variant, powers: [{ ...first, name: 'Power 9' }, ...others] };
    expect(parseTurn(text, situationOf({ variant })).map(({ order }) => order)).toEqual(
      Array(count).fill({ type: 'waive', power: 'Power 9' }),
    );
  });

  it('is read back as it was written out', () => {
    const orders = parseTurn('A par - bur; F lon - nth; A mar S par - bur', start).map(({ order }) => order);
    expect(read(formatTurn(orders, start))).toEqual([
      'France: A par - bur',
      'France: A mar S A par - bur',
      'England: F lon - nth',
    ]);
  });

  it('gives items that point at their own text, whatever is typed', () => {
    const words = fc.constantFrom(
      'A',
      'par',
      '-',
      'bur',
      'S',
      ':',
      'France',
      '\n',
      ',',
      '#',
      '1901',
      'Fall',
      '(',
      ' ',
      'build',
    );
    fc.assert(
      fc.property(fc.array(fc.oneof(words, fc.string({ unit: 'grapheme', maxLength: 4 }))), (parts) => {
        const text = parts.join(' ');
        for (const { line, column, text: part } of parseTurn(text, start)) {
          expect(text.split(/\r\n?|\n/)[line - 1].startsWith(part, column)).toBe(true);
        }
      }),
      { seed: 7, numRuns: 500 },
    );
  });
});

describe('editing a turn', () => {
  it.each([
    ['', 'France:\nA par - pic'],
    ['France\nA paris to bur # risky\n???x', 'France\nA par - pic # risky\n???x'],
    ['France\nF bre H\n\nItaly\nA rom H', 'France\nF bre H\nA par - pic\n\nItaly\nA rom H'],
    ['Italy\nFrance: F bre H', 'Italy\nFrance: F bre H\nFrance: A par - pic'],
    ['A par H\nA par - bur', 'A par - pic'],
  ])('puts an order into %j', (before, after) => {
    expect(withOrder(before, start, parseOrder('A par - pic', start))).toBe(after);
  });

  it("keeps a line's power when its first order is taken back", () => {
    const text = 'Italy\nFrance: A par H, F bre H';
    expect(read(replaceItem(text, parseTurn(text, start)[0], ''))).toEqual(['France: F bre H']);
  });
});

it('counts the orders on one line against the limit', () => {
  const items = parseTurn('A par H,'.repeat(6000), situationOf());
  expect(items).toHaveLength(LIMITS.orderLines + 1);
  expect(items.at(-1).problem).toContain('at most 5000 orders');
});
