import { describe, expect, it } from 'vitest';
import { explainOrder, listBorders, listOrders } from '../../../formats/variants/reports.ts';
import {
  at,
  crossing,
  forbid,
  held,
  house,
  link,
  none,
  powerIs,
  strength,
  unitIs,
} from '../../../testing/ruleSets.ts';
import { battle, played } from '../../../testing/turns.ts';
import { situationOf } from '../../../testing/variants.ts';
import { balanceOf } from '../balance.ts';
import { reachOf } from '../reach.ts';
import { sentenceOfRule } from './sentences.ts';

const ordersOf = (place, options) => listOrders(situationOf(options)).units.find((unit) => unit.at === place);
const why = (order, options) => explainOrder(situationOf(options), order);

describe('a link', () => {
  const rail = house('Railway', link('par', 'ber war'), unitIs('army'), {
    kind: 'season',
    seasons: ['spring'],
  });
  const houseRules = [rail];

  it('adds moves and supports both ways, and says by which rule', () => {
    expect(ordersOf('par', { houseRules })).toMatchObject({
      moves: ['ber', 'bre', 'bur', 'gas', 'pic', 'war'],
      supports: expect.arrayContaining(['ber', 'mun-ber']),
    });
    expect(why('A war - par', { houseRules }).notes).toEqual(['It is allowed by the house rule “Railway”.']);
  });

  it('is a near miss while it is closed, with the rule and the cause', () => {
    const reason = 'Paris and Berlin are not adjacent. The house rule “Railway” does not apply: it is fall.';
    expect(ordersOf('par', { houseRules, phase: 'F1901M' }).blocked[0]).toMatchObject({ to: 'ber', reason });
    expect(why('A par - mun', { houseRules }).reason).toBe('Paris and Munich are not adjacent.');
  });

  it('carries retreats, reach and balance', () => {
    expect(ordersOf('par', { houseRules, phase: 'S1901R', units: 'France: A par' }).retreats).toContain(
      'war',
    );
    const situation = situationOf({ houseRules });
    expect(reachOf(situation, { power: 'France', type: 'army', at: 'par' }).get('mos')).toBe(2);
    expect(
      balanceOf(situation)
        .find(({ power }) => power === 'Russia')
        .turns.get('par'),
    ).toBe(1);
  });

  it('is waited for, however late it opens', () => {
    const late = [house('Tunnel', link('lon', 'bel'), { kind: 'year', first: 1994, last: null })];
    expect(
      reachOf(situationOf({ houseRules: late }), { power: 'England', type: 'army', at: 'lon' }).get('bel'),
    ).toBe(187);
  });

  it('may run one way', () => {
    const options = {
      houseRules: [house('Current', link('lon', 'den', false))],
      units: 'England: F lon; Germany: A den',
    };
    expect(why('F lon - den', options).legal).toBe(true);
    expect(why('A den - lon', options).reason).toContain(
      'The house rule “Current” leads only the other way.',
    );
  });

  it('is named by a convoy that crosses it', () => {
    const options = {
      houseRules: [house('Strait', link('bla', 'aeg'))],
      units: 'Turkey: A sev, F bla, F aeg',
    };
    for (const order of ['A sev - gre', 'F aeg C A sev - gre'])
      expect(why(order, options).notes).toContain('It is allowed by the house rule “Strait”.');
  });

  it('may lead to one coast', () => {
    expect(ordersOf('bre', { houseRules: [house('Canal', link('bre', 'spa/sc'))] }).moves).toEqual([
      'eng',
      'gas',
      'mao',
      'pic',
      'spa/sc',
    ]);
  });

  it.each([
    ['owner', 'Turkey: F bla; Russia: F aeg', ['Turkey']],
    ['occupant', 'Turkey: F bla; Russia: F aeg, A con', ['Russia']],
  ])('opens to the %s of a shore', (kind, units, powers) => {
    const options = { houseRules: [house('Strait', link('bla', 'aeg'), held(kind, 'con'))], units };
    expect([why('F bla - aeg', options).legal, why('F aeg - bla', options).legal]).toEqual([
      kind === 'owner',
      kind !== 'owner',
    ]);
    expect(listBorders(situationOf(options)).houseRules[0]).toEqual({
      rule: 'Strait',
      effect: 'link',
      from: 'aeg',
      to: 'bla',
      powers,
    });
  });
});

