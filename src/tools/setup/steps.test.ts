import { spawnSync } from 'node:child_process';
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

/** A project whose start runs one step. */
function projectRunning(step: string) {
  const root = mkdtempSync(join(tmpdir(), 'rulescope-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (path: string, text = '', hoursAhead = 0) => {
    const [file, time] = [join(root, path), new Date(Date.now() + hoursAhead * 3_600_000)];
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
    utimesSync(file, time, time);
  };
  const said = () =>
    spawnSync(process.execPath, [join(root, 'src/tools/setup/start.js')], { encoding: 'utf8' }).stderr;
  write('package.json', '{ "type": "module", "scripts": { "build": "exit 0" } }');
  write('src/tools/setup/start.js', `import { ${step} } from './steps.js'; ${step}();`);
  copyFileSync(new URL('steps.js', import.meta.url), join(root, 'src/tools/setup/steps.js'));
  return { root, write, said };
}

test('builds again once the manual has changed, and not before', () => {
  const { write, said } = projectRunning('buildIfStale');
  for (const built of ['dist/app/index.html', 'dist/node/cli.js']) write(built, '', 1);
  expect(said()).not.toContain('Building');
  write('docs/keys.md', '', 2);
  expect(said()).toContain('Building');
});

test('does not install over packages that are linked from elsewhere', () => {
  const { root, write, said } = projectRunning('installPackages');
  write('shared/vite/package.json', '{}');
  write('package-lock.json', '{}', 1);
  symlinkSync(join(root, 'shared'), join(root, 'node_modules'), 'junction');
  expect(said()).toBe('');
});
