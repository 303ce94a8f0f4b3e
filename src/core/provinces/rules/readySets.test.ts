import { describe, expect, it } from 'vitest';
import { explainOrder, listOrders } from '../../../formats/variants/reports.ts';
import { battle, played } from '../../../testing/turns.ts';
import { packOf, situationOf, tinyPackTexts } from '../../../testing/variants.ts';
import { formatPhase } from '../phase.ts';

it('builds in any owned centre', () => {
  const options = { phase: 'F1901A', units: '', owners: { bel: 'France' } };
  expect(listOrders(situationOf(options)).builds).toEqual([]);
  expect(
    listOrders(situationOf({ ...options, rules: ['build-anywhere'] })).builds.map(({ at }) => at),
  ).toEqual(['bel', 'bel']);
});

it('opens with builds, and leaves garrisons in place', () => {
  const start = situationOf({ rules: ['opening-builds', 'garrisons'] });
  expect([formatPhase(start.phase), start.pieces.length]).toEqual(['Fall 1900, Adjustment', 12]);
  const { phase, units } = played(start, 'France: build F mar');
  expect([formatPhase(phase), units.length]).toEqual(['Spring 1901, Movement', 13]);
});

describe('garrisons', () => {
  const rules = ['garrisons'];

  it('stand in the neutral centres, take none, and are never removed', () => {
    const start = situationOf({ rules, phase: 'F1901M' });
    expect(start.pieces.filter(({ power }) => power === 'Neutral')).toHaveLength(12);
    const { captures, phase, sentences } = played(start, 'A mar - spa; A bel - hol');
    expect([captures, formatPhase(phase)]).toEqual([[], 'Spring 1902, Movement']);
    expect(sentences.slice(0, 2)).toEqual([
      expect.stringMatching(/^Bounced/),
      expect.stringContaining('only hold'),
    ]);
  });

  it('can be supported, and are destroyed when dislodged', () => {
    const attack = 'France: A bur - bel, A pic S A bur - bel; Neutral: A bel H';
    expect(battle(attack, { rules }).destroyed).toEqual([{ power: 'Neutral', type: 'army', at: 'bel' }]);
    expect(battle(attack, { rules }).sentences[2]).toContain('Nobody plays it, so it does not retreat');
    expect(battle(`${attack}; Germany: A ruh S A bel`, { rules }).destroyed).toEqual([]);
  });

  it.each([
    ['garrisons', []],
    ['garrisons-return', ['bel']],
  ])('under %s, return to %j', (id, places) => {
    const start = situationOf({ rules: [id], phase: 'F1901M' });
    const without = start.with({
      position: { ...start.position, units: start.position.units.filter(({ at }) => at !== 'bel') },
    });
    const { results } = played(played(without, '').next, '');
    expect(results.filter(({ cause }) => cause.kind === 'raised').map(({ order }) => order.unit.at)).toEqual(
      places,
    );
  });
});

describe('transforming', () => {
  const rules = ['transform'];

  it.each(['A mar transforms', 'Marseilles becomes a fleet', 'A mar converts to F mar'])('%s', (order) => {
    expect(played(situationOf({ rules, units: 'France: A mar' }), order).units).toEqual(['F mar']);
  });

  it('is stopped by an attack, and can be supported to hold', () => {
    const { units, sentences } = battle(
      'France: F bre transforms, A par S F bre; England: F eng - bre, F mao S F eng - bre',
      { rules },
    );
    expect([units.includes('F bre'), sentences[0]]).toEqual([true, 'Not transformed: F eng attacked it.']);
  });

  it('is listed, and refused with a reason', () => {
    const situation = situationOf({ rules, units: 'France: A spa, A par, F pic; Russia: F stp/sc' });
    expect(listOrders(situation).units.map(({ transforms }) => transforms)).toEqual([
      ['spa/nc', 'spa/sc'],
      [],
      [],
      ['stp'],
    ]);
    expect(explainOrder(situation, 'A spa transforms').reason).toContain('north or south coast');
    expect(explainOrder(situation, 'F pic transforms').reason).toContain('Picardy is no supply centre');
    expect(explainOrder(situationOf(), 'F bre transforms').reason).toContain('cannot transform in this game');
  });
});

describe('emergency measures', () => {
  const texts = tinyPackTexts({ setup: '<SUPPLYCENTER province="dun" homepower="red" owner="red"/>' });
  const variantWith = (attribute) =>
    packOf({
      ...texts,
      'variants.xml': texts['variants.xml'].replace('name="Red"', `name="Red" ${attribute}`),
    }).variants[0].variant;
  const kept = (attribute, owners, rules = []) =>
    played(
      situationOf({
        variant: variantWith(attribute),
        rules,
        phase: 'F1901A',
        units: 'Red: A ash, A bay, A dun',
        owners,
      }),
      '',
    ).units.length;

  it('are read from the pack, and need some home centres but not all', () => {
    expect(
      [{}, { ash: 'Red' }, { ash: 'Red', dun: 'Red' }].map((owners) => kept('emergency="true"', owners)),
    ).toEqual([0, 2, 2]);
  });

  it('can be given to every power', () => {
    expect([kept('', { ash: 'Red' }), kept('', { ash: 'Red' }, ['emergency'])]).toEqual([1, 2]);
  });
});
