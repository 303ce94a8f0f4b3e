import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { projectRoot } from './testing/corpus.ts';
import { manualExamples } from './testing/manualExamples.ts';

it.each(manualExamples)('$name prints what its comments say', async ({ code, promised }) => {
  const folder = mkdtempSync(join(tmpdir(), 'rulescope-'));
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => {
    log.mockRestore();
    rmSync(folder, { recursive: true });
  });
  const file = join(folder, 'example.ts');
  writeFileSync(
    file,
    code
      .replace("'rulescope'", JSON.stringify(join(projectRoot, 'src/index.ts')))
      .replace('node_modules/rulescope/dist/app', 'public'),
  );
  await import(file);
  expect(promised.length).toBeGreaterThan(2);
  expect(log.mock.calls.map(String)).toEqual(promised);
});