describe('forbidding', () => {
  const ice = [house('Ice', forbid(), at('destination', 'bar'), { kind: 'season', seasons: ['fall'] })];
  const options = { houseRules: ice, units: 'England: F nwg, F nwy', phase: 'F1901M' };

  it('stops moves and supports, and quotes the rule', () => {
    expect(ordersOf('nwg', options).blocked.map(({ text }) => text)).toEqual([
      'F nwg - bar',
      'F nwg S F nwy - bar',
    ]);
    expect(played(situationOf(options), 'F nwg - bar').sentences[0]).toBe(
      'Illegal: The house rule “Ice” forbids this: the order is for Barents Sea and it is fall.',
    );
    expect(why('F nwg - bar', { ...options, phase: 'S1901M' }).legal).toBe(true);
  });

  it.each([
    [powerIs('France'), true],
    [powerIs('Italy'), false],
    [unitIs('fleet'), false],
    [none(unitIs('fleet')), true],
    [{ kind: 'order', orders: ['support'] }, false],
    [at('origin', 'par'), true],
    [at('destination', 'par'), false],
    [crossing('bur', 'par'), true],
    [crossing('bur', 'par', false), false],
    [{ kind: 'year', first: null, last: 1901 }, true],
    [{ kind: 'year', first: 1902, last: null }, false],
    [{ kind: 'parity', years: 'odd' }, true],
    [{ kind: 'phase', phases: ['retreat'] }, false],
    [held('owner', 'mun', 'another'), true],
    [held('owner', 'bel', 'nobody'), true],
    [held('owner', 'mun', 'named', ['Italy']), false],
    [held('occupant', '', 'nobody'), true],
    [held('occupant', 'gas mar'), true],
    [held('occupant', 'gas mar', 'nobody'), false],
    [{ kind: 'centres', compare: 'exactly', value: 3 }, true],
    [{ kind: 'homeCentres', compare: 'at most', value: 2 }, false],
    [{ kind: 'any', of: [powerIs('Italy'), unitIs('army')] }, true],
  ])('A par - bur, when %j: %s', (test, forbidden) => {
    expect(why('A par - bur', { houseRules: [house('No', forbid(), test)] }).legal).toBe(!forbidden);
  });

  it('stops a landing from one sea, and leaves the other route open', () => {
    const houseRules = [house('Cliffs', forbid(), crossing('eng', 'bel'))];
    expect(why('A lon - bel', { houseRules, units: 'England: A lon, F eng' }).notes.at(-1)).toMatch(
      /sure to fail.*“Cliffs” forbids this: it crosses from English Channel to Belgium/,
    );
    expect(battle('England: A lon - bel, F eng C A lon - bel', { houseRules }).causes).toBe(
      'no-convoy illegal',
    );
    expect(
      battle('England: A lon - bel, F eng C A lon - bel, F nth C A lon - bel', { houseRules }).results[0]
        .route,
    ).toEqual(['nth']);
  });

  it('tells a move by convoy from one overland', () => {
    const { units } = battle('England: A lon - bel, F nth C A lon - bel, A edi - yor', {
      houseRules: [house('No', forbid('convoyedMove'))],
    });
    expect(units).toEqual(['A lon', 'A yor', 'F nth']);
  });
});

