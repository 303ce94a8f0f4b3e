import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { tinyPackTexts } from '../testing/variants.ts';
import { run } from './run.ts';

const folder = mkdtempSync(join(tmpdir(), 'rulescope-cases-'));
afterAll(() => rmSync(folder, { recursive: true }));

function caseFile(variant: string, unit: string, order: string) {
  const path = join(folder, `${variant}.txt`);
  writeFileSync(
    path,
    `VARIANT_ALL ${variant}\nCASE stays\nPRESTATE\n${unit}\nORDERS\n${unit} ${order}\nPOSTSTATE_SAME\nEND`,
  );
  return path;
}

it('shows the difference and what happened, and ends with the count', async () => {
  const { out, status } = await run(['cases', caseFile('Standard', 'France: A par', '- bur')]);
  expect(status).toBe(1);
  expect(out).toMatch(
    /Standard.txt:2: FAILED stays\n.*missing: France: A par\n.*not expected: France: A bur\n[^]*Moved\.\n\n0 passed, 1 failed$/,
  );
});

it('finds variants with --packs, and asks for it when it must', async () => {
  const file = caseFile('Tiny', 'Red: A ash', '- cob');
  await expect(run(['cases', file])).rejects.toThrow(/Tiny.txt:1: There is no variant "Tiny".*--packs/);
  mkdirSync(join(folder, 'packs'));
  for (const [name, text] of Object.entries(tinyPackTexts()))
    writeFileSync(join(folder, 'packs', name), text);
  const { out, status } = await run(['cases', file, '--packs', join(folder, 'packs'), '--json']);
  expect([status, JSON.parse(out)]).toMatchObject([
    0,
    { passed: 1, failed: 0, cases: [{ name: 'stays', passed: true }] },
  ]);
});
