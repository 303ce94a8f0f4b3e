import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// Other programs, as judges of what Rulescope writes. Tests that need one are skipped where it is absent.

const env = { ...process.env, PATH: `${process.env.PATH}:/usr/games`, DBUS_SYSTEM_BUS_ADDRESS: 'disabled:' };

export const hasXmllint = spawnSync('xmllint', ['--version']).status === 0;

/** What libxml2 holds against a file. It validates one that has declared its elements. */
export function xmllint({ bytes }) {
  const valid = Buffer.from(bytes).includes('<!ELEMENT') ? ['--valid'] : [];
  const { status, stderr } = spawnSync('xmllint', ['--noout', '--nonet', ...valid, '-'], {
    input: bytes,
    encoding: 'utf8',
  });
  return status === 0 ? '' : stderr;
}

/** The server listens on every address, so it runs in a network of its own, where nothing can reach it. */
const pioneers = (...args) =>
  spawnSync('unshare', ['-rn', 'pioneers-server-console', ...args], {
    env,
    encoding: 'utf8',
    timeout: 20_000,
  });

export const hasPioneers = pioneers('--version').status === 0;

/** Whether the Pioneers server starts a game on a board. It registers nowhere, and stops after a second. */
export function pioneersLoads(text: string) {
  const folder = mkdtempSync(join(tmpdir(), 'rulescope-'));
  writeFileSync(join(folder, 'board.game'), text);
  const { status } = pioneers('--file', join(folder, 'board.game'), '--empty-timeout', '1');
  rmSync(folder, { recursive: true });
  return status === 0;
}
