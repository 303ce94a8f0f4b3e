import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boxAround } from '../../../core/geometry/points.ts';
import { drawingOf, mouseLayer, rect, resolveAny, svgFile } from '../../../testing/drawings.ts';
import { InputError } from '../../InputError.ts';
import type { MapDrawing } from '../MapDrawing.ts';
import { provinceAt, touchingPairs } from '../sharedLines.ts';
import { readDrawing } from './readDrawing.ts';

const extent = ({ shapes }: MapDrawing, id: string) =>
  Object.values(boxAround(shapes.get(id)!.rings.flat())).map((value) => Math.round(value) + 0);

describe('shapes', () => {
  it.each([
    rect('PAR', 10, 20, 40, 40),
    '<polygon id="par" points="10,20 50,20 50,60 10,60"/>',
    '<polyline id="par" points="10 20 50 20 50 60 7"/>',
    '<circle id="par" cx="30" cy="40" r="20"/>',
    '<g transform="translate(10,60)"><path id="par" transform="scale(1,-1)" d="M0 0h40v40z"/></g>',
    `<g id="par">${rect('', 10, 20, 5, 5)}${rect('', 45, 55, 5, 5)}</g>`,
    `<defs>${rect('square1', 0, 0, 40, 40)}</defs><use id="par" xlink:href="#square1" x="10" y="20"/>`,
    rect('par_1_', 10, 20, 40, 40),
    '<path id="path12" inkscape:label="par" d="M10 20h40v40z"/>',
  ])('reads %s', (shape) => expect(extent(drawingOf(mouseLayer(shape)), 'par')).toEqual([10, 20, 40, 40]));

  it('keeps document order and lines, under the first name', () => {
    const { shapes } = drawingOf(mouseLayer(rect('gol', 0, 0, 99, 99), rect('cor', 9, 9, 9, 9)));
    expect([...shapes].map(([id, { line }]) => [id, line])).toEqual([
      ['lyo', 3],
      ['cor', 4],
    ]);
  });

  it('adds coasts to their province, unless they only repeat it', () => {
    const coasts = [rect('spa-nc', 0, 0, 40, 20), rect('spa-sc', 0, 40, 40, 20)];
    const drawing = drawingOf(mouseLayer(rect('spa', 0, 0, 40, 40), ...coasts));
    expect(extent(drawing, 'spa')).toEqual([0, 0, 40, 60]);
    expect(drawing.shapes.get('spa')!.rings).toHaveLength(2);
  });

  it('falls back on painted shapes: seas below, islands above', () => {
    const painted = `<g id="MapLayer">${rect('_ion', 0, 0, 300, 200)}${rect('_x5F_swi', 40, 40, 20, 20)}</g>`;
    const drawing = drawingOf(painted + mouseLayer(rect('mun', 0, 0, 200, 200)));
    expect([...drawing.shapes.keys()]).toEqual(['ion', 'mun', 'swi']);
    expect([...drawingOf(painted).shapes.keys()]).toEqual(['ion', 'swi']);
  });

  it('parses a file once, and follows a new way of resolving names', () => {
    const file = svgFile(mouseLayer(rect('par', 0, 0, 9, 9)));
    const first = readDrawing(file, resolveAny);
    expect(readDrawing(file, (name) => resolveAny(name)).shapes).toBe(first.shapes);
    const renamed = readDrawing(file, () => 'bur');
    expect(renamed.document).toBe(first.document);
    expect([...renamed.shapes.keys()]).toEqual(['bur']);
  });
});

