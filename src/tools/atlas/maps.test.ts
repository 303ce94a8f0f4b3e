import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { between, distance, moved, normalOf, type Point } from '../../core/geometry/points.ts';
import { signedArea } from '../../core/geometry/rings.ts';
import { readDrawing, type MapDrawing } from '../../formats/jdip/drawing/readDrawing.ts';
import { provinceAt, sharedLine, touchingPairs } from '../../formats/jdip/drawing/sharedLines.ts';
import { descendants, findLayer, numbersIn } from '../../formats/jdip/drawing/svg.ts';
import { attribute, childrenNamed, parseXml, textOf } from '../../formats/xml/xml.ts';
import { projectRoot } from '../../testing/corpus.ts';
import { resolveAny } from '../../testing/drawings.ts';
import { box, collide, disc } from './footprints.ts';
import { BASELINE, LINE_HEIGHT } from './labels.ts';
import { closed, stepsOf, turned } from './shapes.ts';

/** `overWater` lists the neighbours that share no edge, and why. */
const MAPS = [
  { pack: 'europe', rules: 'standard_adjacency.xml', overWater: {} },
  {
    pack: 'loeb9',
    rules: 'loeb9_adjacency.xml',
    overWater: {
      'cor naf': 'Armies cross the Strait of Gibraltar, which joins the Atlantic to the Mediterranean.',
      'nap sic': 'Armies cross the Strait of Messina, which joins the Tyrrhenian to the Ionian.',
    },
  },
];

/** In units of the sheet, which are about a pixel each. */
const SHORTEST_EDGE = 8;
const SMALLEST_TYPE = 10;

const pair = (a: string, b: string) => [a, b].sort().join(' ');
const provinceOf = (location: string) => location.slice(0, 3);
const sorted = (names: Iterable<string>) => [...new Set(names)].sort();

function readProvinces(path: string) {
  const elements = descendants(parseXml(readFileSync(path, 'utf8'), path).root);
  return elements
    .filter(({ name }) => name === 'PROVINCE')
    .map((province) => {
      const id = attribute(province, 'shortname')!;
      const routes = childrenNamed(province, 'ADJACENCY').map((route) => ({
        type: attribute(route, 'type')!,
        to: (attribute(route, 'refs')!.match(/\S+/g) ?? []).map(provinceOf).filter((other) => other !== id),
      }));
      return {
        id,
        name: attribute(province, 'fullname')!,
        routes,
        isSea: routes.every(({ type }) => type !== 'mv'),
        isImpassable: attribute(province, 'isImpassable') === 'true',
        coasts: routes.filter(({ type }) => /^[nsew]c$/.test(type)),
      };
    });
}

/** Each stretch of a province's shore: the seas along it, and the provinces at its two ends. */
function shoresOf(drawing: MapDrawing, id: string, seas: ReadonlySet<string>) {
  const outline = drawing.shapes.get(id)!.rings.toSorted((a, b) => signedArea(b) - signedArea(a))[0]!;
  const around = stepsOf(closed(outline))
    .filter(([from, to]) => distance(from, to) > 0.5)
    .map(([from, to]) => provinceAt(drawing, moved(between(from, to), normalOf(from, to), 0.2)) ?? '')
    .filter((other) => other !== id);
  const start = around.findIndex((other) => other && !seas.has(other));
  const walk = start < 0 ? around : [...around.slice(start), ...around.slice(0, start + 1)];
  const shores: string[][] = [[]];
  for (const other of walk) {
    shores.at(-1)!.push(other);
    if (!seas.has(other)) shores.push([other]);
  }
  return shores
    .filter((shore) => shore.some((other) => seas.has(other)))
    .map((shore) => sorted(shore.filter(Boolean)));
}

function labelsIn(drawing: MapDrawing, layer: string) {
  return findLayer(descendants(drawing.document.root), layer)!.children.map((label) => {
    const [x = 0, y = 0, tilt = 0] = numbersIn(attribute(label, 'transform'));
    const size = parseFloat(attribute(label, 'font-size')!);
    const footprints = label.children.map((line) => {
      const middle = turned({ x: 0, y: Number(attribute(line, 'y')) - size * BASELINE }, tilt);
      return box(moved({ x, y }, middle), Number(attribute(line, 'textLength')), size * LINE_HEIGHT, tilt);
    });
    const text = label.children.map(textOf).join(' ');
    return { id: attribute(label, 'id')?.slice(4), at: { x, y }, text, size, footprints };
  });
}

