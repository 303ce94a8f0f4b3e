// Plain JavaScript: this runs on a fresh clone, before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../..', import.meta.url));

/**
 * Runs a command in the project, and ends this process if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {1 | 2} output Where its standard output goes.
 */
export function run(command, args, output = 1) {
  const shell = process.platform === 'win32' && command !== process.execPath;
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: [0, output, 2], shell });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * A step of the set-up. It speaks on standard error, which leaves standard output to the real command.
 * @param {string} command
 * @param {string[]} args
 */
export function prepare(command, args) {
  run(command, args, 2);
}

/**
 * When a file, or anything in a folder, last changed; 0 if it is absent.
 * @param {string} path
 * @returns {number}
 */
function changedAt(path) {
  const full = join(root, path);
  if (!existsSync(full)) return 0;
  const stats = statSync(full);
  if (!stats.isDirectory()) return stats.mtimeMs;
  return Math.max(stats.mtimeMs, ...readdirSync(full).map((name) => changedAt(join(path, name))));
}

export function installPackages() {
  const installed = existsSync(join(root, 'node_modules/vite'));
  // Installing empties the folder, and a link leads to one that others use.
  if (installed && lstatSync(join(root, 'node_modules')).isSymbolicLink()) return;
  if (installed && changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json')) return;
  console.error('Installing packages…');
  prepare('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
}

export function buildIfStale() {
  const sources = ['src', 'public', 'docs', 'index.html', 'vite.config.ts', 'package-lock.json'];
  const built = Math.min(changedAt('dist/app/index.html'), changedAt('dist/node/cli.js'));
  if (sources.every((source) => changedAt(source) <= built)) return;
  console.error('Building Rulescope…');
  prepare('npm', ['run', '--silent', 'build']);
}
