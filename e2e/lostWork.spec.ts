import { expect, test, type Page } from '@playwright/test';
import { readLink } from '../src/formats/links/readLink.ts';
import { tinyPackTexts } from '../src/testing/variants.ts';
import {
  jdipSwitch,
  setUp,
  button,
  downloadFrom,
  expectAccessible,
  goToBoard,
  messages,
  openTexts,
  savedKeys,
  setUnits,
  tab,
  unit,
} from './steps.ts';

const orders = (page: Page) => page.getByLabel('Orders as text');
const turnBar = (page: Page) => page.locator('.turn-bar');
const units = (page: Page) => page.locator('[data-unit]');
const lines = (page: Page) => page.getByRole('region', { name: 'Lines' });

async function play(page: Page, ...turns: string[]) {
  await tab(page, 'Game');
  for (const turn of turns) {
    await orders(page).fill(turn);
    await button(page, 'Resolve').click();
  }
}

async function back(page: Page, turns: number) {
  for (let step = 0; step < turns; step++) await button(page, 'Previous turn').click();
}

async function bringBack(page: Page, title: string) {
  await button(page, 'Saved work').click();
  await button(page, `Use this version: ${title}`).first().click();
  await button(page, title).click();
}

const CASE =
  'VARIANT_ALL Hard Winters\nCASE lone\nPRESTATE\nFrance: A bur\nORDERS\nFrance: A bur - bel\nPOSTSTATE\nFrance: A bel\nEND\n';

async function showCase(page: Page) {
  await openTexts(page, { 'mine.txt': CASE });
  await button(page, 'lone').click();
  await expect(units(page)).toHaveCount(1);
}

test.beforeEach(async ({ page }) => {
  await page.goto('./');
  await expect(unit(page, 'par')).toBeVisible();
});

test('changing an old turn starts a line; both outlast a reload, and can be compared', async ({ page }) => {
  await play(page, 'A par - pic', 'A pic - par', 'A par - gas', 'A gas - par', '', '', '');
  await back(page, 7);
  await orders(page).press('End');
  await orders(page).press('Enter');
  await expect(turnBar(page)).toContainText('Turn 1 of 8');
  await orders(page).fill('A par - bur');
  await page.reload();
  await expect(turnBar(page)).toContainText('Turn 1 of 1');
  await button(page, 'Compare with line 1').click();
  await expect(lines(page).getByRole('row', { name: /France/ })).toHaveText(
    ['FranceA par - burA par - pic', 'FranceA burA pic'].map((text) => new RegExp(text)),
  );
  await expectAccessible(page);
  await button(page, /^Line 1/).click();
  await expect(turnBar(page)).toContainText('Turn 1 of 8');

  await button(page, 'Set line 1 aside').click();
  await button(page, 'Resolve').click();
  await button(page, 'Put the line back').click();
  await expect(lines(page).getByRole('listitem')).toHaveText([/8 turns/, /2 turns/]);
});

for (const way of ['New game', 'Start a new game here']) {
  test(`"${way}" sets the game aside`, async ({ page }) => {
    await play(page, 'A par - bur');
    if (way !== 'New game') await page.getByRole('slider', { name: 'Year' }).press('ArrowRight');
    await button(page, way).click();
    await page.reload();
    await expect(turnBar(page)).toContainText('Turn 1 of 1');
    await bringBack(page, 'Game of Hard Winters');
    await expect(unit(page, 'bur')).toBeVisible();
  });
}

test('a closed pack comes back with its work after a reload', async ({ page }) => {
  await openTexts(page, tinyPackTexts());
  await unit(page, 'ash').waitFor();
  await setUnits(page, 'Red: A dun');
  await button(page, /Choose a variant/).click();
  await button(page, 'Close Loose files and set it aside').click();
  await page.reload();
  await bringBack(page, 'Loose files');
  await expect(unit(page, 'dun')).toBeVisible();
});

test('exploring a turn leaves the position alone', async ({ page }) => {
  await setUnits(page, 'France: A pic');
  await play(page, 'A pic - bel');
  await button(page, 'Explore').click();
  await tab(page, 'Rules');
  await expect(page).toHaveURL(/tab=rules.*work=/);
  await page.reload();
  await expect(unit(page, 'bel')).toBeVisible();
  await setUp(page);
  await expect(page.getByLabel('Units as text')).toHaveValue('France: A pic');
});

