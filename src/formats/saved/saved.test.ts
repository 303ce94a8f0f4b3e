import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { linesOf } from '../../core/provinces/gameTree.ts';
import { textFile } from '../../testing/variants.ts';
import { InputError } from '../InputError.ts';
import { readPack } from '../variants/jdip/readPack.ts';
import { ITEM_VERSION, sameData } from './item.ts';
import { MIGRATIONS } from './migrations.ts';
import { readRecord, readWork } from './readSaved.ts';
import { toJson } from './savedFile.ts';
import { isWorkFile, writeWorkFiles } from './workFile.ts';

const sample = (name: string) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
const read = (text: string) => readWork(textFile('work.json', text)).items;
const WORK = sample('work-1.json');

test('every version has a migration to the next, and a sample of each kind', () => {
  expect(MIGRATIONS).toHaveLength(ITEM_VERSION - 1);
  expect(read(sample(`work-${ITEM_VERSION}.json`)).map(({ kind }) => kind)).toEqual([
    'pack',
    'edits',
    'rules',
    'position',
    'game',
    'cases',
    'board',
    'form',
  ]);
});

test('a work file of version 1 opens', () => {
  const [pack, edits, position, game, board] = read(WORK);
  const files = pack.files.map(({ path, bytes }) => ({ path: pack.folder + path, bytes }));
  expect(readPack({ ...pack, files }).variants[0].variant.map.province('cob').name).toBe('Cobh Küste');
  expect(Buffer.from(edits.files[0].bytes).toString()).toContain('province="bay" power="red"');
  expect(edits.drafts).toEqual([{ path: 'tiny.xml', text: '<PROVINCES><unfinished' }]);
  expect(position.position.dislodged).toEqual([
    { power: 'Blue', type: 'fleet', at: 'cob', attackedFrom: 'bay' },
  ]);
  expect(game.game.turns).toEqual([
    { id: 1, parent: null, text: 'Red: A dun - bay' },
    { id: 2, parent: 1, text: 'Red: A bay - cob' },
  ]);
  expect(board.scenario).toMatchObject(JSON.parse(WORK).items[4].scenario);
});

test('a work file of version 2 opens whole, with its lines and what was set aside', () => {
  const text = sample('work-2.json');
  const contents = readWork(textFile('work.json', text));
  expect(linesOf(contents.items[4].game).map((line) => line.map(({ id }) => id))).toEqual([[1, 2], [3]]);
  expect(contents.aside).toMatchObject([{ savedAt: 1_700_000_000_000, item: { kind: 'position' } }]);
  expect(JSON.parse(writeWorkFiles(contents)[0])).toEqual(JSON.parse(text));
});

test('a pack with a 25 MB image comes back from its work file', () => {
  const bytes = new Uint8Array(25 * 1024 * 1024).fill(0x89);
  const pack = { kind: 'pack', id: 'a', name: 'A', folder: '', files: [{ path: 'relief.png', bytes }] };
  expect(sameData(writeWorkFiles({ items: [pack], aside: [] }).flatMap(read), [pack])).toBe(true);
});

test('a record of version 1 opens', () => {
  expect(readRecord('key', JSON.parse(sample('record-1.json')))).toMatchObject({
    revision: '1-2.3',
    aside: false,
    item: { kind: 'position', position: { units: [{ power: 'Red', type: 'army', at: 'dun' }] } },
  });
});

test('what is written is read back, in several files if it must be', () => {
  const items = read(WORK);
  expect(writeWorkFiles({ items, aside: [] }).map(read)).toEqual([items]);
  const parts = writeWorkFiles({ items, aside: [] }, 3000);
  expect(parts.length).toBeGreaterThan(1);
  expect(parts.filter((part) => Buffer.byteLength(part) > 3000)).toEqual([]);
  expect(parts.flatMap(read)).toEqual(items);
});

test('a work file is known by its content, in any encoding', () => {
  const wide = { path: 'work.txt', bytes: new Uint8Array(Buffer.from(`\ufeff${WORK}`, 'utf16le')) };
  const reversed = JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(WORK)).toReversed()));
  expect([wide, textFile('work.json', reversed)].map(isWorkFile)).toEqual([true, true]);
  expect(readWork(wide).items).toEqual(read(WORK));
  expect(isWorkFile(textFile('board.json', '{"format":"rulescope-board"}'))).toBe(false);
});

test('any bytes survive JSON exactly', () => {
  const bytes = fc.oneof(
    fc.uint8Array(),
    fc.string({ unit: 'binary' }).map((text) => textFile('', `\ufeff${text}`).bytes),
  );
  const survives = (content: Uint8Array) => {
    const file = { path: 'pack/a.xml', bytes: content };
    const pack = { kind: 'pack', id: 'a', name: 'A', folder: '', files: [file] };
    expect(read(toJson({ version: ITEM_VERSION, items: [pack] }))).toEqual([pack]);
  };
  fc.assert(fc.property(bytes, survives), { seed: 1 });
});

test.each([
  ['"version": 1', '"version": 99', /work.json:3: version: A newer Rulescope wrote this as version 99/],
  ['"type": "army"', '"type": "tank"', /work.json:\d+: items\[2\].position.units\[0\].type: Expected/],
  ['"base64": "', '"base64": "!', /items\[0\].files\[1\]/],
])('%s as %s is refused with its place', (from, to, message) => {
  expect(() => read(WORK.replace(from, to))).toThrow(message);
});

test('a newer or damaged record is refused', () => {
  const record = JSON.parse(sample('record-1.json'));
  expect(() => readRecord('key', { version: 99 })).toThrow('A newer Rulescope');
  expect(() => readRecord('key', { ...record, item: { ...record.item, position: 3 } })).toThrow(
    'It is damaged at item.position.',
  );
});

test('data is the same whatever the order of its fields', () => {
  expect(sameData({ a: [1, { b: 2, c: undefined }], d: 3 }, { d: 3, a: [1, { b: 2 }] })).toBe(true);
  expect(sameData({ a: [1, 2] }, { a: [2, 1] })).toBe(false);
  expect(sameData({ a: [] }, { a: [0] })).toBe(false);
});

test('any input gives items or a located error', () => {
  const spliced = fc
    .tuple(fc.nat(WORK.length), fc.nat(12), fc.oneof(fc.string(), fc.json({ maxDepth: 2 })))
    .map(([at, length, insert]) => WORK.slice(0, at) + insert + WORK.slice(at + length));
  const outcome = (attempt: () => unknown) => {
    try {
      return Boolean(attempt());
    } catch (error) {
      return error instanceof InputError;
    }
  };
  const options = { seed: 8, numRuns: 300 };
  expect(
    fc.check(
      fc.property(spliced, (text) => outcome(() => read(text))),
      options,
    ).counterexample,
  ).toBeNull();
  expect(
    fc.check(
      fc.property(fc.anything(), (value) => outcome(() => readRecord('key', value))),
      options,
    ).counterexample,
  ).toBeNull();
});
