import { afterEach, expect, it, vi } from 'vitest';
import { situationOf } from '../../../testing/variants.ts';
import { isLegal } from '../judge.ts';
import { ORDER_RUNS } from './orderRuns.ts';
import { MOVE } from './question.ts';
import { provinceEngine } from './ruleSets.ts';

afterEach(() => vi.restoreAllMocks());

it.each(ORDER_RUNS)('$name says yes only if each of them does', (run) => {
  const { members } = run;
  for (const objector of [null, ...members]) {
    for (const member of members) vi.spyOn(member, 'decide').mockReturnValue(member !== objector);
    expect(run.decide(null, null)).toBe(objector === null);
  }
});

const moveIn = (situation) => {
  const [piece] = situation.pieces;
  return { type: 'move', unit: piece, to: piece.location.exits[piece.type][0].id };
};

it('a move is asked in runs', () => {
  const situation = situationOf();
  const asked = ORDER_RUNS.map((run) => vi.spyOn(run, 'decide'));
  expect(isLegal(situation, moveIn(situation))).toBe(true);
  expect(asked.map(({ mock }) => mock.calls.length)).toEqual([1, 1, 0, 0]);
});

it('a member that is replaced or switched off breaks its run', () => {
  const engine = provinceEngine();
  const situation = situationOf().with({ engine });
  engine.replace({ name: 'LogicPassable', decide: () => false });
  expect(isLegal(situation, moveIn(situation))).toBe(false);
  engine.chain(MOVE).setEnabled('LogicPassable', false);
  expect(isLegal(situation, moveIn(situation))).toBe(true);
});
