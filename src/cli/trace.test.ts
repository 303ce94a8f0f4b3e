import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { shapeContains } from '../core/geometry/rings.ts';
import { provinceIdOf } from '../core/provinces/order.ts';
import { corpusJson, corpusPath, hasCorpus } from '../testing/corpus.ts';
import { SKETCH_PAIRS, SKETCH_REGIONS, sketchSvg } from '../testing/sketch.ts';
import { run } from './run.ts';
import sharp from 'sharp';

const folder = mkdtempSync(join(tmpdir(), 'rulescope-trace-'));
let count = 0;

async function traced(path: string) {
  const out = join(folder, `out-${count++}`);
  const result = await run(['trace', path, '--out', out, '--json']);
  if (result.status !== 0) throw new Error(result.err);
  const { provinces } = JSON.parse(result.out);
  const [{ adjacency }] = JSON.parse((await run(['inspect', out, '--json'])).out).variants;
  const at = ([x, y]) =>
    provinces.find(({ outline }) =>
      shapeContains(
        outline.map((ring) => ring.map((point) => ({ x: point[0], y: point[1] }))),
        { x, y },
      ),
    );
  const pairs = new Set(
    [adjacency.army, adjacency.fleet].flatMap((lists) =>
      Object.entries(lists).flatMap(([from, all]) =>
        all.map((to) => [from, to].map(provinceIdOf).toSorted().join(' ')),
      ),
    ),
  );
  return { provinces, at, pairs };
}

const keyOf = (found, pair) =>
  pair
    .map((index) => String(found[index].id))
    .toSorted()
    .join(' ');

async function saved(name: string, svg: string) {
  const path = join(folder, name);
  if (name.endsWith('.svg')) writeFileSync(path, svg);
  else await sharp(Buffer.from(svg)).toFile(path);
  return path;
}

it.each([
  ['clean.svg', {}],
  ['gaps.png', { dashes: '110 14' }],
  ['pencil.jpg', { ink: '#888', width: 2 }],
  ['marker.png', { width: 9 }],
  ['plain.png', { sea: '#fff', land: '#fff' }],
  ['transparent.png', { sea: 'none', land: 'none' }],
  ['grey.jpg', { sea: '#bbb', land: '#fff' }],
  ['no-coastline.png', { coast: 'none' }],
  ['framed.png', { margin: 40 }],
  ['capitals.png', { more: '<text x="240" y="360" font-size="56" font-family="sans-serif">BOARD</text>' }],
  ['centres.png', { more: '<circle cx="700" cy="400" r="11" fill="none" stroke="#000" stroke-width="3"/>' }],
  [
    'shadow.jpg',
    {
      sea: '#fff',
      land: '#fff',
      more: '<linearGradient id="s"><stop stop-opacity="0.45"/><stop offset="0.3" stop-opacity="0"/></linearGradient><rect width="1000" height="760" fill="url(#s)"/>',
    },
  ],
])('traces %s', async (name, look) => {
  const { provinces, at, pairs } = await traced(await saved(name, sketchSvg(look)));
  const found = SKETCH_REGIONS.map(({ inside }) => at(inside));
  expect([provinces.length, new Set(found).size]).toEqual([6, 6]);
  expect(found.map(({ sea }) => sea)).toEqual(SKETCH_REGIONS.map(({ sea }) => sea));
  expect(pairs).toEqual(new Set(SKETCH_PAIRS.map((pair) => keyOf(found, pair))));
});

it.each([
  [
    'open.png',
    '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="400"><path d="M200 100l90 90" stroke="#000" stroke-width="3"/></svg>',
    /open.png: No closed region was found. Draw each border/,
  ],
  [
    'huge.png',
    '<svg xmlns="http://www.w3.org/2000/svg" width="6000" height="5000"/>',
    /6000 by 5000 pixels; the limit is 25 million.*smaller/,
  ],
  ['words.svg', 'Not a picture', /words.svg: This cannot be read as a PNG, JPEG or SVG/],
])('refuses %s, and says what to change', async (name, svg, message) => {
  await expect(traced(await saved(name, svg))).rejects.toThrow(message);
});

it.skipIf(!hasCorpus).each(['clean.png', 'scanned.jpg'])('traces the corpus’s %s', async (name) => {
  const { regions, touching, barelyTouching } = corpusJson(`sketches/${name.replace(/\..*/, '.json')}`);
  const { provinces, at, pairs } = await traced(corpusPath(`sketches/${name}`));
  const found = regions.map(({ inside }) => at(inside));

  expect([provinces.length, new Set(found).size]).toEqual([regions.length, regions.length]);
  expect(found.map(({ sea }) => sea)).toEqual(regions.map(({ sea }) => sea));
  const sure = (keys) =>
    keys.filter((key) => !barelyTouching.some((pair) => keyOf(found, pair) === key)).toSorted();
  expect(sure([...pairs])).toEqual(sure(touching.map((pair) => keyOf(found, pair))));
});
