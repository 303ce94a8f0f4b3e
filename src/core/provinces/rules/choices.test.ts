import { expect, it } from 'vitest';
import { explainOrder } from '../../../formats/variants/reports.ts';
import { battle, played } from '../../../testing/turns.ts';
import { situationOf } from '../../../testing/variants.ts';
import { withRuleSet } from '../../logic/rules.ts';
import { hangsOn, otherOutcomes } from '../adjudication/otherOutcomes.ts';
import { PLAIN_RULES, PROVINCE_RULEBOOK } from './ruleSets.ts';

const hanging = (turn) => otherOutcomes(turn.situation, turn.orders, turn);

it.each([
  ['convoy-or-stay', 'Italy: A rom - nap by convoy', 'A nap', 'A rom'],
  ['convoy-or-stay', 'Italy: A rom - nap by convoy, F tys H', 'A nap', 'A rom'],
  [
    'needed-fleets',
    'Italy: A rom - nap, F ion C A rom - nap; France: F tys C A rom - nap, A nap - rom',
    'succeeded',
    'failed',
  ],
  [
    'convoy-to-swap',
    'Italy: A rom - nap; France: F tys C A rom - nap; Turkey: F nap - rom',
    'failed',
    'succeeded',
  ],
  [
    'walk-if-broken',
    'Italy: A rom - nap, F tys C A rom - nap; France: F wes - tys, F lyo S F wes - tys',
    'A rom',
    'A nap',
  ],
])('%s turns a result, which says so under either answer', (id, text, usual, other) => {
  for (const [rules, expected] of [
    [[], usual],
    [[id], other],
  ]) {
    const turn = battle(text, { rules });
    expect([turn.results[0].status, ...turn.units]).toContain(expected);
    expect(hanging(turn).map(({ choice }) => choice.id)).toContain(id);
  }
  expect(battle(text).results[0].status).not.toBe(battle(text, { rules: [id] }).results[0].status);
});

it('szykman lets a convoyed army dislodge the supporter only where that is no paradox', () => {
  const text =
    'France: A tun - nap, F tys C A tun - nap, F apu S A tun - nap; Italy: F nap S F rom - tys, F rom - tys; Austria: F lyo - tys, F wes S F lyo - tys';
  expect(battle(text).results[0].status).toBe('succeeded');
  const turn = battle(text, { rules: ['datc'] });
  expect(turn.results[0].cause.kind).toBe('paradox');
  expect(hangsOn(turn.results[0], hanging(turn))).toEqual([
    expect.stringMatching(
      /^This hangs on a rulebook choice \(Convoy paradoxes\)\. The other ruling, “The 2000 rule, then Szykman’s”, gives this instead\. Convoyed through Tyrrhenian Sea/,
    ),
  ]);
});

it('a kidnapped army walks if the convoy that it never asked for is broken', () => {
  const text =
    'Italy: A rom - nap, A apu S A rom - nap, F wes - tys, F lyo S F wes - tys; France: F tys C A rom - nap, A nap - rom';
  expect(battle(text, { rules: ['1971'] }).results[0].status).toBe('succeeded');
});

it('civil disorder counts to owned centres, over land for fleets too', () => {
  const removal = (units, rules) =>
    played(situationOf({ units, rules, phase: 'F1901A', owners: { mun: 'Turkey' } }), '');
  const turn = removal('Turkey: A ruh, A arm', []);
  expect([turn.units, removal('Turkey: A ruh, A arm', ['datc']).units]).toEqual([['A arm'], ['A ruh']]);
  expect(hangsOn(turn.results[0], hanging(turn))[0]).toContain(
    'It stays, and the army in Armenia is removed.',
  );
  expect(removal('Turkey: F kie, A ukr', ['datc']).units).toEqual(['F kie']);
});

it('an ordinary turn hangs on nothing', () => {
  expect(
    hanging(battle('France: A par - bur; Germany: A mun - bur; England: A lon - bel, F nth C A lon - bel')),
  ).toEqual([]);
});

it('a verdict that hangs on a choice says so', () => {
  const { legal, notes } = explainOrder(
    situationOf({ units: 'Italy: A rom, F ion, F tys' }),
    'F ion C A rom - nap',
  );
  expect([legal, notes.at(-1)]).toEqual([
    true,
    expect.stringContaining(
      'the order is illegal. No route from Rome to Naples needs the fleet in Ionian Sea',
    ),
  ]);
});

it('switching one choice of a preset off keeps the others', () => {
  expect(
    withRuleSet(PROVINCE_RULEBOOK, { ...PLAIN_RULES, ruleSets: ['datc'] }, 'szykman', false).ruleSets,
  ).toEqual(['convoy-or-stay', 'needed-fleets', 'owned-centres']);
});
