import { describe, expect, it } from 'vitest';
import { situationOf, bundled } from '../../testing/variants.ts';
import { explainOrder } from '../variants/reports.ts';
import { replaceItem } from './editTurn.ts';
import { parseTurn, orderLine } from './parseTurn.ts';
import { parseUnits } from './unitText.ts';

const spring = situationOf({
  units:
    'Austria: A vie, A bud; Italy: A ven, F nap, F tun; England: A lon, F nth, F iri; France: F bre, F spa/sc, A por; Turkey: A bul; Germany: F nwy',
});
const winter = situationOf({ units: 'England: F nth', phase: 'F1901A' });

const read = (turn: string, situation = spring) =>
  parseTurn(turn, situation).map((item) => (item.order ? orderLine(item.order, situation) : item.problem));

it.each([
  ['Austria-Hungary: A vie H', 'Austria: A vie H'],
  ['Austria-Hungary:\nA vie H', 'Austria: A vie H'],
  ['Great Britain\nA lon H', 'England: A lon H'],
  ['f: F bre H', 'France: F bre H'],
  ['f:\nF bre H', 'France: F bre H'],
  ['A vie attacks on Galicia', 'Austria: A vie - gal'],
  ['Army in Vienna moving to Galicia', 'Austria: A vie - gal'],
  ['F bre - Eng. Channel', 'France: F bre - eng'],
  ['F iri - N. Atlantic', 'England: F iri - nao'],
  ['F tun - N Africa', 'Italy: F tun - naf'],
  ['F tun - W Med', 'Italy: F tun - wes'],
  ['F spa/sc - Gulf Lyon', 'France: F spa/sc - lyo'],
  ['A Vie (S) A Bud', 'Austria: A vie S A bud'],
  ['F Spa (S) S A Por', 'France: F spa/sc S A por'],
  ['A Vie S Italian Ven - Tyr', 'Austria: A vie S A ven - tyr'],
  ["A Vie supporting Italy's army in Venice", 'Austria: A vie S A ven'],
  ['F bre S English Channel', 'France: F bre S eng'],
  ['A Lon - Nwy by convoy via North Sea', 'England: A lon - nth - nwy'],
  ['boat Brest to Picardy', 'France: F bre - pic'],
  ['ship in Naples holds', 'Italy: F nap H'],
  ['cannon Vienna - Bohemia', 'Austria: A vie - boh'],
  ['A bul OTB', 'Turkey: Disband A bul'],
  ['A bul retreats off the board', 'Turkey: Disband A bul'],
])('reads %j', (text, order) => expect(read(text)).toEqual([order]));

it.each([
  ['Build an Army in Berlin', ['Germany: Build A ber']],
  ['Build a Fleet in Kiel', ['Germany: Build F kie']],
  ['England: Build F Edi, A Lon', ['England: Build F edi', 'England: Build A lon']],
  ['England builds a fleet in Edi and an army in Lon', ['England: Build F edi', 'England: Build A lon']],
  ['England\nBuild waived', ['England: Waive']],
  ['England: Waive 2 builds', ['England: Waive', 'England: Waive']],
  [
    'England:\nBuild:\nF Edi\nA Lon\nRemove:\nF nth',
    ['England: Build F edi', 'England: Build A lon', 'England: Disband F nth'],
  ],
  ['England: Build: F Edi', ['England: Build F edi']],
])('reads the adjustments %j', (text, orders) => expect(read(text, winter)).toEqual(orders));

it('keeps the verb for the rest of a line when its first order is taken back', () => {
  const turn = 'England: Build F Edi, A Lon';
  expect(read(replaceItem(turn, parseTurn(turn, winter)[0], ''), winter)).toEqual(['England: Build A lon']);
});

it("reads a power's name alone on a line as a heading of units", () => {
  expect(parseUnits('England\nF nth\nFrance\nA par', spring.variant).map(({ power }) => power)).toEqual([
    'England',
    'France',
  ]);
});

describe('what could mean several things', () => {
  it('offers both seas for "N Sea"', () => {
    expect(parseTurn('F nwy - N Sea', spring)[0].choices).toEqual([
      { label: 'North Sea', text: 'F nwy - nth' },
      { label: 'Norwegian Sea', text: 'F nwy - nwg' },
    ]);
  });

  it('offers the Tyrrhenian Sea to a fleet that is sent to Tyrolia', () => {
    expect(explainOrder(spring, 'F Nap - Tyr')).toMatchObject({
      legal: false,
      notes: ['Do you mean Tyrrhenian Sea?'],
    });
    expect(explainOrder(spring, 'A Ven - Tyr')).toMatchObject({ legal: true, notes: [] });
  });

  it('says when a turn is headed with another phase', () => {
    expect(read('Fall 1905\nA vie H')).toEqual([
      expect.stringMatching(/Fall 1905.*Spring 1901/),
      'Austria: A vie H',
    ]);
    expect(read('Fall 1901\nEngland: Build F edi', winter)).toEqual(['England: Build F edi']);
  });
});

describe('a slip that does not void an order', () => {
  it('gives the real coast, with a note', () => {
    expect(explainOrder(situationOf(), 'F stp/nc - bot')).toMatchObject({
      order: 'F stp/sc - bot',
      legal: true,
      notes: [expect.stringContaining('south coast')],
    });
  });

  it('gives the real nationality, with a note', () => {
    expect(explainOrder(spring, 'A vie S German A ven - tyr').notes).toEqual([
      expect.stringContaining("an Italian army, not Germany's"),
    ]);
    expect(explainOrder(spring, 'A vie S Italian A ven - tyr').notes).toEqual([]);
  });
});

it('marks a convoy that no fleet may give as sure to fail, and no other', () => {
  const units = 'Russia: A sib, F arc, F nwg, F nth';
  const futile = (phase) =>
    explainOrder(
      situationOf({ variant: bundled('Loeb9').variant, units, phase }),
      'A sib - edi',
    ).notes.join();
  expect(futile('F1901M')).toContain('sure to fail');
  expect(futile('S1901M')).not.toContain('fail');
});

it.each(['## Fall 1905', 'France (Fall 1905)', 'France, Fall 1905'])(
  'points out the heading "%s", and reads on',
  (heading) => {
    const items = parseTurn(`${heading}\nA par - bur`, situationOf());
    expect(items.map((item) => item.problem ?? item.order.type)).toEqual([
      expect.stringContaining('is for Fall 1905'),
      'move',
    ]);
  },
);

it('reads a hyphened name that is cut short', () => {
  expect(parseTurn('F Bre - Mid-Atl.\nF bre-mid', situationOf()).map(({ order }) => order?.to)).toEqual([
    'mao',
    'mao',
  ]);
});

it('waives all builds', () => {
  expect(parseTurn('France: waive all builds', situationOf({ phase: 'F1901A', units: '' }))).toHaveLength(3);
});
