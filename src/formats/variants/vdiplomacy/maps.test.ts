import { describe, expect, it } from 'vitest';
import { boxContains, distance } from '../../../core/geometry/points.ts';
import { areaOf, shapeContains } from '../../../core/geometry/rings.ts';
import { islesFolder, openFirst, palettePng } from '../../../testing/otherSites.ts';
import { completeLayout } from '../drawing/completeLayout.ts';
import { provinceAt } from '../sharedLines.ts';
import { difference } from './colours.ts';
import { traceMap } from './traceMap.ts';

const [LINE, SEA, RED, GREEN, PINK, GREY] = [0, 1, 2, 3, 4, 5];

/** The Isles' two seas above their three provinces. */
const isles = (x: number, y: number) =>
  y < 40 ? (x === 120 ? LINE : SEA) : x < 80 ? RED : x < 160 ? GREEN : PINK;

function islesWith({ rows = '', links = '', paint = isles, hooks = {}, seas = 'Sea' }) {
  const folder = islesFolder({ hooks });
  return openFirst({
    ...folder,
    'Isles/install.php': folder['Isles/install.php']
      .replaceAll(`'Sea'`, `'${seas}'`)
      .replace(');\nforeach', `${rows});\nforeach`)
      .replace('];\nforeach', `${links}];\nforeach`),
    'Isles/resources/map.png': palettePng(240, 120, paint),
  });
}

const row = (name: string, x: number, y: number, type = 'Coast') =>
  `array('${name}', '${type}', 'No', 0, ${x}, ${y}, 0, 0),`;
const patched = (isIn: (x: number, y: number) => boolean) => (x: number, y: number) =>
  isIn(x, y) ? GREY : isles(x, y);

describe('a province without a point', () => {
  const { variant, maps } = islesWith({
    rows: row('Purse 1', 0, 0) + row('Purse 2', 0, 0),
    links: `['Purse 1', 'Aldmoor', 'No', 'Yes'], ['Purse 2', 'Aldmoor', 'No', 'Yes'],`,
  });

  it.each(maps)('stands in a tray below the $id, which is said', (map) => {
    const { anchors, box, unitSize, remarks, art } = map.read();
    const [a, b] = variant.map.provinces.slice(5).map(({ id }) => anchors.get(id).unit);
    expect([a, b].every((unit) => unit.y > 120 && boxContains(box, unit))).toBe(true);
    expect(distance(a, b)).toBeGreaterThan(2 * unitSize);
    expect(art.text).toContain('>Purse');
    expect(remarks.slice(1)).toEqual([
      'The site gives no point on the image for Purse 1 and Purse 2, so each stands in a tray below the map.',
    ]);
  });
});

describe('a territory with no link, centre or unit', () => {
  it('stays in the data, has no place on the map, and is exported in a tray', () => {
    const { variant, maps } = islesWith({ rows: row('Tally', 0, 0) + row('Echo', 70, 18) });
    const drawing = maps[0].read();
    expect(variant.map.provinces).toHaveLength(7);
    expect([drawing.anchors.has('tal'), drawing.anchors.has('ech'), drawing.box.height]).toEqual([
      false,
      false,
      120,
    ]);
    expect(drawing.art.text).not.toMatch(/Tally|Echo/);
    expect(drawing.remarks[1]).toMatch(/^Tally and Echo have no link/);
    const exported = completeLayout(variant.map, drawing, (id) => id, drawing.unitSize);
    expect(exported.anchors.get('tal').unit.y).toBeGreaterThan(120);
  });

  it.each([
    ['Aldmoor (fake)', 'water'],
    ['Aldmoor - Seas', 'water'],
    ['The Alps', 'land'],
  ])('named %s is scenery: %s', (name, kind) => {
    const paint = patched((x, y) => Math.abs(x - 30) + Math.abs(y - 100) < 14);
    const drawing = islesWith({ rows: row(name, 30, 100), paint }).maps[0].read();
    expect(drawing.shapes.size).toBe(5);
    expect(shapeContains(drawing.scenery[kind], { x: 30, y: 100 })).toBe(true);
  });

  it('leaves no trace of a swatch', () => {
    const paint = patched((x, y) => Math.abs(x - 30) < 6 && Math.abs(y - 20) < 6);
    const drawing = islesWith({ rows: row('red', 30, 20), paint }).maps[0].read();
    expect(provinceAt(drawing, { x: 30, y: 20 })).toBe('wes');
  });
});

