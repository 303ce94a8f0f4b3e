import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { projectRoot } from './testing/corpus.ts';

const examples = ['docs/rule-sets.md', 'docs/commands.md'].flatMap((page) =>
  [...readFileSync(join(projectRoot, page), 'utf8').matchAll(/```ts\r?\n(.*?)```/gs)].map(([, code], at) => [
    at + 1,
    page,
    code,
  ]),
);

it.each(examples)('example %i in %s prints what its comments say', async (_, __, code) => {
  const promised = [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, output]) => output);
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