test("a case stays a case after a reload, and never becomes the user's game", async ({ page }) => {
  await play(page, 'A par - pic');
  await showCase(page);
  await page.reload();
  await expect(page.getByText('comes out as expected')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Link' })).toHaveCount(0);
  await button(page, 'Resolve').click();
  await button(page, 'Back to your own game').click();
  await expect(turnBar(page)).toContainText('of 2');
  await expect(units(page)).toHaveCount(22);
});

test('a case gives way to Back, a saved game and a link', async ({ page }) => {
  await play(page, 'A par - pic');
  await expect(page).toHaveURL(/phase=F1901M/);
  await showCase(page);
  await expect(page).toHaveURL(/case=/);
  await page.goBack();
  await expect(units(page)).toHaveCount(22);
  await showCase(page);
  await button(page, 'Saved work').click();
  await button(page, 'Game of Hard Winters').click();
  await expect(unit(page, 'pic')).toBeVisible();
  await showCase(page);
  await page.goto('#/provinces?variant=Hard+Winters&tab=play');
  await expect(unit(page, 'par')).toBeVisible();
});

test("a game keeps its rules in another browser, and after someone's link", async ({ page, browser }) => {
  const expectSameGame = async (where: Page) => {
    await expect(turnBar(where)).toContainText('Spring 1902, Movement');
    await expect(units(where)).toHaveCount(23);
  };
  await (await jdipSwitch(page)).check();
  await play(page, 'A vie - gal\nA bud S A vie - gal\nA war - gal', 'A gal - rum', 'Austria: Build A vie');
  await expect(page).toHaveURL(/phase=S1902M/);
  await page.goto('#/provinces?variant=Hard+Winters&select=par');
  await expect(page.getByRole('heading', { name: 'French army in Paris' })).toBeVisible();
  await expect(page).not.toHaveURL(/rules=jdip/);
  await page.goBack();
  await expectSameGame(page);

  await (await jdipSwitch(page)).uncheck();
  await button(page, 'Give it these').click();
  await expect(page.getByText('were written for Fall 1901, Adjustment')).toBeVisible();
  await button(page, 'Undo').click();

  await button(page, 'Saved work').click();
  const file = await downloadFrom(button(page, 'Save all as a file'));
  const clean = await browser.newPage();
  await clean.goto(new URL('./', page.url()).href);
  await openTexts(clean, { 'work.json': file });
  await button(clean, 'See saved work').click();
  await button(clean, 'Game of Hard Winters').click();
  await expectSameGame(clean);
  await clean.close();
});

test('half-finished forms outlast a change of tab and a reload', async ({ page }) => {
  const away = async (other: string, own: string, section?: string) => {
    await tab(page, other);
    await page.reload();
    await tab(page, own, section);
  };
  await setUp(page);
  await page.getByLabel('Units as text').fill('France: A b');
  await away('Borders', 'Explore');
  await setUp(page);
  await expect(page.getByLabel('Units as text')).toHaveValue('France: A b');

  await tab(page, 'Workshop');
  await page.getByRole('radio', { name: 'Problems' }).waitFor();
  await unit(page, 'par').click();
  await button(page, 'Add a border').click();
  await page.getByLabel('Reason').fill('Barricades');
  await away('Explore', 'Workshop');
  await expect(page.getByLabel('Reason')).toHaveValue('Barricades');

  await goToBoard(page, 'Hexes');
  await tab(page, 'Rules', 'House rules');
  await button(page, 'New house rule').click();
  await page.getByLabel('Name', { exact: true }).fill('Half a');
  await away('Game', 'Rules', 'House rules');
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Half a');
});

test("a board's title and description are kept with the cursor still in them", async ({ page }) => {
  await goToBoard(page, 'Hexes');
  await tab(page, 'Workshop', 'Draw');
  for (const field of ['Title', 'Description']) {
    await page.getByRole('textbox', { name: field }).fill(`My ${field}`);
    await page.reload();
    await expect(page.getByRole('textbox', { name: field })).toHaveValue(`My ${field}`);
  }
});

test('units added on the map stay when typed ones are used', async ({ page }) => {
  await setUp(page);
  await page.getByLabel('Units as text').fill('France: A pic');
  await page.getByRole('radio', { name: 'Add' }).check();
  await page.locator('.hit-areas [data-place="ukr"]').dispatchEvent('click');
  await button(page, 'Use these units').click();
  await expect(page.getByLabel('Units as text')).toHaveValue(/^France: A pic\n\w+: A ukr$/);
});

test('Undo takes back one thing, and nothing behind a dialog or after a link', async ({ page }) => {
  await tab(page, 'Game');
  await orders(page).fill('A par - bur\nA mar - gas');
  await tab(page, 'Explore');
  await tab(page, 'Game');
  await orders(page).press('ControlOrMeta+End');
  await orders(page).press('Backspace');
  await button(page, 'Save as a case').click();
  await button(page, 'Download').press('ControlOrMeta+z');
  await page.keyboard.press('Escape');
  await expect(orders(page)).toHaveValue('A par - bur\nA mar - ga');

  await page.goto('#/provinces?variant=Hard+Winters&tab=play');
  await button(page, 'Back to my work').click();
  await button(page, 'Undo').click();
  await expect(orders(page)).toHaveValue('A par - bur\nA mar - gas');
});

test('edits that mended a pack can be discarded, stay so, and can be had back', async ({ page }) => {
  const texts = tinyPackTexts();
  await openTexts(page, { ...texts, 'variants.xml': texts['variants.xml'].replace('</VARIANTS>', '') });
  await button(page, 'Mend it in the workshop').click();
  await page.getByRole('textbox', { name: /^Text of/ }).press('ControlOrMeta+End');
  await page.keyboard.insertText('</VARIANTS>');
  await button(page, 'Open it in the workshop').click();
  await page.getByRole('radio', { name: 'Changes' }).check();
  await button(page, 'Discard all edits').click();
  await expect(messages(page)).toContainText('cannot be read without your edits');
  await page.reload();
  await expect(unit(page, 'par')).toBeVisible();
  await bringBack(page, 'Edits to Loose files');
  await expect(unit(page, 'ash')).toBeVisible();
});

test('a link ends at the turn on screen, unless more is asked for', async ({ page }) => {
  const turnsIn = async () =>
    (
      await readLink(new URL(await page.getByLabel('Link to this view').inputValue()).hash)
    ).items[0].game.turns.map(({ text }) => text);
  await play(page, 'A par - bur');
  await orders(page).fill('A bur - bel');
  await back(page, 1);
  await button(page, 'Share').click();
  expect(await turnsIn()).toEqual(['A par - bur']);
  await expect
    .poll(async () => (await readLink(new URL(page.url()).hash)).items[0].game.turns)
    .toHaveLength(1);
  await page.getByRole('switch', { name: /later turns/ }).check();
  expect(await turnsIn()).toEqual(['A par - bur', 'A bur - bel']);
});

test('an edited copy is called so, and two packs and their games can be told apart', async ({ page }) => {
  const faulty = tinyPackTexts();
  faulty['tiny.xml'] = faulty['tiny.xml'].replace('refs="ash bay cob"', 'refs="bay cob"');
  await openTexts(page, faulty);
  await unit(page, 'ash').waitFor();
  await play(page, 'A ash - bay');
  await tab(page, 'Workshop');
  await button(page, 'Add the way back').click();
  await openTexts(page, faulty);
  await expect(messages(page)).toContainText('This is your edited copy');
  await expect(button(page, /Choose a variant/)).toContainText('(edited)');

  await openTexts(page, tinyPackTexts());
  await expect(button(page, /Choose a variant/)).not.toContainText('(edited)');
  await play(page, 'A ash - dun');
  await button(page, 'Saved work').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Game of Tiny' })).toHaveText([
    /· Loose files\s*Set/,
    /· Loose files \(2\)/,
  ]);
});

