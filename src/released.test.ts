import { run } from './cli/run.ts';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { slotKey } from './formats/saved/item.ts';
import { readRecord, readWork } from './formats/saved/readSaved.ts';
import * as library from './index.ts';
import { projectRoot } from './testing/corpus.ts';
import { textFile } from './testing/hexes.ts';
import { released } from './testing/released.ts';
import { packOf, tinyPackTexts } from './testing/variants.ts';

// The samples were recorded from the build of commit 6fd8684, and must never change.
const { values, types, logic, members } = released('library.json');

test('every released export is still there, as the same kind of thing', () => {
  expect(
    Object.fromEntries(Object.entries(library).map(([name, value]) => [name, typeof value])),
  ).toMatchObject(values);
  const index = readFileSync(join(projectRoot, 'src/index.ts'), 'utf8');
  expect(types.filter((name) => !new RegExp(`\\b${name}\\b`).test(index))).toEqual([]);
  for (const [name, list] of Object.entries(members)) {
    expect(Object.getOwnPropertyNames(Reflect.get(library, name).prototype)).toEqual(
      expect.arrayContaining(list),
    );
  }
});

test('every released rule of the province map can still be found and replaced by its name', () => {
  const engine = library.provinceEngine();
  expect(logic.filter((name) => !engine.find(name))).toEqual([]);
});

test('functions that have gained an argument can still be handed to map', () => {
  expect(['F1901M', 'S1902R'].map(library.parsePhase).map(library.formatPhase)).toEqual([
    'Fall 1901, Movement',
    'Spring 1902, Retreat',
  ]);
  const tiny = packOf(tinyPackTexts());
  expect([tiny, tiny].map(library.checkPack)).toEqual([[], []]);
});

test.each(released('commands.json'))('rulescope $args answers as it did', async ({ args, status, json }) => {
  const result = await run([...args, '--json']);
  expect(result.status).toBe(status);
  expect(JSON.parse(result.out.replaceAll(projectRoot.replaceAll('\\', '/'), ''))).toMatchObject(json);
});

test('the records of a released database hold what its work file does', () => {
  const { records } = released('browser.json').indexedDB;
  const { items } = readWork(textFile('work.json', JSON.stringify(released('work.json'))));
  const stored = Object.entries(records).map(([key, value]) => readRecord(key, value).item);
  expect(stored.map(slotKey)).toEqual(Object.keys(records));
  expect(stored).toHaveLength(6);
  expect(items).toEqual(expect.arrayContaining(stored));
  expect([
    ...stored.find(({ kind }) => kind === 'pack').files.find(({ path }) => path === 'dot.png').bytes,
  ]).toEqual([0x89, 0x50, 0x4e, 0x47, 0, 255, 1]);
});
