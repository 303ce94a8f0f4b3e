import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test as base, expect, type Page } from '@playwright/test';
import { tinyPackTexts } from '../src/testing/variants.ts';
import {
  jdipSwitch,
  buildSettlements,
  button,
  database,
  downloadFrom,
  expectAccessible,
  goToBoard,
  legalCorners,
  messages,
  openTexts,
  savedKeys,
  setUnits,
  settlements,
  tab,
  unit,
} from './steps.ts';

const sample = (path: string) => readFileSync(new URL(`../src/formats/${path}`, import.meta.url), 'utf8');
const [PLAIN, POSITION, BOARD] = sample('links/samples/links-1.txt').split(/\r?\n/);

/** `reader` is a page in a clean browser. */
const test = base.extend<{ reader: Page }>({
  reader: async ({ browser }, run) => {
    const context = await browser.newContext();
    await run(await context.newPage());
    await context.close();
  },
});

const linkBar = (page: Page) => page.getByRole('region', { name: 'Link' });
const year = (page: Page) => page.getByRole('slider', { name: 'Year' });

async function shareLink(page: Page) {
  await button(page, 'Share').click();
  const link = await page.getByLabel('Link to this view').inputValue();
  await page.keyboard.press('Escape');
  return link;
}

test('the address follows the view, and Back and Forward take a slide as one step', async ({ page }) => {
  await page.goto('#/provinces');
  await unit(page, 'par').click();
  await expect(page).toHaveURL(/#\/provinces\?variant=Hard\+Winters&select=par$/);
  // However slow the machine, the slider's steps count as close together.
  await page.evaluate(() => (performance.now = () => 1e7));
  for (const to of [1902, 1903, 1904]) {
    await year(page).press('ArrowRight');
    await expect(page).toHaveURL(new RegExp(`phase=S${to}M`));
  }
  await goToBoard(page, 'Hexes');
  await expect(page).toHaveURL(/#\/hexes$/);
  await tab(page, 'Explore', 'Best spots');
  await expect(page).toHaveURL(/tab=odds/);
  await goToBoard(page, 'Provinces');
  await expect(page).toHaveURL(/phase=S1904M&select=par/);
  await page.goBack();
  await expect(page.getByRole('radio', { name: 'Best spots' })).toBeChecked();
  await page.goBack();
  await expect(page.getByRole('radio', { name: 'May it go there?' })).toBeChecked();
  await page.goBack();
  await expect(year(page)).toHaveAttribute('aria-valuetext', /1904/);
  await page.goBack();
  await expect(year(page)).toHaveAttribute('aria-valuetext', /1901/);
  await page.goBack();
  await expect(page.locator('[data-transit]')).toHaveCount(0);
  await page.goForward();
  await expect(page.locator('[data-transit="bur"]')).toBeVisible();
});

test('links of version 1 open', async ({ page }) => {
  await page.goto(PLAIN);
  await expect(page.locator('[data-border="barents_ice"]').first()).toHaveAttribute('data-state', 'blocked');
  await expect(await jdipSwitch(page)).toBeChecked();
  await page.goto(POSITION);
  await expect(page.locator('[data-unit]')).toHaveCount(1);
  await expect(page.locator('[data-transit="nwy"]')).toBeVisible();
  await page.goto(BOARD);
  await expect(page.locator('[data-piece="city"]')).toHaveCount(1);
  await savedKeys(page).toEqual([]);
});

test('a game with its orders opens in a clean browser', async ({ page, reader }) => {
  await page.goto('./');
  await tab(page, 'Game');
  await page.getByLabel('Orders as text').fill('France: A par - bur');
  await button(page, 'Resolve').click();
  await page.getByLabel('Orders as text').fill('France: A bur - bel');
  await reader.goto(await shareLink(page));
  await expect(reader.getByLabel('Orders as text')).toHaveValue('France: A bur - bel');
  await expect(unit(reader, 'bur')).toBeVisible();
  await expectAccessible(reader);
});

test("a link never overwrites the reader's work, even when they build on it", async ({ page, reader }) => {
  await page.goto('#/hexes');
  await buildSettlements(page, 2);
  const link = await shareLink(page);
  await reader.goto(new URL('#/hexes', link).href);
  await buildSettlements(reader, 1);
  await savedKeys(reader).toEqual(['board:base']);
  const saved = await database(reader);
  await reader.goto(link);
  await expect(settlements(reader)).toHaveCount(2);
  await reader.reload();
  await expect(linkBar(reader)).toContainText('Your saved work is untouched');
  await button(reader, 'Back to my work').click();
  await expect(settlements(reader)).toHaveCount(1);
  expect(await database(reader)).toEqual(saved);

  await reader.goto(link);
  await expect(settlements(reader)).toHaveCount(2);
  await buildSettlements(reader, 1);
  await expect(messages(reader)).toContainText('Your earlier one is kept');
  await savedKeys(reader).toHaveLength(2);
  expect(Object.values(await database(reader)).map(({ item }) => item)).toContainEqual(
    saved['board:base'].item,
  );
});

test('going Back changes the view, and keeps the work done since', async ({ page }) => {
  await page.goto('./');
  await setUnits(page, 'France: A bur');
  await expect(page).toHaveURL(/work=/);
  await page.goBack();
  await expect(page.getByLabel('Type an order')).toBeVisible();
  await expect(unit(page, 'bur')).toBeVisible();
  await savedKeys(page).toHaveLength(1);
});

test('a missing pack is named and asked for, and the link then shows its edits', async ({ page, reader }) => {
  const work = JSON.parse(sample('saved/samples/work-1.json'));
  const [pack, edits] = work.items;
  await page.goto('./');
  await openTexts(page, { 'work.json': JSON.stringify({ ...work, items: [pack, edits] }) });
  await button(page, 'See saved work').click();
  await button(page, 'tiny').click();
  await unit(page, 'bay').click();
  await reader.goto(await shareLink(page));
  await expect(reader.getByRole('alert')).toContainText('This link shows Tiny, and needs the pack “tiny”');
  await openTexts(reader, tinyPackTexts());
  await expect(reader.getByRole('alert')).toContainText('is not the same version');
  const files = pack.files.map(({ path, text, base64 }) => [path, text ?? Buffer.from(base64, 'base64')]);
  await openTexts(reader, Object.fromEntries(files));
  await expect(linkBar(reader)).toContainText('This link shows edited rules');
  await expect(unit(reader, 'bay')).toBeVisible();
  await expect(reader.locator('[data-transit="dun"]')).toBeVisible();
  await button(reader, 'Put it away').click();
  await expect(unit(reader, 'ash')).toBeVisible();
});

test("a link to the unedited rules does not show the reader's edits", async ({ page }) => {
  const index = readFileSync(new URL('../public/packs/europe/variants.xml', import.meta.url), 'utf8');
  const text = index.replaceAll('<INITIALSTATE province="par"', '<INITIALSTATE province="bur"');
  const items = [{ kind: 'edits', id: 'europe', files: [{ path: 'variants.xml', text }], drafts: [] }];
  await page.goto('./');
  await openTexts(page, { 'work.json': JSON.stringify({ format: 'rulescope-work', version: 1, items }) });
  await expect(unit(page, 'bur')).toBeVisible();
  await page.goto('#/provinces?variant=Standard');
  await expect(linkBar(page)).toContainText('the unedited rules');
  await expect(unit(page, 'par')).toBeVisible();
  await button(page, 'Back to my work').click();
  await expect(unit(page, 'bur')).toBeVisible();
});

test('work too large for a link is sent as a file, and both sides are told', async ({ page, reader }) => {
  const work = JSON.parse(sample('saved/samples/work-1.json'));
  const { scenario } = work.items.at(-1);
  const board = { ...scenario.board, description: randomBytes(40_000).toString('base64') };
  await page.goto('./');
  await openTexts(page, {
    'big.json': JSON.stringify({ format: 'rulescope-board', version: 1, ...scenario, board }),
  });
  await expect(page).toHaveURL(/work=left-out/);
  await button(page, 'Share').click();
  await expect(page.getByRole('alert')).toContainText('There is no room in a link');
  const file = await downloadFrom(button(page, 'Save the work file'));
  await reader.goto(page.url());
  await expect(messages(reader)).toContainText('too large for a link');
  await openTexts(reader, { 'work.json': file });
  await expect(messages(reader)).toContainText('Opened 1 piece');
  await reader.reload();
  await expect(reader.locator('[data-piece="city"]')).toHaveCount(1);
});

test('a bad link gets a clear message, and the app goes on', async ({ page }) => {
  for (const [link, message] of [
    [POSITION.slice(0, -20), 'cut short'],
    ['#/provinces?phase=Monday', '"Monday" is not a phase'],
    [`${PLAIN}&x=${'x'.repeat(40_000)}`, 'the limit is 32,000'],
    ['#/provinces?variant=Atlantis', 'This link shows Atlantis, and needs its pack'],
  ]) {
    await page.goto(link);
    await expect(page.getByRole('alert').filter({ hasText: message })).toBeVisible();
    await expect(unit(page, 'par')).toBeVisible();
  }
  await page.goto('#/hexes?board=moon');
  await expect(messages(page)).toContainText('There is no board "moon"');
  await goToBoard(page, 'Hexes');
  await expect(legalCorners(page)).toHaveCount(54);
});

for (const [address, words, mark] of [
  [
    '#/provinces?phase=F1903M',
    ['Hard Winters', 'Fall 1903, Movement', 'Blocked now', 'Paris'],
    '[data-unit]',
  ],
  ['#/hexes', ['Initial settlement', 'Legal: 54'], '[data-corner]'],
] as const) {
  test(`${address} is exported as a picture that stands alone`, async ({ page, reader }) => {
    await page.goto(address);
    await expect(page.locator(mark).first()).toBeVisible();
    await button(page, 'Export').click();
    const svg = String(await downloadFrom(button(page, 'Save as SVG')));
    const png = await downloadFrom(button(page, 'Save as PNG'));
    await expectAccessible(page);
    expect(svg).toContain('data:font/woff2');
    expect(svg).not.toMatch(/var\(--|class=|url\((?!#|data:)/);
    await reader.route('**/picture.svg', (route) =>
      route.fulfill({ contentType: 'image/svg+xml', body: svg }),
    );
    await reader.goto(new URL('picture.svg', page.url()).href);
    for (const word of words) await expect(reader.locator('text', { hasText: word }).first()).toBeVisible();
    const colours = await page.evaluate(async (base64) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
      );
      const pen = new OffscreenCanvas(60, 60).getContext('2d')!;
      pen.drawImage(image, 0, 0, 60, 60);
      return new Set(new Uint32Array(pen.getImageData(0, 0, 60, 60).data.buffer)).size;
    }, png.toString('base64'));
    expect(png.readUInt32BE(16)).toBe(2400);
    expect(colours).toBeGreaterThan(100);
  });
}

test('Export also offers the pack and the board as files', async ({ page }) => {
  await page.goto('./');
  await expect(unit(page, 'par')).toBeVisible();
  await button(page, 'Export').click();
  await button(page, 'Export the pack…').click();
  expect(String(await downloadFrom(button(page, 'Download the zip')))).toContain('variants.xml');
  await page.keyboard.press('Escape');
  await goToBoard(page, 'Hexes');
  await expect(legalCorners(page)).toHaveCount(54);
  await button(page, 'Export').click();
  await button(page, 'Save the board…').click();
  expect(String(await downloadFrom(button(page, 'Save as .json')))).toContain('rulescope-board');
});

test("the workshop's section outlasts a reload, and is a step for Back", async ({ page }) => {
  await page.goto('#/provinces');
  await tab(page, 'Workshop');
  await expect(page).toHaveURL(/tab=workshop/);
  await tab(page, 'Workshop', 'Balance');
  await expect(page).toHaveURL(/workshop=balance/);
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Balance' })).toBeChecked();
  await page.goBack();
  await expect(page.getByRole('radio', { name: /^Problems/ })).toBeChecked();
});

test('an address that is given while the app starts is followed', async ({ page }) => {
  await page.goto('/#/provinces?variant=Standard');
  await expect(page.locator('[data-unit="par"]')).toBeVisible();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/europe.svg', (route) => held.then(() => route.continue()));
  await page.reload();
  await page.goto('/#/hexes?tab=house');
  release();
  await expect(page.getByRole('radio', { name: 'House rules' })).toBeChecked();
  await expect(page).toHaveURL(/hexes.*tab=house/);
});
