import { expect, it } from 'vitest';
import { convertPack } from '../../formats/variants/convert.ts';
import { readVariantFile } from '../../formats/variants/rulescope/readVariantFile.ts';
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
} from '../../testing/ruleSets.ts';
import { riverDocument, riverFile, situationOf } from '../../testing/variants.ts';
import { checkHouseRule } from './checkHouseRules.ts';
import { checkPack } from './checkPack.ts';
import { Prober } from './Prober.ts';

function faultsOf(rule) {
  const { variant, engine } = situationOf({ houseRules: [rule] });
  return checkHouseRule(new Prober(variant, engine), rule)
    .map(({ kind, message }) => `${kind[1]} ${message}`)
    .join('\n');
}
const homes = (compare, value) => ({ kind: 'homeCentres', compare, value });

it.each([
  [link('par', 'berr'), [], /unknown-province.*"berr".*Did you mean Berlin \(ber\)/],
  [forbid(), [powerIs('Spain')], /unknown-power.*"Spain"/],
  [link('par', 'nth'), [], /never-applies.*both of its ends/],
  [link('par', 'bur'), [], /never-applies.*links them already/],
  [link('par', 'mun'), [unitIs('fleet')], /ever given when the unit is a fleet\.$/],
  [at('convoy', 'par nth'), [], /none of its places is a coast/],
  [strength(0), [], /changes nothing/],
  [
    forbid(),
    [powerIs('Italy'), { kind: 'year', first: null, last: 1900 }],
    /ever given when the year is 1900 or earlier\.$/,
  ],
  [forbid('retreat'), [{ kind: 'phase', phases: ['movement'] }], /ever given when it is a movement phase/],
  [
    forbid(),
    [held('owner', 'bur')],
    /ever given when the power owns Burgundy. Burgundy is not a supply centre/,
  ],
  [at('noBuild', 'bur bel'), [], /nobody can build there anyway/],
  [forbid('transform'), [], /no such orders/],
  [forbid(), [held('occupant', 'swi', 'another')], /occupies Switzerland/],
  [
    forbid(),
    [held('owner', 'con'), held('owner', 'con', 'nobody')],
    /owns Constantinople and nobody owns Constantinople/,
  ],
  [forbid('move'), [crossing('par', 'mos')], /ever given when it crosses/],
  [forbid(), [unitIs('army'), none(unitIs('army'))], /never-applies/],
  [
    { kind: 'keep', units: 1 },
    [powerIs('Italy'), homes('at least', 4)],
    /the power is Italy and the power owns at least 4/,
  ],
  [{ kind: 'keep', units: 1 }, [homes('at least', 4)], /^$/],
  [forbid(), [crossing('lon', 'bel')], /^$/],
  [strength(-0.5, 'convoyedMove'), [crossing('nth', 'bel', false), at('origin', 'lon')], /^$/],
  [
    forbid(),
    [
      { kind: 'year', first: 2050, last: 2050 },
      { kind: 'parity', years: 'even' },
    ],
    /^$/,
  ],
  [forbid('build'), [held('owner', '')], /^$/],
  [at('build', 'ukr'), [], /^$/],
])('%j when %j', (effect, tests, expected) => {
  expect(faultsOf(house('Rule', effect, ...tests))).toMatch(expected);
});

const packWith = (changes) => ({ name: 'River', folder: '', files: [riverFile(changes)] });

it('a file whose rule names an unknown place opens, and the problem has its line', () => {
  const pack = packWith({ rules: { houseRules: [house('Ferry', link('mem', 'atlantis'))] } });
  const problem = checkPack(pack).find(({ code }) => code === 'rule/unknown-province');
  const lines = new TextDecoder().decode(pack.files[0].bytes).split('\n');
  expect([problem.severity, lines[problem.line].trim()]).toEqual(['error', '"name": "Ferry",']);
  expect(readVariantFile(convertPack(pack, 'rulescope').files[0]).document.rules.houseRules).toEqual([
    house('Ferry', link('mem', 'atlantis')),
  ]);
});

it('a badly written rule is refused with its place', () => {
  expect(() =>
    readVariantFile(riverFile({ rules: { houseRules: [house('Weak', strength(-0.3))] } })),
  ).toThrow(/rules\.houseRules\[0\]\.effect\.by: This must be in halves/);
});

it('a place that only a rule leads to can be reached, whatever the rule asks of the position', () => {
  const provinces = [...riverDocument().provinces, { id: 'isle', name: 'Isle', army: [] }];
  const codes = (houseRules) =>
    checkPack(packWith({ provinces, rules: { houseRules } })).map(({ code }) => code);
  expect(codes([])).toContain('graph/unreachable');
  expect(codes([house('Bridge', link('oasis', 'isle'), held('occupant', 'mem'))])).not.toContain(
    'graph/unreachable',
  );
});
