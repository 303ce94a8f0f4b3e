import { describe, expect, it } from 'vitest';
import { bundledPacks } from '../../cli/source.ts';
import {
  asFiles,
  ISLES_DSVG,
  ISLES_MAP,
  islesDvar,
  islesFolder,
  openFirst,
} from '../../testing/otherSites.ts';
import { hasXmllint, xmllint } from '../../testing/programs.ts';
import { findVariant } from './chooseVariant.ts';
import { convertVariants, WRITABLE_FORMATS } from './convert.ts';
import { openPack } from './formats.ts';
import { inspectVariant } from './reports.ts';
import { sortFiles } from './sortFiles.ts';

const bundled = (name: string) =>
  findVariant(
    bundledPacks().flatMap(({ variants }) => variants),
    name,
  );
const isles = () => openFirst(islesFolder());
const dvar = (changes = {}) =>
  openFirst({ 'isles.dvar': JSON.stringify({ ...islesDvar(), ...changes }), 'isles.d.svg': ISLES_DSVG });

function roundTrip(entry, to: string) {
  const { files, losses } = convertVariants([entry], to);
  const [pack] = sortFiles(files).packs;
  return { files, pack, losses: losses.join('\n'), again: openPack(pack).variants[0] };
}

describe.each(WRITABLE_FORMATS)('to %s', (to) => {
  it('Standard keeps its links, centres, units and outlines', () => {
    const { again, losses } = roundTrip(bundled('Standard'), to);
    const [before, after] = [bundled('Standard'), again].map(({ variant }) => inspectVariant(variant));
    const open = (links) =>
      new Set(
        Object.entries(links)
          .flatMap(([from, ids]) => ids.map((id) => `${from} ${id}`))
          .filter((link) => !link.includes('swi')),
      );
    expect(open(after.adjacency.army)).toEqual(open(before.adjacency.army));
    expect(open(after.adjacency.fleet)).toEqual(open(before.adjacency.fleet));
    expect(after.supplyCenters).toEqual(before.supplyCenters);
    expect(new Set(after.units)).toEqual(new Set(before.units));
    expect(again.maps[0].read().shapes.size).toBeGreaterThanOrEqual(75);
    expect(losses).not.toMatch(/links|centres|units|rule/);
  });

  it('a traced map keeps its places', () => {
    const { anchors, box } = roundTrip(isles(), to).again.maps[0].read();
    expect(anchors.get('ald').unit.x / box.width).toBeCloseTo(40 / 240, 2);
    expect(anchors.get('ald').unit.y / box.height).toBeCloseTo(80 / 120, 2);
  });

  it('a variant without a map opens again', () => {
    const { again, losses } = roundTrip(openFirst({ 'isles.map': ISLES_MAP }), to);
    expect(inspectVariant(again.variant).adjacency.fleet.ald).toEqual(['cor', 'wes']);
    expect(losses.includes('a graph of its links is drawn')).toBe(to !== 'rulescope');
  });

  it.skipIf(!hasXmllint)('its XML is valid', () => {
    for (const file of roundTrip(isles(), to).pack.files.filter(({ path }) => /\.(xml|svg)$/.test(path)))
      expect(xmllint(file)).toBe('');
  });
});

it.each([
  ['diplicity', () => bundled('Hard Winters'), /These conditional borders are left out.*: \w/],
  ['jdip', () => bundled('Iron Roads'), /The rule "Nord Express" is left out[^]*"Neutral garrisons"/],
  [
    'diplicity',
    () => openFirst({ 'isles.map': ISLES_MAP }),
    /left out: Fell \(impassable\)[^]*no longer convoy: Corve/,
  ],
  [
    'dpjudge',
    () => openFirst({ 'isles.map': ISLES_MAP.replace('EAS Ald', 'EAS') }),
    /fleet links.* are left out: ald to cor/,
  ],
  [
    'jdip',
    dvar,
    /starts in Spring 800, Movement, and not in Age 800[^]*calendar is left out[^]*bra\/river to bra\/sc/,
  ],
  ['dpjudge', () => dvar({ adjudicationModifiers: ['fog'] }), /not exported: The modifier "fog"/],
])('lists what %s cannot hold (%#)', (to, entry, losses) =>
  expect(roundTrip(entry(), to).losses).toMatch(losses),
);

it('gives Diplicity back its own calendar, modifiers and dominance rules', () => {
  const dominanceRules = [{ province: 'sea', nation: 'red', dependencies: [] }];
  const { files, again } = roundTrip(dvar({ dominanceRules }), 'diplicity');
  const { phaseProgression, adjudicationModifiers } = islesDvar();
  expect(JSON.parse(Buffer.from(files[0].bytes).toString())).toMatchObject({
    dominanceRules,
    adjudicationModifiers,
    phaseProgression: { seasons: phaseProgression.seasons },
  });
  expect(again.document.calendar).toEqual(dvar().document.calendar);
  expect(roundTrip(dvar({ dominanceRules }), 'rulescope').losses).toMatch(/dominance rules/);
});

it('keeps the files of two variants of one name apart, and together', () => {
  const { files } = convertVariants([isles(), isles()], 'diplicity');
  expect(files.map(({ path }) => path)).toEqual([
    'the-far-isles.dvar',
    'the-far-isles.d.svg',
    'the-far-isles (2).dvar',
    'the-far-isles (2).d.svg',
  ]);
  expect(
    sortFiles([...files, ...asFiles({ 'notes.txt': '' })]).packs.map((pack) => pack.files.length),
  ).toEqual([3, 3]);
});
