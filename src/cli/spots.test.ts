import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { run } from './run.ts';

it('lists the spots of a position, with the rule sets asked for', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'rulescope-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'position.json');
  writeFileSync(
    file,
    '{"players": ["Ann"], "buildings": [{"corner": [[2,-1],[2,0],[3,-1]], "player": "Ann"}]}',
  );
  const ann = async (...more: string[]) =>
    JSON.parse((await run(['spots', 'base', '--position', file, '--json', ...more])).out).players.Ann;
  expect(await ann()).toMatchObject({
    settlements: [],
    cities: [
      [
        [2, -1],
        [2, 0],
        [3, -1],
      ],
    ],
    ships: [],
    longestRoad: 0,
  });
  expect((await ann('--rules', 'Seafarers')).ships).toHaveLength(2);
});

it('prints text, and refuses what is not a board or a rule set', async () => {
  expect((await run(['spots', 'base'])).out).toMatch(/^Base board, with standard\nInitial settlements: 54\n/);
  await expect(run(['spots', 'Standard'])).rejects.toThrow('needs a hex board');
  await expect(run(['spots', 'base', '--rules', 'jdip'])).rejects.toThrow('There is no rule set "jdip"');
});
