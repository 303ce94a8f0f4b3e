import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { projectRoot } from '../../testing/corpus.ts';
import { manualExamples } from '../../testing/manualExamples.ts';

const manifest = JSON.parse(readFileSync(join(projectRoot, 'package.json'), 'utf8'));
let scratch = '';
let home = '';

/** As a user's shell has it, without the settings that `npm test` hands down. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);

const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, {
    cwd,
    env,
    encoding: 'utf8',
    shell: command === 'npm' && process.platform === 'win32',
  });

/** From a copy without `prepare`, which npm always runs, and which would rebuild dist under other tests. */
function pack(): string {
  const copy = join(scratch, 'project');
  const wanted = (path: string) => !['node_modules', '.git', 'test-results'].includes(basename(path));
  cpSync(projectRoot, copy, { recursive: true, filter: wanted });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  return join(copy, run(copy, 'npm', 'pack', '--silent').trim());
}

const USE = `import { Border, type Phase } from 'rulescope';
const fall: Phase = { year: 1901, season: 'fall', phase: 'movement' };
const ice = new Border({ id: 'ice', description: 'Frozen', season: 'Fall' });
const open: boolean = ice.canTransit('nwg', 'fleet', fall, 'move');
// @ts-expect-error
export const wrong = () => ice.canTransit('nwg', 'tank', fall, 'move');
console.log(open);
`;

describe.skipIf(!existsSync(join(projectRoot, 'dist/types')))('the built tarball, in an empty folder', () => {
  beforeAll(() => {
    scratch = mkdtempSync(join(tmpdir(), 'rulescope-'));
    home = join(scratch, 'an empty folder');
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
    run(home, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', pack());
  }, 300_000);

  afterAll(() => rmSync(scratch, { recursive: true, force: true }));

  test('gives the command, with the bundled variants and boards', () => {
    const json = (...args: string[]) =>
      JSON.parse(run(home, 'npm', 'exec', '--no', '--', 'rulescope', ...args, '--json'));
    expect(json('inspect', 'Standard').variants[0].units).toHaveLength(22);
    expect(json('spots', 'base').initialSettlements).toHaveLength(54);
  });

  test('serves the app', async () => {
    const command = join(home, 'node_modules/rulescope', manifest.bin.rulescope);
    const server = spawn(process.execPath, [command, '--port', '0', '--no-open'], { cwd: home });
    try {
      const [address] = /http:\S+\//.exec(String(await once(server.stdout, 'data')))!;
      const [script] = /assets\/[^"]+\.js/.exec(await (await fetch(address)).text())!;
      for (const path of [script, 'packs/europe/variants.xml', 'boards/base.json', 'sw.js']) {
        expect([path, (await fetch(address + path)).status]).toEqual([path, 200]);
      }
    } finally {
      server.kill();
    }
  });

  test('gives a typed library', () => {
    writeFileSync(join(home, 'use.ts'), USE);
    const compiler = join(projectRoot, 'node_modules/typescript/bin/tsc');
    run(home, process.execPath, compiler, '--strict', '--module', 'nodenext', '--target', 'es2023', 'use.ts');
    expect(run(home, process.execPath, 'use.js').trim()).toBe('false');
  });

  test("runs the manual's examples as they are printed", () => {
    expect(manualExamples.length).toBeGreaterThan(2);
    for (const { code, promised } of manualExamples) {
      writeFileSync(join(home, 'example.ts'), code);
      const printed = run(
        home,
        process.execPath,
        join(projectRoot, 'node_modules/tsx/dist/cli.mjs'),
        'example.ts',
      );
      expect(printed.trim().split('\n')).toEqual(promised);
    }
  });

  test('depends on just what the library and the command import, and so on no React', () => {
    const built = join(home, 'node_modules/rulescope/dist/node');
    const imported = readdirSync(built, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.js'))
      .flatMap((name) => [
        ...readFileSync(join(built, name), 'utf8').matchAll(
          /(?:^import .*|await import\()"((?:@[^/]+\/)?[^./":]+)(?:\/.*)?"\)?;$/gm,
        ),
      ])
      .map(([, name]) => name);
    expect([...new Set(imported)].sort()).toEqual(Object.keys(manifest.dependencies).sort());
    expect(readdirSync(join(home, 'node_modules'))).not.toContain('react');
  });
});
