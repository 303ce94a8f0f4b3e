import { existsSync, readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { extname, join } from 'node:path';
import { expect, type Page, test } from '@playwright/test';
import { projectRoot } from '../src/testing/corpus.ts';
import { command, serve, stopServers } from './servers.ts';
import { button, downloadFrom, goToBoard, legalCorners, messages, tab, unit } from './steps.ts';

test.use({ serviceWorkers: 'allow' });
test.afterEach(stopServers);

const FOLDER = 'games/tools/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** A plain host with the app in a folder. `rebuild` may change a file on its way out. */
function staticHost(rebuild = (_name: string, body: Buffer): Buffer | string => body): RequestListener {
  return ({ url = '' }, response) => {
    const name = url.split('?')[0]!.slice(FOLDER.length + 1) || 'index.html';
    const file = join(projectRoot, 'dist/app', name);
    if (!url.startsWith(`/${FOLDER}`) || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { 'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream' });
    return response.end(rebuild(name, readFileSync(file)));
  };
}

const keptOffline = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

test('under a sub-path, the whole app works offline after one visit', async ({ page }) => {
  const address = await serve(staticHost());
  await page.goto(address + FOLDER);
  await keptOffline(page);
  await stopServers();
  await page.reload();
  await expect(unit(page, 'par')).toBeVisible();
  await tab(page, 'Workshop');
  await expect(page.getByText('No errors or warnings')).toBeVisible();
  await button(page, 'Manual').click();
  await expect(page.locator('.manual img').first()).toHaveJSProperty('naturalWidth', 1440);
  await button(page, 'Close').click();
  await goToBoard(page, 'Hexes');
  await expect(legalCorners(page)).toHaveCount(54);
  await button(page, 'Export').click();
  expect(String(await downloadFrom(button(page, 'Save as SVG')))).toContain('data:font/woff2');
  await expect(messages(page)).toBeEmpty();
});

test('a page left open hears of a new build, and one reload shows it', async ({ page }) => {
  let rebuilt = false;
  const newer = (name: string, body: Buffer) => {
    if (name === 'sw.js') return `${String(body)}\n// newer`;
    return name === 'index.html'
      ? String(body).replace('<title>', '<title>New ').replace('./assets', 'assets')
      : body;
  };
  const address = await serve(staticHost((name, body) => (rebuilt ? newer(name, body) : body)));
  await page.goto(`${address}${FOLDER}index.html`);
  await keptOffline(page);
  await page.reload();
  await expect(unit(page, 'par')).toBeVisible();
  rebuilt = true;
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(messages(page)).toContainText('A new version of Rulescope is ready');
  await button(page, 'Reload').click();
  await expect(page).toHaveTitle('New Rulescope');
});

test("the command's source opens, yields to the address on a reload, and is never cached", async ({
  page,
}) => {
  const first = await command('public/packs/loeb9', '--rules', 'jdip', '--port', '0');
  await page.goto(first);
  await expect(unit(page, 'mad')).toBeVisible();
  await expect(page.getByText('jDip rules.')).toBeVisible();
  await keptOffline(page);
  await goToBoard(page, 'Hexes');
  await page.reload();
  await expect(legalCorners(page)).toHaveCount(54);
  const cached = await page.evaluate(async () => {
    const kept = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return kept
      .flat()
      .map(({ url }) => url)
      .join();
  });
  expect(cached).toContain('icon.svg');
  expect(cached).not.toMatch(/launch\.json|\/source\//);

  await stopServers();
  const second = await command(
    'public/boards/duel.json',
    '--rules',
    'seafarers',
    '--port',
    new URL(first).port,
  );
  await page.goto(second);
  await tab(page, 'Rules', 'Rule sets');
  await expect(page.getByRole('switch', { name: /^Seafarers/ })).toBeChecked();
  await expect(button(page, /Choose a board/)).toContainText(/duel|two/i);
});
