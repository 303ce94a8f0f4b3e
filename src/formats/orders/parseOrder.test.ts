import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatPhase, stepPhase } from '../../core/provinces/phase.ts';
import { packOf, situationOf, tinyPackTexts } from '../../testing/variants.ts';
import { formatOrder } from './formatOrder.ts';
import { NotationError } from './NotationError.ts';
import { parseOrder } from './parseOrder.ts';
import { parsePhase, parseYear, shortPhase } from './phaseText.ts';
import { formatUnits, parseUnits } from './unitText.ts';

const situation = situationOf({
  units: 'France: A par, F mao, A gas; Russia: F stp/sc; England: F nth, A lon',
});
const read = (text) => formatOrder(parseOrder(text, situation), situation);

function errorOf(run) {
  try {
    run();
    return null;
  } catch (error) {
    return error;
  }
}

describe('a typed order', () => {
  it.each([
    [
      'A par - bur',
      [
        'a PAR-BUR',
        'par -> bur',
        'Paris to Burgundy',
        'Army in Paris moves to Burgandy.',
        'France: par → bur',
        'French A par m bur',
        'A Par – Bur',
        'Move A par to bur',
        'The army from Paris moves into Burgundy',
        '1. A par - bur (*bounce*)',
        '- A par - bur # north',
      ],
    ],
    ['A par H', ['par holds', 'Hold Paris', 'A Paris Hold', 'Frnace: A par stands']],
    [
      'F mao - spa/nc',
      [
        'F Mid-Atlantic Ocean - Spain (north coast)',
        'mao-spa-nc',
        'F mid - spa(nc)',
        'F MAO - SPA NC',
        'F mao - spa/n',
        'F mao - Spain (North)',
        'F mao to the north coast of Spain',
      ],
    ],
    [
      'F stp/sc - bot',
      ['stp - gob', 'F St. Petersburg (sc) - Gulf of Bothnia', 'F St Petersburg/sc to the Gulf of Bothnia'],
    ],
    [
      'A par S A gas',
      [
        'par s gas',
        'par support hold gas',
        'A par supports the French army in Gascony',
        'A Paris Supports French A Gascony H',
        'A par S A gas to hold',
      ],
    ],
    [
      'A par S A gas - bur',
      ['par S gas-bur', 'par supports move from gas to bur', 'Army Paris supports Army Gascony to Burgundy'],
    ],
    ['F nth C A lon - bel', ['F North Sea convoys A London to Belgium', 'nth c lon-bel']],
    ['A lon - bel by convoy', ['A lon - bel via convoy', 'A lon-bel VIA']],
    ['A lon - nth - bel', ['A lon-nth-bel', 'A lon - bel via nth', 'A lon - bel by F North Sea']],
    ['A lon - eng - mao - spa', ['A lon - spa via eng, mao']],
    ['F mao - spa/sc', ['F mao - spa/s', 'F mao - spa (s)']],
    [
      'Build F stp/nc',
      ['F stp/nc B', 'Russia: build fleet St Petersburg (north coast)', 'Russia builds F stp/nc'],
    ],
    ['Disband A par', ['remove par', 'A par D', 'A Paris disbands']],
    ['Waive', ['France: waive', 'France waives']],
  ])('%s may be written in other ways', (canonical, spellings) => {
    expect(spellings.map(read)).toEqual(spellings.map(() => canonical));
  });

  it.each([
    ['the - via', 'A the - via'],
    ['A the to the Ashford', 'A the - ash'],
    ['A via S the', 'A via S A the'],
    ['A ash S A the - via', 'A ash S A the - via'],
    ['Army in The Wash holds', 'A sc H'],
    ['A ash - Last Stand', 'A ash - las'],
    ['Last Stand stands', 'A las H'],
    ['A via-sc', 'A via - sc'],
  ])('%s is read on a map whose names look like other words', (text, expected) => {
    const provinces = Object.entries({ the: 'Thebes', via: 'Via Appia', sc: 'The Wash', las: 'Last Stand' })
      .map(
        ([id, name]) => `<PROVINCE shortname="${id}" fullname="${name}"><ADJACENCY refs="ash"/></PROVINCE>`,
      )
      .join('');
    const { variant } = packOf(tinyPackTexts({ provinces })).variants[0]!;
    const odd = situationOf({ variant, units: 'Red: A the, A via, A ash, A sc' });
    expect(formatOrder(parseOrder(text, odd), odd)).toBe(expected);
  });

  it('gets a question for an ambiguous name, with each answer spelt out', () => {
    const error = errorOf(() => read('A lon - liv'));
    expect(error.message).toBe('"liv" is ambiguous. Do you mean Livonia or Liverpool?');
    expect(error.choices.map(({ text }) => text)).toEqual(['A lon - lvn', 'A lon - lvp']);
  });

  it.each([
    ['A par - xyzzy', 'There is no province "xyzzy"'],
    ['A par - bux', 'Do you mean'],
    ['A par -', 'does not say where to'],
    ['A par', 'does not say what the unit does'],
    ['A par bur', 'does not say what the unit does'],
    ['A par - bur, A gas - spa', 'one order at a time'],
    ['F mao - spa/ec', 'Spain has no east coast, only north and south'],
    ['Narnia: A par H', 'no power "Narnia"'],
    ['A par H - bur', 'makes no sense'],
    ['F nth C A lon', 'must say where the army goes'],
  ])('%s is refused with its cause', (text, cause) => {
    expect(() => read(text)).toThrow(cause);
  });

  it('gives an order or a NotationError, whatever is typed', () => {
    const word = fc.constantFrom(
      ...'A F W par spa mid atlantic St. - -> / ( ) nc S C H R B to by convoy France : waive the , north coast'.split(
        ' ',
      ),
    );
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.array(word).map((words) => words.join(' ')),
    );
    const property = fc.property(text, (typed) => {
      for (const parse of [read, parsePhase, (units) => parseUnits(units, situation.variant)]) {
        expect(errorOf(() => parse(typed)) ?? new NotationError('')).toBeInstanceOf(NotationError);
      }
    });
    fc.assert(property, { seed: 7, numRuns: 2000 });
  });
});

