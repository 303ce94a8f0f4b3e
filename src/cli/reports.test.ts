import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { run } from './run.ts';

const folder = mkdtempSync(join(tmpdir(), 'rulescope-reports-'));
const json = async (...words) => JSON.parse((await run([...words, '--json'])).out);

it('review gives each order’s verdict, and fails on a line that it cannot read', async () => {
  const path = join(folder, 'game.txt');
  const turn =
    'Spring 1901\nFrance: A par - bur\nFrance: F bre - mao\nGermany: A mun - bur\nGermany: A ber - kie\n';
  writeFileSync(path, `${turn}Germany: F kie - den\n`);
  const { variant, turns } = await json('review', path);
  expect(variant).toBe('Standard');
  expect(turns[0].orders.map(({ status }) => status)).toEqual([
    'failed',
    'succeeded',
    'failed',
    'succeeded',
    'succeeded',
  ]);
  expect((await run(['review', path])).status).toBe(0);

  writeFileSync(path, `${turn}Germany: F kie - qqqq\n`);
  expect((await run(['review', path])).status).toBe(1);
  expect((await json('review', path)).unread).toMatchObject([{ line: 6 }]);
});

it('generate gives one fair board for a seed, and never writes over a file', async () => {
  const [first, second] = ['a.json', 'b.json'].map((name) => join(folder, name));
  const generate = (out) =>
    run(['generate', 'base', '--seed', '7', '--fair', '--players', '3', '--out', out]);
  await generate(first);
  await generate(second);
  expect(readFileSync(first, 'utf8')).toBe(readFileSync(second, 'utf8'));
  const { seats, spread } = await json('fairness', first, '--players', '3');
  expect(seats.map(({ settlements }) => settlements.length)).toEqual([2, 2, 2]);
  expect(spread).toBeLessThanOrEqual(1);
  await expect(generate(first)).rejects.toThrow(/a\.json/);
});
