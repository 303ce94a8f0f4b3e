import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { prepare } from './steps.js';

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** Chromium without its windows, in which the tests take half the time. */
const SHELL = 'chromium-headless-shell';

/** Keeps the browser from calling home, which stalls on a closed network. */
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--no-first-run',
  '--disable-sync',
];

/** @param {string} name */
export function onPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** @param {readonly string[]} names */
function findBrowser(names = [...BROWSERS, SHELL]) {
  return process.env.RULESCOPE_BROWSER || names.map(onPath).find(Boolean);
}

/** Playwright's launch options. Without a path, Playwright uses its own Chromium. */
export function launchOptions() {
  return { executablePath: findBrowser(), args: QUIET };
}

export function testLaunchOptions() {
  return { ...launchOptions(), executablePath: findBrowser([SHELL, ...BROWSERS]) };
}

export async function installBrowser() {
  const found = findBrowser();
  if (found && !existsSync(found)) {
    console.error(`RULESCOPE_BROWSER names ${found}, which does not exist.`);
    process.exit(2);
  }
  const { chromium } = await import('@playwright/test');
  if (found || existsSync(chromium.executablePath())) return;
  if (process.getuid?.() === 0 && onPath('apt-get')) {
    console.error("No browser in RULESCOPE_BROWSER or on PATH. Installing Debian's chromium with apt-get…");
    process.env.DEBIAN_FRONTEND = 'noninteractive';
    prepare('apt-get', ['update', '-qq']);
    prepare('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium', SHELL]);
  } else {
    console.error("No browser in RULESCOPE_BROWSER or on PATH. Installing Playwright's Chromium…");
    prepare('npx', ['playwright', 'install', 'chromium']);
  }
}