describe('a list of units', () => {
  it('is read back from its text, and takes headings', () => {
    const { variant, position } = situation;
    expect(parseUnits(formatUnits(position.units), variant)).toEqual(position.units);
    expect(parseUnits('england:\nF nth\nA London', variant)).toEqual(position.units.slice(-2));
    expect(() => parseUnits('F nth', variant)).toThrow('names no power');
  });
});

describe('a phase', () => {
  it.each([
    ['Spring, 1901, Movement', 'Spring 1901, Movement'],
    ['spring 1994 movement', 'Spring 1994, Movement'],
    ['Spring, 01, Movement', 'Spring 1, Movement'],
    ['F1901M', 'Fall 1901, Movement'],
    ['w1901a', 'Fall 1901, Adjustment'],
    ['F1901B', 'Fall 1901, Adjustment'],
    ['Winter 1901', 'Fall 1901, Adjustment'],
    ['Autumn 1902 Retreats', 'Fall 1902, Retreat'],
    ['Spring, 217 BC, Movement', 'Spring 217 BC, Movement'],
    ['S-217R', 'Spring 217 BC, Retreat'],
  ])('%s is %s', (text, expected) => {
    const phase = parsePhase(text);
    expect(formatPhase(phase)).toBe(expected);
    expect(parsePhase(shortPhase(phase))).toEqual(phase);
  });

  it.each(['Spring 0, Movement', 'Spring 1901, Adjustment', 'Monsoon 1901', 'Fall'])(
    '%s is refused',
    (text) => {
      expect(() => parsePhase(text)).toThrow(`"${text}" is not a phase`);
    },
  );

  it('steps from 1 BC to AD 1 and back', () => {
    expect(formatPhase(stepPhase(parsePhase('F-1A')))).toBe('Spring 1, Movement');
    expect(formatPhase(stepPhase(parsePhase('S1M'), -1))).toBe('Fall 1 BC, Adjustment');
    expect(['217 b.c.', '-217', 'AD 9', '0', '19.5'].map(parseYear)).toEqual([-217, -217, 9, null, null]);
  });
});