describe('the rest of a map', () => {
  it.each([
    ['viewBox="-05,-05 610 590" width="9" height="9"', [-5, -5, 610, 590]],
    ['width="2in" height="300px"', [0, 0, 192, 300]],
    ['width="100%" height="100%"', [10, 20, 30, 40]],
  ])('finds the box of <svg %s>', (root, box) => {
    expect(Object.values(drawingOf(mouseLayer(rect('par', 10, 20, 30, 40)), root).box)).toEqual(box);
  });

  it('reads anchors, and gives one to a shape that has none', () => {
    const { anchors } = drawingOf(`<jdipNS:PROVINCE name="SPA-nc"><jdipNS:UNIT x="5 " y="6"/>
      <jdipNS:DISLODGED_UNIT x="7" y="8"/><jdipNS:SUPPLY_CENTER x="0" y="0"/></jdipNS:PROVINCE>
      ${mouseLayer(rect('par', 100, 100, 40, 40))}`);
    expect(anchors.get('spa/nc')).toEqual({
      unit: { x: 5, y: 6 },
      dislodged: { x: 7, y: 8 },
      centre: null,
      line: 2,
    });
    expect(anchors.get('par')!.unit).toEqual({ x: 120, y: 120 });
  });

  it.each([
    [80, 30],
    [1000, 330],
    [50, 21],
  ])('suits a declared unit of 30 to provinces %i wide', (width, size) => {
    const declared = '<jdipNS:SYMBOLSIZE name="Army" width="30" height="30"/>';
    const drawing = drawingOf(
      declared + mouseLayer(rect('par', 0, 0, width, width)),
      'viewBox="0 0 9000 9000"',
    );
    expect(drawing.unitSize).toBeCloseTo(size);
  });

  it('keeps only real colours', () => {
    const colours = ['#0AF', 'Navy', 'rgb(1, 2, 3)', 'url(#a)', 'red;top:0', 'bleu', 'constructor'];
    const drawing = drawingOf(
      colours.map((colour, i) => `<jdipNS:POWERCOLOR power="P${i}" color="${colour}"/>`).join(''),
    );
    expect(Object.fromEntries(drawing.powerColours)).toEqual({ p0: '#0af', p1: 'navy', p2: 'rgb(1, 2, 3)' });
  });

  it('tells which label layers hold anything', () => {
    const layers = '<g id="BriefLabelLayer"><text>par</text></g><g id="FullLabelLayer"><text> </text></g>';
    expect([...drawingOf(layers).art.layers.values()]).toEqual(['hidden', 'brief']);
  });
});

describe('bad input', () => {
  it('refuses a file that is no SVG', () => {
    const file = { path: 'map.svg', bytes: new TextEncoder().encode('\n<html/>') };
    expect(() => readDrawing(file, resolveAny)).toThrow(/^map.svg:2: A map must be an SVG/);
  });

  it('refuses outlines that multiply past the limit', () => {
    const levels = Array.from(
      { length: 12 },
      (_, i) => `<g id="n${i}">${`<use href="#n${i + 1}"/>`.repeat(9)}</g>`,
    );
    expect(() => drawingOf(levels.join('') + mouseLayer('<use id="par" href="#n0"/>'))).toThrow(
      /limit of 2,000,000/,
    );
  });

  it('gives finite geometry or a located error for any shapes', () => {
    const number = fc.constantFrom('0', '-7', '050', '120', '.5', '1e8', '1e999', '1e-300', 'NaN', '');
    const numbers = fc.array(number, { maxLength: 8 }).map((list) => list.join(' '));
    const command = fc
      .tuple(fc.constantFrom(...'MmLlHvCsQtAaZ?'.split('')), numbers)
      .map((parts) => parts.join(''));
    const shape = fc
      .tuple(
        fc.constantFrom('path', 'polygon', 'circle', 'use'),
        fc.constantFrom('par', 'bur', 'spa-nc'),
        fc.array(command),
        fc.constantFrom('matrix', 'scale', 'rotate', 'skewX', 'x'),
        numbers,
      )
      .map(
        ([name, id, d, kind, values]) =>
          `<${name} id="${id}" href="#par" d="M0 0 90 0 9 90${d.join('')}" points="${values}" r="${values}" transform="${kind}(${values})"/>`,
      );
    const property = fc.property(fc.array(shape, { maxLength: 4 }), numbers, (shapes, viewBox) => {
      try {
        const drawing = drawingOf(mouseLayer(...shapes), `viewBox="${viewBox}"`);
        provinceAt(drawing, { x: 5, y: 5 });
        const units = [...drawing.anchors.values()].flatMap(({ unit }) => [unit.x, unit.y]);
        const lengths = touchingPairs(drawing).map(({ length }) => length);
        return [drawing.unitSize, ...Object.values(drawing.box), ...units, ...lengths].every(Number.isFinite);
      } catch (error) {
        if (error instanceof InputError) return error.place.line !== undefined;
        throw error;
      }
    });
    expect(() => fc.assert(property, { seed: 1, numRuns: 200 })).not.toThrow();
  });
});

it.each([
  'id="ash-2" data-name="ash"',
  'id="ash-2"',
  'id="ash_00000116234567890123456780000009876543210987654321_"',
  'id="ash1" serif:id="ash"',
])('finds a shape that an editor has renamed to %s', (names) => {
  const file = svgFile(
    `<text id="ash">ash</text><g id="MouseLayer"><rect ${names} width="50" height="50"/></g>`,
  );
  expect([...readDrawing(file, (name) => (name === 'ash' ? name : undefined)).shapes.keys()]).toEqual([
    'ash',
  ]);
});
