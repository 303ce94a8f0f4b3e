import { describe, expect, it } from 'vitest';
import { midpointOf, pathText } from '../../../core/geometry/polylines.ts';
import { hasCorpus } from '../../../testing/corpus.ts';
import { CORPUS_MAPS, corpusMap } from '../../../testing/corpusMaps.ts';
import { drawingOf, mouseLayer, rect } from '../../../testing/drawings.ts';
import type { MapDrawing } from '../MapDrawing.ts';
import { provinceAt, sharedLine, touchingPairs } from '../sharedLines.ts';
import { readDrawing } from './readDrawing.ts';

const mapOf = (...shapes: string[]) => drawingOf(mouseLayer(...shapes));
const pairsOf = (drawing: MapDrawing) =>
  touchingPairs(drawing)
    .map(({ a, b }) => `${a} ${b}`)
    .sort();

describe('shared lines', () => {
  const squares = mapOf(
    rect('aaa', 0, 0, 100, 100),
    rect('bbb', 100, 0, 100, 100),
    rect('ccc', 0, 100, 100, 100),
    rect('ddd', 100, 100, 100, 100),
  );

  it('follow the common edge, and face from the first province to the second', () => {
    expect(pathText(sharedLine(squares, 'aaa', 'bbb'))).toBe('M100,0 100,100');
    expect(midpointOf(sharedLine(squares, 'aaa', 'bbb')[0]!).normal.x).toBe(1);
    expect(midpointOf(sharedLine(squares, 'bbb', 'aaa')[0]!).normal.x).toBe(-1);
  });

  it('do not join provinces that meet at a corner', () => {
    expect(pairsOf(squares)).toEqual(['aaa bbb', 'aaa ccc', 'bbb ddd', 'ccc ddd']);
    expect(sharedLine(squares, 'aaa', 'ddd')).toEqual([]);
  });

  it.each([
    [-3, 1],
    [1.5, 1],
    [10, 0],
  ])('across a gap of %d number %i', (gap, count) => {
    const drawing = mapOf(rect('aaa', 0, 0, 100, 100), rect('bbb', 100 + gap, 0, 100, 100));
    expect(sharedLine(drawing, 'aaa', 'bbb')).toHaveLength(count);
  });

  it('follow what is visible where seas run under the land', () => {
    const drawing = mapOf(
      rect('wes', 0, 0, 150, 200),
      rect('eas', 150, 0, 150, 200),
      rect('lan', 100, 0, 100, 200),
    );
    expect(pairsOf(drawing)).toEqual(['eas lan', 'lan wes']);
    expect([50, 120, 250, 400].map((x) => provinceAt(drawing, { x, y: 50 }))).toEqual([
      'wes',
      'lan',
      'eas',
      undefined,
    ]);
  });

  it('overlook a sliver of sea between two lands', () => {
    const drawing = mapOf(
      rect('sea', 0, 0, 200, 100),
      rect('aaa', 0, 0, 100, 100),
      rect('bbb', 100.6, 0, 100, 100),
    );
    expect(pairsOf(drawing)).toEqual(['aaa bbb']);
  });

  it('run right round an island, in one piece', () => {
    const drawing = mapOf(rect('sea', 0, 0, 300, 200), rect('isl', 100, 50, 50, 50));
    expect(sharedLine(drawing, 'sea', 'isl')).toHaveLength(1);
    expect(touchingPairs(drawing)[0]!.length).toBeCloseTo(200);
  });
});

/** Adjacent provinces that are drawn apart, or touch at little more than a point. */
const APART: Record<string, string[]> = {
  'aberration/aberrationv.svg': ['aus cro', 'cai sin', 'swa trl'],
  'loeb9/loeb9.svg': ['cor naf', 'mao wes', 'nap sic'],
  'octarine/octarine.svg': ['ctk lig', 'gor kru'],
  'rootz/rootz_map.svg': ['nor2 stp2'],
};

/** Provinces that are drawn side by side, though the rules part them. */
const PARTED: Record<string, string[]> = {
  'octarine/octarine.svg': ['cor hub', 'cor ool', 'cor rmt', 'eph tso'],
};

/** Maps that do not try to draw their adjacencies, with the number of pairs that touch. */
const ABSTRACT: Record<string, number> = { 'pure/pure.svg': 7, 'test/loeb9_gridmap.svg': 157 };

describe.skipIf(!hasCorpus)('the corpus', () => {
  it.each(CORPUS_MAPS.filter(([path]) => !(path in ABSTRACT)))(
    '%s draws its adjacencies',
    (path, variant) => {
      const { file, resolve, links } = corpusMap(path, variant);
      // Switzerland is shut off in some variants by having no neighbours.
      const compared = (pair: string) => !pair.includes('swi');
      const found = pairsOf(readDrawing(file, resolve)).filter(compared);
      expect([...links].filter((link) => compared(link) && !found.includes(link)).sort()).toEqual(
        APART[path] ?? [],
      );
      expect(found.filter((pair) => !links.has(pair))).toEqual(PARTED[path] ?? []);
    },
  );

  it.each(CORPUS_MAPS.filter(([path]) => path in ABSTRACT))('%s is abstract', (path, variant) => {
    const { file, resolve } = corpusMap(path, variant);
    expect(touchingPairs(readDrawing(file, resolve))).toHaveLength(ABSTRACT[path]!);
  });

  it.each(CORPUS_MAPS)('%s has a shape for each province, with its unit on it', (path, variant) => {
    const { file, resolve, provinces } = corpusMap(path, variant);
    const drawing = readDrawing(file, resolve);
    const astray = Object.keys(provinces).filter(
      (id) => provinceAt(drawing, drawing.anchors.get(id)!.unit) !== id,
    );
    expect(astray).toEqual(path === 'loeb9/loeb9.svg' ? ['con', 'edi'] : []);
  });
});
