import { describe, expect, it } from 'vitest';
import { bundledPacks } from '../../../cli/source.ts';
import { shapeContains } from '../../../core/geometry/rings.ts';
import { ISLES_MAP, islesFolder, openFirst } from '../../../testing/otherSites.ts';
import { descendants } from '../../xml/svg.ts';
import { findVariant } from '../chooseVariant.ts';
import { convertVariants } from '../convert.ts';
import { openPack } from '../formats.ts';
import { sortFiles } from '../sortFiles.ts';

const roundTrip = (entry, to: string) =>
  openPack(sortFiles(convertVariants([entry], to).files).packs[0]).variants[0];

const marksIn = ({ elements }) =>
  elements.find(({ attributes }) => attributes.get('id') === 'supply-center-marks');

describe.each(['diplicity', 'dpjudge'])('a drawing for %s', (to) => {
  it.each([
    [
      'drawn',
      () =>
        findVariant(
          bundledPacks().flatMap(({ variants }) => variants),
          'Standard',
        ),
    ],
    ['traced', () => openFirst(islesFolder())],
    ['without a map', () => openFirst({ 'isles.map': ISLES_MAP })],
  ])('marks each supply centre, in a layer that the board hides: %s', (_, entry) => {
    const { variant, maps } = roundTrip(entry(), to);
    const { art, shapes } = maps[0].read();
    const layer = marksIn(art);
    const marked = descendants(layer)
      .filter(({ attributes }) => attributes.has('stroke'))
      .map(({ attributes }) => ({ x: Number(attributes.get('cx')), y: Number(attributes.get('cy')) }))
      .map((mark) => [...shapes].findLast(([, { rings }]) => shapeContains(rings, mark))?.[0]);
    expect(marked).toHaveLength(variant.centres.size);
    expect(new Set(marked)).toEqual(new Set(variant.centres.keys()));
    expect(art.layers.get(layer)).toBe('hidden');
  });

  it('keeps the marks hidden in a variant file made of it', () => {
    const { art } = roundTrip(roundTrip(openFirst(islesFolder()), to), 'rulescope').maps[0].read();
    expect(art.layers.get(marksIn(art))).toBe('hidden');
  });
});
