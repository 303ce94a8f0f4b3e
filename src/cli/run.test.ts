import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { writeCase } from '../formats/cases/writeCase.ts';
import { parseOrder } from '../formats/orders/parseOrder.ts';
import { projectRoot } from '../testing/corpus.ts';
import { bundled, situationOf, tinyPackTexts } from '../testing/variants.ts';
import { run } from './run.ts';
import { serve } from './serve.ts';

const scratch = mkdtempSync(join(tmpdir(), 'rulescope-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function packFolder(options = {}) {
  const folder = mkdtempSync(join(scratch, 'pack-'));
  for (const [name, text] of Object.entries(tinyPackTexts(options))) writeFileSync(join(folder, name), text);
  return folder;
}

const json = async (...args: string[]) => JSON.parse((await run([...args, '--json'])).out);

describe('the commands', () => {
  it('show in the help which flags they need', async () => {
    expect((await run(['--help'])).out).toContain('generate SOURCE --seed S [--fair]');
  });

  it('inspect a bundled variant, a folder, one of its files and a board', async () => {
    const { variants } = await json('inspect', 'fleet rome');
    expect(variants).toHaveLength(1);
    expect(variants[0]).toMatchObject({
      name: 'Fleet Rome',
      start: 'Spring 1901, Movement',
      supplyCenters: { bel: { owner: null, home: null } },
    });
    expect(variants[0].units).toContainEqual({ power: 'Italy', type: 'fleet', at: 'rom' });
    const folder = packFolder();
    expect((await run(['inspect', folder])).out).toContain('5 provinces, 2 centres, 2 powers');
    expect(await json('inspect', join(folder, 'tiny.xml'))).toEqual(await json('inspect', folder));
    expect((await json('inspect', 'base')).board).toMatchObject({ landHexes: 19, ports: 9, landCorners: 54 });
  });

  it('list borders by phase and rule set', async () => {
    expect((await json('borders', 'Loeb9')).blocked).toEqual([]);
    const { blocked, modifiers } = await json('borders', 'Loeb9', '--phase', 'F1901M');
    expect(blocked).toContainEqual({ order: 'move', unit: 'fleet', from: 'nwg', to: 'arc', border: 'ice' });
    expect(modifiers).toContainEqual(
      expect.objectContaining({ unit: 'army', from: 'cor', to: 'naf', modifier: -1 }),
    );
    const orders = async (...flags) =>
      new Set((await json('borders', 'Hard Winters', ...flags)).blocked.map(({ order }) => order));
    expect([await orders(), await orders('--rules', 'jdip')]).toEqual([
      new Set(['move', 'support', 'convoy']),
      new Set(['move']),
    ]);
  });

  it('list orders for given units, and explain one', async () => {
    const setting = ['--phase', 'Fall 1901, Movement', '--units', 'England: F nwg, A edi'];
    const [fleet] = (await json('orders', 'Hard Winters', ...setting)).units;
    expect(fleet).toMatchObject({
      moves: ['cly', 'edi', 'nao', 'nth', 'nwy'],
      convoys: ['edi-cly', 'edi-nwy'],
      blocked: [{ order: 'move', to: 'bar', rule: 'LogicTransit' }],
    });
    expect(await json('why', 'Hard Winters', 'A edi - nwy', ...setting)).toMatchObject({
      legal: true,
      explanation: { name: 'LogicConvoyedMove' },
    });
    expect((await run(['why', 'Standard', 'A par - mun'])).out).toMatch(
      /^A par - mun is illegal\. Paris and Munich are not adjacent\./,
    );
  });

  it.each([
    [['inspect'], 'SOURCE is missing'],
    [['inspct', 'base'], 'Did you mean "inspect"?'],
    [['inspect', 'nowhere.zip'], 'nowhere.zip: There is no such file'],
    [['inspect', 'base', '--frob'], "Unknown option '--frob'"],
    [['inspect', 'base', '--port', '1'], 'does not take --port'],
    [['inspect', 'Standard', '--variant', 'Zed'], 'There is no variant "Zed"'],
    [['orders', 'base'], 'is a hex board'],
    [['orders', 'Standard', '--rules', 'zed'], 'no rule set "zed"'],
    [['orders', 'Standard', '--phase', 'soon'], '--phase: "soon" is not a phase'],
    [['orders', 'Standard', '--units', 'Italy: F mun'], 'Munich is inland'],
    [['why', 'Standard', 'A', 'par'], 'one argument too many'],
    [['why', 'Standard', 'A lvp - liv'], 'ambiguous'],
    [['--port', 'x'], '--port takes a number'],
  ])('refuse %j', async (args, message) => {
    await expect(run(args)).rejects.toThrow(message);
  });
});

const built = join(projectRoot, 'dist/node/cli.js');

describe.skipIf(!existsSync(built))('the built command', () => {
  it('exits with 2 and one located line for bad input', () => {
    const folder = packFolder({ borders: '<BORDER id="b" description="" year="1901"/>' });
    const { status, stdout, stderr } = spawnSync(process.execPath, [built, 'inspect', folder], {
      encoding: 'utf8',
    });
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/^rulescope: .*tiny\.xml:2: Border "b" .*\n$/);
  });

  it('serves the app and the source on loopback, and nothing else', async () => {
    const folder = packFolder();
    writeFileSync(join(scratch, 'outside.txt'), 'not part of the pack');
    symlinkSync(join(scratch, 'outside.txt'), join(folder, 'link.txt'));
    const { server } = await serve(folder, { port: '0', 'no-open': true });
    const { address, port } = server.address();
    const status = (path, headers = {}) =>
      new Promise((resolve) =>
        get({ host: address, port, path, headers, agent: false }, (response) =>
          resolve(response.resume().statusCode),
        ),
      );
    try {
      expect(address).toBe('127.0.0.1');
      const { paths } = await (await fetch(`http://${address}:${port}/launch.json`)).json();
      expect(paths.map((path) => path.split('/').slice(1).join())).toEqual(['tiny.xml', 'variants.xml']);
      const asked = [
        '/',
        '/source/1',
        '/source/2',
        '/../../package.json',
        '/..%2f..%2fpackage.json',
        '/%',
        '/%00',
        '/assets',
      ];
      expect(await Promise.all(asked.map((path) => status(path)))).toEqual([
        200, 200, 404, 404, 404, 404, 404, 404,
      ]);
      expect(await status('/source/1', { host: 'elsewhere.example' })).toBe(403);
    } finally {
      server.closeAllConnections();
      server.close();
    }
  });
});

