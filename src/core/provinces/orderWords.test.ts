import { expect, it } from 'vitest';
import { parseOrder } from '../../formats/orders/parseOrder.ts';
import { bundled, situationOf } from '../../testing/variants.ts';
import { describeOrder, remarksOn } from './orderWords.ts';

function wordsFor(text: string, options) {
  const situation = situationOf(options);
  const order = parseOrder(text, situation);
  return [describeOrder(situation, order), ...remarksOn(situation, order)];
}

it('a convoy is shown by an open route where the shortest is shut', () => {
  const options = {
    variant: bundled('Hard Winters').variant,
    phase: 'F1901M',
    units: 'France: A bre, F mao, F eng, F iri, F nao',
  };
  expect(wordsFor('A bre - cly', options).slice(1)).toEqual([
    'By convoy through English Channel, Irish Sea and North Atlantic Ocean.',
  ]);
});

it('a fleet is named by the coast that it is on', () => {
  expect(wordsFor('F stp/nc - bot', {})).toEqual([
    'Fleet in St. Petersburg (south coast) to Gulf of Bothnia',
    expect.stringContaining('other coast is passed over'),
  ]);
});
