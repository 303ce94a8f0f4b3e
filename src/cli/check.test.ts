import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { tinyPackTexts } from '../testing/variants.ts';
import { run } from './run.ts';

function folderWith(texts: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'rulescope-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(texts)) writeFileSync(join(folder, name), text);
  return folder;
}

const texts = tinyPackTexts();
const oneWay = { ...texts, 'tiny.xml': texts['tiny.xml'].replace('"bay dun"', '"bay"') };

it('passes bundled variants and boards', async () => {
  expect(await run(['check', 'Standard', 'base'])).toMatchObject({ status: 0, out: 'No problems.' });
});

it('prints lines that editors can follow, and fails on an error', async () => {
  const { out, status } = await run(['check', 'Standard', folderWith(oneWay)]);
  expect(out).toMatch(/^\S+\/tiny\.xml:6: error: One-way adjacency.*\n1 error\.$/);
  expect(status).toBe(1);
});

it('gives JSON, and passes with only a warning', async () => {
  const folder = folderWith(
    tinyPackTexts({ setup: '<SUPPLYCENTER province="ash" homepower="none" owner="none"/>' }),
  );
  const { out, status } = await run(['check', folder, '--json']);
  expect(JSON.parse(out).problems).toEqual([
    {
      severity: 'warning',
      code: 'setup/duplicate-centre',
      message: expect.stringContaining('listed twice'),
      file: expect.stringMatching(/variants\.xml$/),
      line: 11,
      provinces: ['ash'],
      variants: ['Tiny'],
    },
  ]);
  expect(status).toBe(0);
});

it('reports files that cannot be read, and goes on to the next source', async () => {
  const board = join(folderWith({ 'bad.game': 'title Bad\nmap\n?!\n.\n' }), 'bad.game');
  const { out } = await run([
    'check',
    folderWith({ ...texts, 'tiny.xml': '<PROVINCES>' }),
    board,
    folderWith(oneWay),
    '--json',
  ]);
  expect(JSON.parse(out).problems.map(({ code }) => code)).toEqual([
    'pack/unreadable',
    'board/unreadable',
    'graph/one-way',
  ]);
});

it('refuses a variant that the pack lacks', async () => {
  await expect(run(['check', folderWith(texts), '--variant', 'Huge'])).rejects.toThrow(
    'There is no variant "Huge"',
  );
});
