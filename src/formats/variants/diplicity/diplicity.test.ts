import { expect, it } from 'vitest';
import { formatPhase, stepPhase } from '../../../core/provinces/phase.ts';
import { ISLES_DSVG, islesDvar, openFirst } from '../../../testing/otherSites.ts';
import { inspectVariant } from '../reports.ts';
import { provinceAt } from '../sharedLines.ts';

const open = (changes = {}) =>
  openFirst({
    'isles.dvar': JSON.stringify({ ...islesDvar(), ...changes }, null, 1),
    'isles.d.svg': ISLES_DSVG,
  });

it('reads free coast names, and passes over links of fleets to their province', () => {
  const { variant, document } = open();
  expect(inspectVariant(variant).adjacency.fleet).toEqual({
    ald: ['sea'],
    'bra/nc': ['sea'],
    'bra/river': ['cor'],
    cor: ['bra/river'],
    sea: ['ald', 'bra/nc'],
  });
  expect(document).toMatchObject({
    rules: { ruleSets: ['build-anywhere'] },
    victory: { centres: 3 },
    notModelled: [],
  });
});

it('follows the transitions as a calendar', () => {
  const { variant } = open();
  expect([0, 1, 2, 3, 4, 5].map((steps) => formatPhase(stepPhase(variant.start, steps, variant)))).toEqual([
    'Age 800, Movement',
    'Age 800, Retreat',
    'Age 802, Movement',
    'Age 802, Retreat',
    'Age 802, Adjustment',
    'Age 804, Movement',
  ]);
});

it('reads the drawing, with the sea under its shores', () => {
  const drawing = open().maps[0].read();
  expect(provinceAt(drawing, { x: 50, y: 150 })).toBe('ald');
  expect(drawing.anchors.get('bra/river').unit.x).toBeCloseTo(190, 0);
  expect(drawing.powerColours.get('red')).toBe('#aa2222');
});

it('lists the victories and modifiers that it does not model', () => {
  const victoryConditions = [
    ...islesDvar().victoryConditions,
    { type: 'province-control', provinces: ['ald', 'cor'] },
  ];
  expect(open({ victoryConditions, adjudicationModifiers: ['fog'] }).document.notModelled).toEqual([
    'A power wins by holding Aldmoor and Corve.',
    'The modifier "fog".',
  ]);
});

it('says what is wrong, and where', () => {
  expect(() => open({ schemaVersion: 2 })).toThrow(/^isles.dvar:2:.*Only version 1/);
  expect(() => open({ phaseProgression: { transitions: [] } })).toThrow(
    /No transition leads on from age 800, movement/,
  );
  expect(openFirst({ 'isles.dvar': JSON.stringify(islesDvar()) }).problems).toMatchObject([
    { code: 'pack/missing-map' },
  ]);
});
