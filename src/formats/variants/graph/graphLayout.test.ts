import { describe, expect, it } from 'vitest';
import { boxContains, distance } from '../../../core/geometry/points.ts';
import { hasCorpus } from '../../../testing/corpus.ts';
import { corpusMap } from '../../../testing/corpusMaps.ts';
import { countCrossings } from './untangle.ts';
import { type GraphLayout, layOutGraph } from './graphLayout.ts';

type Links = [string, string][];

const range = (length: number) => Array.from({ length }, (_, index) => index);
const nodesOf = (count: number) => range(count).map((index) => ({ id: String(index), sea: index % 5 === 0 }));

/** A sheet of triangles. */
function mesh(columns: number, rows: number): Links {
  return range(columns * rows).flatMap((index) =>
    ((index + 1) % columns === 0 ? [columns] : [1, columns, columns + 1])
      .filter((step) => index + step < columns * rows)
      .map((step): [string, string] => [String(index), String(index + step)]),
  );
}

const crossings = ({ points }: GraphLayout, links: Links) =>
  countCrossings(links.map(([a, b]) => [points.get(a)!, points.get(b)!]));

function closest({ points, unitSize }: GraphLayout) {
  const all = [...points.values()];
  return (
    Math.min(...all.map((a) => Math.min(...all.map((b) => (a === b ? Infinity : distance(a, b)))))) / unitSize
  );
}

describe('layOutGraph', () => {
  it.each([
    [6, 10],
    [40, 50],
  ])('unfolds a mesh of %i by %i, in landscape', (columns, rows) => {
    const links = mesh(columns, rows);
    const layout = layOutGraph(nodesOf(columns * rows), links);
    expect(crossings(layout, links)).toBeLessThan(links.length / 100);
    expect(layout.box.width).toBeGreaterThan(layout.box.height);
  });

  it.each<[string, number, Links]>([
    ['islands and unknown names', 40, [...mesh(4, 4), ['20', '21'], ['22', '22'], ['23', 'nowhere']]],
    ['a star', 300, range(300).map((index) => ['0', String(index)])],
    ['a complete graph', 30, range(900).map((index) => [String(index % 30), String(Math.floor(index / 30))])],
    ['a large mesh', 2000, mesh(40, 50)],
    ['one node', 1, []],
  ])('leaves room for every disc in %s', (_, count, links) => {
    const layout = layOutGraph(nodesOf(count), links);
    expect([...layout.points.values()].filter((point) => boxContains(layout.box, point))).toHaveLength(count);
    expect(closest(layout)).toBeGreaterThan(2.6);
  });

  it('gives the same picture every time', () => {
    expect(layOutGraph(nodesOf(30), mesh(5, 6))).toEqual(layOutGraph(nodesOf(30), mesh(5, 6)));
  });

  it.skipIf(!hasCorpus)('unfolds Standard', () => {
    const { provinces, links } = corpusMap('stdVariants/egdipmap.svg', 'standard');
    const pairs = [...links].map((link) => link.split(' ') as [string, string]);
    const nodes = Object.entries(provinces).map(([id, { kind }]) => ({ id, sea: kind === 'sea' }));
    expect(crossings(layOutGraph(nodes, pairs), pairs)).toBeLessThan(6);
  });
});
