import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bundledBoard } from '../../testing/hexes.ts';
import { LogicBooleanMixin } from '../logic/LogicBooleanMixin.ts';
import type { RuleEngine } from '../logic/RuleEngine.ts';
import { EXAMPLE_HOUSE_RULES } from './house/houseRule.ts';
import { chainOf, legalSpots, placed, PLACEMENT_IDS, spotsFor } from './placements.ts';
import { type HexPosition, positionOf } from './position.ts';
import { seededRandom, shuffled } from './random.ts';
import { HEX_CHAINS } from './rules/chains.ts';
import { createHexEngine, plainRules } from './scenario.ts';

const RUNS = { seed: 5, numRuns: 25 };
const { board, pieces } = bundledBoard('outer-isles');
const rules = {
  ...plainRules(['seafarers', 'gold', 'knights', 'bridges', 'stock']),
  houseRules: EXAMPLE_HOUSE_RULES,
};

/** Sixty random legal placements. */
const positions = fc.string().map((seed) => {
  const [random, engine] = [seededRandom(seed), createHexEngine(rules)];
  let position = positionOf(board, pieces);
  for (let move = 0; move < 60; move++) {
    const [placement, player] = [PLACEMENT_IDS[random(PLACEMENT_IDS.length)], pieces.players[random(2)]];
    const legal = legalSpots(engine, placement, { position, player });
    const spot = legal[random(legal.length)];
    if (spot) position = positionOf(board, placed(placement, { position, player, spot }));
  }
  return position;
});

function answers(engine: RuleEngine, position: HexPosition) {
  const [lifted] = legalSpots(engine, 'liftShip', { position, player: 'Red' });
  const from = lifted?.kind === 'edge' ? lifted : undefined;
  return PLACEMENT_IDS.map((id) =>
    legalSpots(engine, id, { position, player: 'Red', from }).map(({ key }) => key),
  );
}

it('the order of members never changes an answer', () => {
  const property = fc.property(positions, fc.string(), (position, seed) => {
    const [engine, random] = [createHexEngine(rules), seededRandom(seed)];
    const before = answers(engine, position);
    for (const chain of Object.values(HEX_CHAINS).map((name) => engine.find(name))) {
      if (chain instanceof LogicBooleanMixin)
        chain.reorder(
          shuffled(
            chain.members.map(({ key }) => key),
            random,
          ),
        );
    }
    expect(answers(engine, position)).toEqual(before);
  });
  fc.assert(property, RUNS);
});

it('a member added to a default-true chain never adds a spot', () => {
  const property = fc.property(positions, fc.func(fc.boolean()), (position, verdict) => {
    const engine = createHexEngine(rules);
    const before = answers(engine, position);
    for (const id of PLACEMENT_IDS.filter((other) => other !== 'liftShip')) {
      engine.mixIn(chainOf(id), { name: `any ${id}`, decide: ({ spot }) => verdict(spot.key) });
    }
    const added = answers(engine, position).map((keys, index) =>
      keys.filter((key) => !before[index].includes(key)),
    );
    expect(added.flat()).toEqual([]);
  });
  fc.assert(property, RUNS);
});

it('every refusal has a sentence of its own, and agrees with the fast path', () => {
  const property = fc.property(positions, (position) => {
    const engine = createHexEngine(rules);
    for (const id of PLACEMENT_IDS) {
      for (const spot of spotsFor(position.layout, id)) {
        const question = { position, player: 'Red', spot };
        const { value, reason } = engine.explain(chainOf(id), question);
        expect(value).toBe(engine.decide(chainOf(id), question));
        expect(reason ?? '').not.toMatch(/does not hold|says no|undefined|Nothing is/);
      }
    }
  });
  fc.assert(property, { ...RUNS, numRuns: 3 });
});