describe('the ground', () => {
  it('is not broken by the box of a title', () => {
    const paint = patched((x, y) => x > 8 && x < 60 && y > 92 && y < 114);
    expect(areaOf(islesWith({ paint }).maps[0].read().scenery.land)).toBe(0);
  });

  it('is water where the image says so, unless the variant has a type for that', () => {
    const names = ['Fen', 'Gut', 'Haff', 'Kyle', 'Loch'];
    const fens = {
      rows: names.map((name, at) => row(name, 24 + 48 * at, 110)).join(''),
      links: names.map((name) => `['${name}', 'Aldmoor', 'No', 'Yes'],`).join(''),
      paint: (x, y) => (y < 100 ? isles(x, y) : x % 48 === 0 ? LINE : SEA),
    };
    expect(islesWith(fens).maps[0].read().art.text).toMatch(/atlas-plain-name[^>]*>Fen</);
    const { variant, maps } = islesWith({ ...fens, seas: 'Coast' });
    const drawing = maps[0].read();
    expect(variant.map.province('fen').kind).not.toBe('sea');
    expect(drawing.art.text.match(/class="atlas-land"/g)).toHaveLength(3);
    expect(drawing.art.text).toMatch(/atlas-sea-name[^>]*>Fen</);
    expect([...completeLayout(variant.map, drawing, (id) => id, 20).afloat]).toHaveLength(7);
  });

  it('holds the mark of a centre, however small the island', () => {
    const paint = (x: number, y: number) =>
      Math.hypot(x - 40, y - 80) < 4 ? RED : x < 80 ? SEA : isles(x, y);
    const drawing = islesWith({ paint }).maps[0].read();
    const { unit, centre } = drawing.anchors.get('ald');
    expect(provinceAt(drawing, centre)).toBe('ald');
    expect(distance(unit, centre)).toBeGreaterThan(0.6 * drawing.unitSize);
  });

  it('is not called traced where the image is shown', () => {
    const paint = (x: number, y: number) =>
      Math.hypot((x % 80) - 40, y - 80) < 18
        ? isles(x, y)
        : y < 40 && Math.abs((x % 110) - 70) < 5
          ? SEA
          : GREY;
    const [map] = islesWith({ paint }).maps;
    expect([map.title, map.pending() === null]).toEqual(['Traced map', false]);
    expect(map.read().art.text).toContain('href="map.png"');
    expect(map.title).toBe('The site’s image (not traceable)');
  });
});

it('keeps apart the powers that the site colours alike', () => {
  const coloursFor = (second: string) => {
    const drawMap = `<?php class IslesVariant_drawMap extends drawMap { protected $countryColors = array(1 => array(239,160,160), 2 => array(${second})); }`;
    return [...islesWith({ hooks: { drawMap } }).maps[0].read().powerColours.values()];
  };
  const [[red, twin], [alone]] = [coloursFor('239,160,160'), coloursFor('121,175,198')];
  expect(red).toBe(alone);
  expect(difference(red, twin)).toBeGreaterThanOrEqual(16);
  expect(difference(red, twin)).toBeLessThan(25);
});

it('judges the points of the large map by all of its layers', () => {
  const layer = (paint) => ({ path: 'map.png', bytes: palettePng(240, 120, paint) });
  const [points, spares] = [
    [40, 120, 200],
    [40, 80, 200],
  ].map((xs) => xs.map((x) => ({ x, y: 80 })));
  const seeds = points.map((point) => ({ point, sea: false, neighbours: [0] }));
  expect(
    traceMap({ layers: [layer((x) => (x === 80 ? LINE : SEA)), layer(isles)], seeds, spares }).usesSpares,
  ).toBe(false);
});