describe('strength', () => {
  const cape = crossing('mao', 'smy syr');
  const houseRules = [
    house('Cape', link('mao', 'smy syr'), unitIs('fleet'), none({ kind: 'order', orders: ['support'] })),
    house('Long way', strength(-0.5, undefined, false), cape),
  ];
  const fight = (text, rules = houseRules) => battle(text, { houseRules: rules });

  it('counts halves, and names the rule', () => {
    expect(fight('France: F mao - smy; Turkey: A con - smy').sentences[0]).toBe(
      'Bounced: ½ (1 - ½ for the house rule “Long way”) against 1 from A con, which went for it too.',
    );
    expect(fight('France: F mao - smy, A arm S F mao - smy; Turkey: A smy H').causes).toBe(
      'won unopposed dislodged',
    );
  });

  it('cuts support only by dislodging, if the rule says so', () => {
    const turn = 'France: F mao - smy, A ank H; Turkey: A smy S A con - ank, A con - ank';
    expect(fight(turn).causes).toBe('bounced dislodged unopposed won');
    expect(fight(turn, [houseRules[0], house('Long way', strength(-0.5), cape)]).causes).toBe(
      'bounced held cut bounced',
    );
  });

  it('goes by the last fleet of a convoy, and by the best route that is whole', () => {
    const convoy =
      'France: A naf - smy, F mao C A naf - smy, F wes C A naf - smy, F tys C A naf - smy, F ion C A naf - smy, F eas C A naf - smy; Turkey: A con - smy';
    expect(fight(convoy).units).toContain('A con');
    expect(fight(convoy).results[0].route.at(-1)).toBe('eas');
    expect(fight(`${convoy}, F aeg - ion, F gre S F aeg - ion`).units).toContain('A smy');
    expect(fight('France: A smy - por, F mao C A smy - por; Italy: A spa - por').causes).toBe(
      'bounced unopposed bounced',
    );
  });

  it('settles two retreats to one place', () => {
    const { next } = fight(
      'England: F mao H, A con H; France: F bre - mao, F gas S F bre - mao, A bul - con, F bla S A bul - con',
    );
    expect(played(next, 'F mao - smy; A con - smy').causes).toBe('bounced won');
  });

  it('may be that of a hold, even after a failed move, or of a support', () => {
    const fort = [house('Fort', strength(1, 'hold'), at('origin', 'mun'))];
    const attack = 'France: A bur - mun, A ruh S A bur - mun';
    expect(fight(`${attack}; Germany: A mun H`, fort).causes).toBe('bounced unopposed held');
    expect(fight(`${attack}, A tyr H; Germany: A mun - tyr`, fort).units).toContain('A bur');
    expect(
      fight(`${attack}; Germany: A mun H`, [house('Weak', strength(-0.5, 'support'))]).sentences[0],
    ).toContain('1½ (1 + 1 support - ½ for the house rule “Weak”)');
  });
});

it('a coast convoys, until its fleet is dislodged', () => {
  const houseRules = [house('Belt', at('convoy', 'den'))];
  const convoy = 'Germany: A pru - edi, F bal C A pru - edi, F den C A pru - edi, F nth C A pru - edi';
  expect(battle(convoy, { houseRules }).units).toContain('A edi');
  expect(battle(convoy).units).toContain('A pru');
  expect(
    battle(`${convoy}; Russia: A swe - den, A kie S A swe - den`, { houseRules }).results[0].cause.kind,
  ).toBe('convoy-broken');
});

describe('adjustments', () => {
  const lostOne = [
    powerIs('Russia'),
    { kind: 'homeCentres', compare: 'at least', value: 1 },
    { kind: 'homeCentres', compare: 'at most', value: 3 },
  ];
  const houseRules = [
    house('Emergency', { kind: 'keep', units: 1 }, ...lostOne),
    house('East', at('build', 'ukr rum'), ...lostOne),
    house('Ruin', at('noBuild', 'sev')),
  ];
  const options = {
    houseRules,
    phase: 'F1901A',
    units: 'Russia: A mos, A stp',
    owners: { mos: 'Russia', sev: 'Russia' },
  };

  it('follow the sites and the units that the rules give', () => {
    expect(listOrders(situationOf(options)).builds).toEqual([{ power: 'Russia', type: 'army', at: 'ukr' }]);
    expect(why('Russia: build A sev', options).reason).toBe('The house rule “Ruin” forbids this.');
    expect(why('Russia: build A ukr', { ...options, owners: {} }).reason).toBe(
      'Ukraine is not a supply centre. The house rule “East” does not apply: Russia owns 0 home centres.',
    );
  });

  it('are not skipped when only a rule gives a build', () => {
    expect(
      played(situationOf({ ...options, phase: 'F1901M', units: 'Russia: A mos, A sev' }), '').phase.phase,
    ).toBe('adjustment');
  });
});

it.each([
  [
    house('', link('par', 'ber war'), unitIs('army')),
    'A link runs from Paris to Berlin or Warsaw, or back, when the unit is an army.',
  ],
  [
    house('', forbid('move support'), none(held('occupant', 'con'), at('origin', 'xyz'))),
    'A move or support is forbidden, when the power does not occupy Constantinople and the unit is not in “xyz”.',
  ],
  [
    house('', strength(-1.5, 'move', false)),
    'A move has 1½ less strength and cuts support only if it dislodges.',
  ],
])('reads as a sentence: %#', (rule, sentence) => {
  expect(sentenceOfRule(rule, situationOf().map)).toBe(sentence);
});
