import { expect, it } from 'vitest';
import { supposingDislodged } from '../../core/provinces/judge.ts';
import { situationOf } from '../../testing/variants.ts';
import { parseTurn } from '../orders/parseTurn.ts';
import { parseCaseFile } from './readCaseFile.ts';
import { runCase } from './runCase.ts';
import { writeCase, withCase } from './writeCase.ts';

const { variant, engine } = situationOf();
const passes = (text: string) =>
  parseCaseFile(text, 'a.txt').cases.map((each) => runCase(each, variant, engine).passed);
const ordersIn = (situation, turn) => parseTurn(turn, situation).map(({ order }) => order);

const retreating = supposingDislodged(situationOf({ units: 'France: A bur', phase: 'S1901R' }), 'bur', 'mun');
const building = situationOf({ units: 'France: A bur', phase: 'F1901A' });

it("writes a retreat and a waive as jDip's runner reads them, under one header", () => {
  const first = writeCase('retreat', retreating, ordersIn(retreating, 'A bur R par'));
  const text = withCase(first, 'waive', building, ordersIn(building, 'France: Waive, Build F bre'));
  expect(text).toContain('\tFrance: A bur - par\n');
  expect(text).toContain('\tFrance: Waive mar\n');
  expect(text.match(/VARIANT_ALL/g)).toHaveLength(1);
  expect(passes(text)).toEqual([true, true]);
});

it('takes a result that names only a unit', () => {
  const text =
    'CASE a\nPRESTATE_SETPHASE S1901R\nPRESTATE\nItaly: A tyr\nPRESTATE_DISLODGED\nAustria: A tyr\nPRESTATE_RESULTS\nSUCCESS: Italy: A tyr\nORDERS\nAustria: A tyr - vie\nPOSTSTATE\nItaly: A tyr\nAustria: A vie\nEND';
  expect(passes(text)).toEqual([true]);
});

it('refuses a case with more orders than a turn holds', () => {
  expect(() => parseCaseFile(`CASE a\nORDERS\n${'xy\n'.repeat(6000)}END`, 'a.txt')).toThrow(
    'a.txt:5003: A turn holds at most 5000 orders',
  );
});
