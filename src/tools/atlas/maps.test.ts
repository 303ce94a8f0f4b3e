import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { between, distance, moved, normalOf, type Point } from '../../core/geometry/points.ts';
import { signedArea } from '../../core/geometry/rings.ts';
import type { Location } from '../../core/provinces/ProvinceMap.ts';
import { readDrawing } from '../../formats/variants/drawing/readDrawing.ts';
import { readPack } from '../../formats/variants/jdip/readPack.ts';
import type { MapDrawing } from '../../formats/variants/MapDrawing.ts';
import { provinceAt, sharedLine, touchingPairs } from '../../formats/variants/sharedLines.ts';
import { findLayer, numbersIn } from '../../formats/xml/svg.ts';
import { attribute, textOf } from '../../formats/xml/xml.ts';
import { filesIn, projectRoot } from '../../testing/corpus.ts';
import { resolveAny } from '../../testing/drawings.ts';
import { box, collide, disc } from './footprints.ts';
import { BASELINE, LINE_HEIGHT } from './labels.ts';
import { closed, stepsOf, turned } from './shapes.ts';

/** `overWater` lists the neighbours that share no edge, and why. */
const MAPS = [
  { pack: 'europe', overWater: {} },
  {
    pack: 'loeb9',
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
const reachOf = (berth: Location) => sorted(berth.exits.fleet.map(({ province }) => province.id));
const inOrder = (shores: string[][]) => shores.toSorted((a, b) => a.join().localeCompare(b.join()));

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
  return findLayer(drawing.art.elements, layer)!.children.map((label) => {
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

describe.each(MAPS)('the map of $pack', ({ pack, overWater }) => {
  const files = filesIn(join(projectRoot, 'public/packs', pack));
  const { variant, maps } = readPack({ name: pack, folder: '', files }).variants[0]!;
  const drawing = readDrawing(maps[0]!.file, resolveAny);
  const { provinces } = variant.map;
  const seas = new Set(provinces.filter(({ kind }) => kind === 'sea').map(({ id }) => id));
  const playable = provinces.filter(({ impassable }) => !impassable);
  const locations = sorted(playable.flatMap(({ id, berths }) => [id, ...berths.map((berth) => berth.id)]));
  const centres = [...variant.centres.keys()];
  const anchor = (location: string) => drawing.anchors.get(location)!;

  test('has a shape for every province and no other', () => {
    expect(sorted(drawing.shapes.keys())).toEqual(sorted(provinces.map(({ id }) => id)));
  });

  test('shows an edge between two provinces exactly when they are adjacent', () => {
    const adjacent = provinces.flatMap(({ id, neighbours }) => neighbours.map((other) => pair(id, other.id)));
    const touching = touchingPairs(drawing).map(({ a, b }) => pair(a, b));
    expect([...touching, ...Object.keys(overWater)].sort()).toEqual(sorted(adjacent));
  });

  test('draws every edge long enough to see', () => {
    expect(touchingPairs(drawing).filter(({ length }) => length < SHORTEST_EDGE)).toEqual([]);
  });

  test('gives each coast the seas and the neighbours that its fleets can reach', () => {
    const coastal = provinces.filter(({ kind }) => kind === 'coastal');
    const drawn = coastal.map(({ id, berths }) => {
      const shores = shoresOf(drawing, id, seas);
      return [id, berths.length > 1 ? inOrder(shores) : [sorted(shores.flat())]];
    });
    const ruled = coastal.map(({ id, berths }) => [id, inOrder(berths.map(reachOf))]);
    expect(Object.fromEntries(drawn)).toEqual(Object.fromEntries(ruled));
  });

  test('moors a fleet on a named coast beside a sea of that coast', () => {
    const moorings = provinces.flatMap(({ berths }) => berths.filter(({ coast }) => coast));
    const adrift = moorings.filter((berth) => {
      const waters = reachOf(berth).filter((other) => seas.has(other));
      const shore = waters.flatMap((sea) => sharedLine(drawing, berth.province.id, sea).flat());
      return shore.every((point) => distance(point, anchor(berth.id).unit) > drawing.unitSize * 0.75);
    });
    expect(moorings.length).toBeGreaterThanOrEqual(4);
    expect(adrift.map(({ id }) => id)).toEqual([]);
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
