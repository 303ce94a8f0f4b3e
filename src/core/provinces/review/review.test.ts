import { expect, it } from 'vitest';
import { withOrder } from '../../../formats/orders/editTurn.ts';
import { formatOrder } from '../../../formats/orders/formatOrder.ts';
import { formatTurn } from '../../../formats/orders/parseTurn.ts';
import { battle, played } from '../../../testing/turns.ts';
import { situationOf } from '../../../testing/variants.ts';
import { randomGame } from '../../../tools/bench/randomGame.ts';
import { isLegal } from '../judge.ts';
import { placeOf, provinceIdOf } from '../order.ts';
import { involvedIn } from './involved.ts';
import { centresEntered, goalsOf, wouldHaveWorked } from './wouldHaveWorked.ts';

function search(text: string, index = 0, goal = 0) {
  const { situation, orders, results } = battle(text);
  const found = wouldHaveWorked(situation, orders, goalsOf(results[index])[goal]);
  return {
    ...found,
    said: found.remedies.map(({ changes }) =>
      changes.map((order) => formatOrder(order, situation)).join(', '),
    ),
  };
}

it('finds the one support that was missing', () => {
  expect(search('France: A par - bur, A mar H; Germany: A mun - bur').said).toEqual(['A mar S A par - bur']);
});

it('finds two changes where one will not do', () => {
  const { said } = search('France: A par - bur, A mar H, A pic H; Germany: A mun - bur, A ruh S A mun - bur');
  expect(said).toEqual(['A mar S A par - bur, A pic S A par - bur']);
});

it('keeps a province by cutting a support', () => {
  expect(search('France: A bur H, F hol H; Germany: A mun - bur, A bel S A mun - bur').said).toEqual([
    'F hol - bel',
  ]);
});

it('says how far it went when nothing works', () => {
  expect(search('France: A par - bur, F mao H; Germany: A mun - bur')).toMatchObject({
    remedies: [],
    depth: 3,
  });
});

it('names the orders behind a failure, down to what cut its support', () => {
  const turn = battle(
    'France: A par - bur, A mar S A par - bur, F bre H; Germany: A mun - bur; Italy: A pie - mar, A ven H',
  );
  expect(involvedIn(turn.results[0], turn).map(({ order }) => placeOf(order))).toEqual(['mar', 'mun', 'pie']);
});

it.each(['a', 'b', 'c'])('every remedy works when it is played: seed %s', { timeout: 120_000 }, (seed) => {
  let replayed = 0;
  for (const { situation, orders, adjudication } of randomGame(situationOf(), seed, 14)) {
    const goals = [
      ...adjudication.results.flatMap(goalsOf),
      ...centresEntered(situation, adjudication).map(({ goal }) => goal),
    ];
    for (const goal of goals)
      for (const { changes } of wouldHaveWorked(situation, orders, goal).remedies) {
        expect(changes.every((order) => order.unit.power === goal.power && isLegal(situation, order))).toBe(
          true,
        );
        const text = changes.reduce(
          (turn, order) => withOrder(turn, situation, order),
          formatTurn(orders, situation),
        );
        const there = played(situation, text).position.units.find(
          ({ at }) => provinceIdOf(at) === goal.province,
        );
        expect(there?.power ?? (goal.kind === 'keep' && goal.power)).toBe(goal.power);
        replayed++;
      }
  }
  expect(replayed).toBeGreaterThan(30);
});
