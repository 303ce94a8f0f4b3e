import { expect, it } from 'vitest';
import { firstMisfit } from './contentModel.ts';

it.each([
  ['(A?, B+)', 'B B', null],
  ['(A?, B+)', 'A', 1],
  ['(A?, B+)', 'B A', 1],
  ['(A, (B | C)*, D)', 'A C B C D', null],
  ['(#PCDATA)', '', null],
  ['(#PCDATA | A)*', 'A B', 1],
  ['EMPTY', 'A', 0],
  ['((((A*)*)*)*, B)', 'A '.repeat(60), 60],
])('holds %s against "%s"', (model, children, misfit) => {
  expect(firstMisfit(model, children.split(' ').filter(Boolean))).toBe(misfit);
});
