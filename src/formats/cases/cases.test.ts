import fc from 'fast-check';

import { describe, expect, it } from 'vitest';
import { battle } from '../../testing/turns.ts';
import { situationOf, textFile } from '../../testing/variants.ts';
import { InputError } from '../InputError.ts';
import { parseTurn } from '../orders/parseTurn.ts';
import { isCaseFile } from './isCaseFile.ts';
import { parseCaseFile } from './readCaseFile.ts';
import { describeDifference, runCase } from './runCase.ts';
import { writeCase } from './writeCase.ts';

const { variant, engine } = situationOf();
const run = (text: string) => parseCaseFile(text, 'my.txt').cases.map((one) => runCase(one, variant, engine));

const CASE = `VARIANT_ALL Standard
CASE first steps # a comment
PRESTATE_SETPHASE Fall 1901, Movement
PRESTATE
  France: A Pariss
Orders
  France: A par-bur
POSTSTATE
  France: A bur
END
`;

describe('a case file', () => {
  it('passes when the units end as it expects', () => {
    expect(run(CASE)).toMatchObject([
      { passed: true, text: { name: 'first steps', line: 2, variant: { text: 'Standard' } } },
    ]);
  });

  it('shows the difference when they do not', () => {
    expect(run(CASE.replace('A bur', 'A pic'))[0].differences.map(describeDifference)).toEqual([
      'Expected, but missing: France: A pic',
      'Found, but not expected: France: A bur',
    ]);
  });

  it('runs a case that lacks its END, and warns', () => {
    const text = CASE.replace('END', '') + CASE;
    expect(run(text).map(({ passed }) => passed)).toEqual([true, true]);
    expect(parseCaseFile(text, 'my.txt').warnings).toEqual([
      { line: 11, text: expect.stringContaining('second VARIANT_ALL') },
      { line: 2, text: expect.stringContaining('no END') },
    ]);
  });

  it.each([
    ['par-bur', 'par-atlantis', 'my.txt:7: There is no province "atlantis"'],
    ['Fall 1901', 'Fall', 'my.txt:3: "Fall, Movement" is not a phase'],
    ['A Pariss', 'A par\nItaly: A par', 'my.txt:6: PRESTATE already has another unit in Paris'],
    ['POSTSTATE\n  France: A bur', '', 'my.txt:2: The case expects nothing'],
    ['PRESTATE_SETPHASE', 'SETPHASE', 'my.txt:3: "SETPHASE Fall 1901, Movement" is in no section'],
  ])('fails only the case in which %j is %j', (good, bad, message) => {
    const [broken, sound] = run(CASE.replace(good, bad) + CASE);
    expect(broken.error.message).toContain(message);
    expect([broken.passed, sound.passed]).toEqual([false, true]);
  });

  it('is refused if it has no case, or a section outside one', () => {
    expect(() => run('# nothing')).toThrow('my.txt:1: This file holds no case');
    expect(() => run(CASE.replace('CASE', 'CAES'))).toThrow('my.txt:3:');
  });

  it('is told from other files', () => {
    const utf16 = { path: 'a.txt', bytes: new Uint8Array(Buffer.from(`\ufeff${CASE}`, 'utf16le')) };
    expect([textFile('a', CASE), utf16, textFile('a.txt', 'Case closed')].map(isCaseFile)).toEqual([
      true,
      true,
      false,
    ]);
  });

  it('gives runs or a located error, however its lines are jumbled', () => {
    const lines = [
      ...CASE.split('\n'),
      'PRESTATE_RESULTS',
      'SUCCESS: Italy: A ven-tyr',
      'PRESTATE_DISLODGED',
      'POSTSTATE_SAME',
      'Italy: F spa',
      'Italy: waive',
      'PRESTATE_SETPHASE F1901A',
      'PRESTATE_SETPHASE F1901R',
    ];
    const outcome = (text: string) => {
      try {
        return run(text).length > 0;
      } catch (error) {
        return error instanceof InputError && error.place.line > 0;
      }
    };
    fc.assert(
      fc.property(
        fc.array(
          fc.oneof(
            { arbitrary: fc.constantFrom(...lines), weight: 15 },
            { arbitrary: fc.string(), weight: 1 },
          ),
          { maxLength: 20 },
        ),
        (some) => {
          expect(outcome(['CASE x', 'POSTSTATE', ...some].join('\n'))).toBe(true);
        },
      ),
      { seed: 7, numRuns: 1000 },
    );
  });
});

it('writes a retreat phase as a case that bars the same retreats', () => {
  const { next } = battle(
    'Germany: A mun - bur, A ruh S mun - bur, A mar - gas; France: A bur H, A bre - gas',
  );
  const orders = parseTurn('A bur - gas', next).map(({ order }) => order);
  const [again] = run(writeCase('barred #1', next, orders));
  expect(again).toMatchObject({ passed: true, orders, text: { name: 'barred 1' } });
  expect(again.situation.position).toEqual(next.position);
});