describe('convert', () => {
  it('writes a folder that every command takes, with the rules that were on, and never writes over a file', async () => {
    const out = join(scratch, 'converted');
    const args = ['convert', 'Hard Winters', '--to', 'rulescope', '--out', out, '--rules', 'jdip'];
    const written = await json(...args);
    expect(written).toEqual({ files: [join(out, 'Hard Winters.rulescope.json')], losses: [] });
    for (const [command, ...rest] of [
      ['inspect'],
      ['borders', '--phase', 'F1901R'],
      ['orders'],
      ['why', 'A par - mun'],
    ]) {
      expect(await json(command, out, ...rest)).toEqual(
        await json(command, 'Hard Winters', ...rest, '--rules', 'jdip'),
      );
    }
    expect((await run(['check', written.files[0]])).status).toBe(0);
    await expect(run(args)).rejects.toThrow('This file is there already');
  });

  it('names the formats that it can write', async () => {
    await expect(run(['convert', 'Standard', '--to', 'chess', '--out', scratch])).rejects.toThrow(
      'It converts to: rulescope',
    );
  });
});

it.each([
  ['check', 'base'],
  ['check', 'Standard'],
  ['inspect', 'base'],
  ['inspect', 'Standard'],
])('%s %s refuses an unknown rule set', async (...args) => {
  await expect(run([...args, '--rules', 'nonsense'])).rejects.toThrow('There is no rule set "nonsense"');
});

it('a saved case is run under the rule sets that it names', async () => {
  const situation = situationOf({ variant: bundled('Hard Winters').variant, rules: ['jdip'] });
  const orders = ['A vie - gal', 'A bud S A vie - gal', 'A war - gal'].map((text) =>
    parseOrder(text, situation),
  );
  const file = join(scratch, 'case.txt');
  writeFileSync(file, writeCase('mud', situation, orders));
  expect(await json('cases', file)).toMatchObject({ passed: 1, failed: 0 });
  expect(await json('cases', file, '--rules', 'access')).toMatchObject({ passed: 0, failed: 1 });
});
