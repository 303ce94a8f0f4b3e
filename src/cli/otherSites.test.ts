import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ISLES_CHILD, ISLES_MAP, islesFolder } from '../testing/otherSites.ts';
import { run } from './run.ts';

function onDisk(texts) {
  const folder = mkdtempSync(join(tmpdir(), 'rulescope-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(texts)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return (path = '') => join(folder, path);
}

const json = async (...args: string[]) => JSON.parse((await run([...args, '--json'])).out);

it.each([
  ['Later', 'Later Isles'],
  ['Later/install.php', 'Later Isles'],
  ['later.map', 'Later'],
])('%s finds what it builds on beside it', async (source, name) => {
  const at = onDisk({ ...islesFolder(), ...ISLES_CHILD, 'isles.map': ISLES_MAP, 'later.map': 'MAP isles' });
  expect((await json('inspect', at(source))).variants).toMatchObject([{ name, powers: ['Red', 'Blue'] }]);
});

it('opens the rest of a folder that holds a broken variant', async () => {
  const at = onDisk({ ...islesFolder(), 'Bad/variant.php': '<?php\nclass BadVariant extends {' });
  const { out, warnings } = await run(['inspect', at(), '--json']);
  expect(JSON.parse(out).variants).toMatchObject([
    { name: 'The Far Isles', drawn: ['ald', 'bra', 'cor', 'wes', 'eas'], notModelled: [] },
  ]);
  expect(warnings).toEqual([expect.stringMatching(/Bad\/variant.php:2: This is not valid PHP/)]);
});

it.each(['jdip', 'diplicity', 'dpjudge'])(
  'converts to %s a folder that is a source, and never writes over it',
  async (to) => {
    const at = onDisk(islesFolder());
    const convert = () => json('convert', at('Isles'), '--to', to, '--out', at('out'));
    expect((await convert()).files.length).toBeGreaterThan(0);
    expect(await json('why', at('out'), 'A ald - bra')).toMatchObject({ legal: true });
    await expect(convert()).rejects.toThrow(/there already/);
  },
);