describe.each(MAPS)('the map of $pack', ({ pack, rules, overWater }) => {
  const folder = join(projectRoot, 'public/packs', pack);
  const path = join(folder, `${pack}.svg`);
  const drawing = readDrawing({ path, bytes: readFileSync(path) }, resolveAny);
  const provinces = readProvinces(join(folder, rules));
  const playable = provinces.filter(({ isImpassable }) => !isImpassable);
  const seas = new Set(provinces.filter(({ isSea }) => isSea).map(({ id }) => id));
  const locations = playable.flatMap(({ id, coasts }) => [id, ...coasts.map(({ type }) => `${id}/${type}`)]);
  const anchor = (location: string) => drawing.anchors.get(location)!;
  const variants = descendants(parseXml(readFileSync(join(folder, 'variants.xml'), 'utf8'), pack).root);
  const centres = sorted(
    variants.filter(({ name }) => name === 'SUPPLYCENTER').map((centre) => attribute(centre, 'province')!),
  );

  test('has a shape for every province and no other', () => {
    expect(sorted(drawing.shapes.keys())).toEqual(sorted(provinces.map(({ id }) => id)));
  });

  test('shows an edge between two provinces exactly when they are adjacent', () => {
    const adjacent = provinces.flatMap(({ id, routes }) =>
      routes.flatMap(({ to }) => to.map((other) => pair(id, other))),
    );
    const touching = touchingPairs(drawing).map(({ a, b }) => pair(a, b));
    expect([...touching, ...Object.keys(overWater)].sort()).toEqual(sorted(adjacent));
  });

  test('draws every edge long enough to see', () => {
    expect(touchingPairs(drawing).filter(({ length }) => length < SHORTEST_EDGE)).toEqual([]);
  });

  test('gives each coast the seas and the neighbours that its fleets can reach', () => {
    const coastal = provinces.filter(
      ({ isSea, routes }) => !isSea && routes.some(({ type }) => type !== 'mv'),
    );
    const drawn = coastal.map(({ id, coasts }) => {
      const shores = shoresOf(drawing, id, seas);
      return [
        id,
        coasts.length > 0 ? shores.sort((a, b) => a.join().localeCompare(b.join())) : [sorted(shores.flat())],
      ];
    });
    const ruled = coastal.map(({ id, routes }) => {
      const shores = routes.filter(({ type }) => type !== 'mv').map(({ to }) => sorted(to));
      return [id, shores.sort((a, b) => a.join().localeCompare(b.join()))];
    });
    expect(Object.fromEntries(drawn)).toEqual(Object.fromEntries(ruled));
  });

  test('moors a fleet on a named coast beside a sea of that coast', () => {
    const moorings = provinces.flatMap(({ id, coasts }) => coasts.map(({ type, to }) => ({ id, type, to })));
    const adrift = moorings.filter(({ id, type, to }) => {
      const shore = to
        .filter((other) => seas.has(other))
        .flatMap((sea) => sharedLine(drawing, id, sea).flat());
      return shore.every((point) => distance(point, anchor(`${id}/${type}`).unit) > drawing.unitSize * 0.75);
    });
    expect(moorings.length).toBeGreaterThanOrEqual(4);
    expect(adrift).toEqual([]);
  });

  test.each(['unit', 'dislodged', 'centre'] as const)(
    'puts every %s position inside its province',
    (kind) => {
      const isInside = (location: string, at: Point | null) =>
        at && provinceAt(drawing, at) === provinceOf(location);
      expect(locations.filter((location) => !isInside(location, anchor(location)[kind]))).toEqual([]);
    },
  );

  test('names every province as the rules do, on its own ground, large enough to read', () => {
    const labels = labelsIn(drawing, 'FullLabelLayer').filter(({ id }) => id);
    const drawn = labels.map(({ at, text }) => `${provinceAt(drawing, at)} ${text}`);
    expect(drawn.sort()).toEqual(provinces.map(({ id, name }) => `${id} ${name}`).sort());
    expect(labels.filter(({ size }) => size < SMALLEST_TYPE)).toEqual([]);
  });

  test.each(['FullLabelLayer', 'BriefLabelLayer'])('keeps units, centres and the %s apart', (layer) => {
    const { unitSize } = drawing;
    const things = [
      ...labelsIn(drawing, layer).map(({ text, footprints }) => ({ name: text, footprints })),
      ...locations.map((at) => ({ name: `unit ${at}`, footprints: [disc(anchor(at).unit, unitSize)] })),
      ...centres.map((at) => ({
        name: `centre ${at}`,
        footprints: [disc(anchor(at).centre!, unitSize * 0.45)],
      })),
    ];
    const collisions = things.flatMap((one, index) =>
      things
        .slice(0, index)
        .filter((other) => one.footprints.some((a) => other.footprints.some((b) => collide(a, b))))
        .map((other) => `${one.name} and ${other.name}`),
    );
    expect(collisions).toEqual([]);
  });
});
