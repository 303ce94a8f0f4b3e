import { expect, it } from 'vitest';
import { ISLES_MAP, openAll, openFirst } from '../../../testing/otherSites.ts';
import { inspectVariant } from '../reports.ts';

const amended = (lines: string) => openFirst({ 'later.map': `MAP isles\n${lines}`, 'isles.map': ISLES_MAP });

it('reads who may pass from the letter case', () => {
  expect(inspectVariant(openFirst({ 'far_isles.map': ISLES_MAP }).variant)).toMatchObject({
    name: 'Far Isles',
    start: 'Spring 1801, Movement',
    powers: ['Red', 'Blue'],
    supplyCenters: { ald: { owner: 'Red', home: 'Red' }, bra: { owner: null, home: null } },
    adjacency: {
      army: { ald: ['bra'], bra: ['ald', 'cor'] },
      fleet: { ald: ['cor', 'wes'], 'bra/ec': ['eas'] },
    },
    impassable: ['fel'],
    convoyingCoasts: ['cor'],
    names: { ald: ['Aldmoor', 'moor'] },
  });
});

it('lets a map change the one that it includes', () => {
  const { variant, document } = amended(
    'UNPLAYED BLUE\nRED\nUNITS\nF ALD\nOWNS BRA\nDROP FEL\nAMEND ALD ABUTS -COR\nRULE BUILD_ANY\nVICTORY 3',
  );
  const report = inspectVariant(variant);
  expect(report).toMatchObject({
    powers: ['Red'],
    units: [{ power: 'Red', type: 'fleet', at: 'ald' }],
    supplyCenters: {
      ald: { owner: null, home: 'Red' },
      bra: { owner: 'Red', home: null },
      cor: { owner: null, home: null },
    },
    impassable: [],
    victory: 3,
  });
  expect(report.adjacency.fleet.ald).toEqual(['wes']);
  expect(document.rules.ruleSets).toEqual(['build-anywhere']);
});

it('lists the rules that it does not model', () => {
  expect(amended('RULE NO_RETURN\nFLOW X:MOVEMENT').document.notModelled).toEqual([
    'The rule NO_RETURN (later.map, line 2).',
    'The directive FLOW (later.map, line 3).',
  ]);
});

it('does not open a part as a variant of its own', () => {
  expect(openAll({ 'whole.map': 'USE part', 'part.map': ISLES_MAP }).map(({ pack }) => pack.name)).toEqual([
    'whole',
  ]);
});

it.each([
  ['MAP lost', /^later.map:2: .*lost.map, which is absent/],
  ['MAP later', /^later.map:2: .*includes itself/],
  ['SWAMP BOG ABUTS ALD', /^later.map:2: "SWAMP" is no terrain/],
  ['AMEND BOG ABUTS ALD', /^later.map:2: There is no place BOG/],
])('refuses %s', (line, message) => expect(() => amended(line)).toThrow(message));