test('with storage full, a reload keeps the position, and it can be saved as a file', async ({ page }) => {
  await page.addInitScript(
    `IDBObjectStore.prototype.put = () => { throw new DOMException('No.', 'QuotaExceededError'); }`,
  );
  await page.reload();
  await setUnits(page, 'France: A bur');
  await expect(messages(page)).toContainText('storage is full');
  await page.reload();
  await expect(unit(page, 'bur')).toBeVisible();
  await button(page, 'Saved work').click();
  expect(String(await downloadFrom(button(page, 'Save all as a file')))).toContain('"at":"bur"');
});

test('work that hung the last page is set aside by the next', async ({ page, context }) => {
  await setUnits(page, 'France: A bur');
  await savedKeys(page).toHaveLength(1);
  await page.close();
  // A page that gets no frame is, to the next one, a page that has hung.
  const hung = await context.newPage();
  await hung.addInitScript(() => (window.requestAnimationFrame = () => 0));
  await hung.goto('./');
  await expect.poll(() => hung.evaluate(() => localStorage.getItem('rulescope.showing'))).toContain('europe');
  const next = await context.newPage();
  await next.goto('./');
  await expect(messages(next)).toContainText('has set aside the position');
  await expect(unit(next, 'par')).toBeVisible();
  await bringBack(next, 'Position in Hard Winters');
  await expect(unit(next, 'bur')).toBeVisible();
});

test('a line that another tab starts leaves this tab on its own', async ({ page, context }) => {
  await play(page, 'A par - bur');
  await savedKeys(page).toHaveLength(1);
  const other = await context.newPage();
  await other.goto('./');
  await tab(other, 'Game');
  await orders(other).fill('A par - pic');
  await expect(lines(page).getByRole('listitem')).toHaveCount(2);
  await expect(unit(page, 'bur')).toBeVisible();
});
