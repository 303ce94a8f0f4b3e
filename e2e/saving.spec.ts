import { expect, test, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { readWork } from '../src/formats/saved/readSaved.ts';
import { tinyPackTexts } from '../src/testing/variants.ts';
import {
  setUp,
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
  settlements,
  setUnits,
  tab,
  unit,
} from './steps.ts';

const SAMPLE = readFileSync(new URL('../src/formats/saved/samples/work-1.json', import.meta.url));
const POSITION = 'position:europe/Hard Winters';

const dialog = (page: Page) => page.getByRole('dialog', { name: 'Saved work' });
const editor = (page: Page) => page.getByRole('textbox', { name: /^Text of/ });

async function openSource(page: Page) {
  await tab(page, 'Workshop');
  await page.getByRole('button', { name: /XML/ }).first().click();
}

test.beforeEach(async ({ page }) => {
  await page.goto('./');
  await expect(unit(page, 'par')).toBeVisible();
});

test('a pack, a position and a game survive a reload straight after each change', async ({ page }) => {
  await openTexts(page, tinyPackTexts());
  await expect(unit(page, 'ash')).toBeVisible();
  await page.reload();
  await expect(unit(page, 'ash')).toBeVisible();
  await setUnits(page, 'Red: A dun');
  await page.reload();
  await expect(unit(page, 'dun')).toBeVisible();
  await tab(page, 'Game');
  await page.getByLabel('Orders as text').fill('Red: A dun - bay');
  await button(page, 'Resolve').click();
  await page.getByLabel('Orders as text').fill('Red: A bay - unfinish');
  await page.reload();
  await expect(page.getByLabel('Orders as text')).toHaveValue('Red: A bay - unfinish');
  await expect(unit(page, 'bay')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Link' })).toHaveCount(0);
  await expect(messages(page)).toBeEmpty();
});

test('pieces and house rules survive a reload, and closing the tab', async ({ page, context }) => {
  await goToBoard(page, 'Hexes');
  await tab(page, 'Rules', 'House rules');
  await button(page, 'New house rule').click();
  await page.getByLabel('Condition', { exact: true }).selectOption('coast');
  await page.getByLabel('Name', { exact: true }).fill('By the sea');
  await button(page, 'Save the rule').click();
  await page.reload();
  await expect(legalCorners(page)).toHaveCount(30);
  await buildSettlements(page, 1);
  await page.close({ runBeforeUnload: true });
  const next = await context.newPage();
  await next.goto('#/hexes');
  await expect(settlements(next)).toHaveCount(1);
});

test('a broken draft of a bundled pack is kept alone, and can be set aside', async ({ page }) => {
  await openSource(page);
  await editor(page).press('ControlOrMeta+Home');
  await page.keyboard.insertText('<unfinished');
  await page.reload();
  await openSource(page);
  await expect(editor(page)).toContainText('<unfinished');
  await savedKeys(page).toEqual(['edits:europe']);
  expect((await database(page))['edits:europe'].item).toMatchObject({
    files: [],
    drafts: [{ path: 'hard_winters_adjacency.xml' }],
  });
  await button(page, 'Saved work').click();
  await button(page, 'Set aside: Edits to Europe').click();
  await savedKeys(page).toEqual([expect.stringMatching(/^aside:/)]);
  await expect(page.locator('.cm-content')).not.toContainText('<unfinished');
});

test('the mending of an unreadable pack is kept, and so is the mended pack', async ({ page }) => {
  const texts = tinyPackTexts();
  const torn = { ...texts, 'variants.xml': texts['variants.xml'].replace('</VARIANTS>', '') };
  const mend = async (typed: string) => {
    await openTexts(page, torn);
    await button(page, 'Mend it in the workshop').click();
    await editor(page).press('ControlOrMeta+End');
    await page.keyboard.insertText(typed);
  };
  await mend('</VARI');
  await page.reload();
  await mend('ANTS>');
  await button(page, 'Open it in the workshop').click();
  await page.reload();
  await expect(unit(page, 'ash')).toBeVisible();
  await savedKeys(page).toHaveLength(2);
});

test('a saved pack takes in an image that it first came without', async ({ page }) => {
  await openTexts(page, tinyPackTexts());
  await savedKeys(page).toHaveLength(1);
  await openTexts(page, { ...tinyPackTexts(), 'relief.png': 'hills' });
  await expect.poll(async () => JSON.stringify(await database(page))).toContain('relief.png');
  await savedKeys(page).toHaveLength(1);
});

test('all work is listed, goes into one file, is set aside and deleted, and comes back from the file', async ({
  page,
}) => {
  await openTexts(page, { 'work.json': SAMPLE });
  await expect(messages(page)).toContainText('Opened 5 pieces of saved work.');
  await page.reload();
  await button(page, 'Saved work').click();
  await expect(dialog(page).getByRole('listitem')).toHaveCount(5);
  await expectAccessible(page);
  const file = await downloadFrom(button(page, 'Save all as a file'));
  const [saved, sample] = [file, SAMPLE].map(
    (bytes) => readWork({ path: 'work.json', bytes: new Uint8Array(bytes) }).items,
  );
  expect(new Set(saved)).toEqual(new Set(sample));

  await button(page, 'Set aside: tiny').click();
  await expect(dialog(page).getByRole('listitem')).toHaveCount(2);
  await button(page, 'Delete: this version of tiny').click();
  await button(page, 'Delete for good: this version of tiny').click();
  await savedKeys(page).toEqual(['board:own-1-2']);
  await page.getByLabel('Open a work file').setInputFiles({ name: 'mine.json', mimeType: '', buffer: file });
  await button(page, 'See saved work').click();
  await button(page, 'Position in Tiny').click();
  await expect(unit(page, 'dun')).toBeVisible();
});

test('closing a pack that has work on it can be undone', async ({ page }) => {
  await openTexts(page, tinyPackTexts());
  await expect(unit(page, 'ash')).toBeVisible();
  await setUnits(page, 'Red: A dun');
  await button(page, /Choose a variant/).click();
  await button(page, 'Close Loose files and set it aside').click();
  await expect(messages(page)).toContainText('with your position, is set aside');
  await button(page, 'Bring it back').click();
  await savedKeys(page).toContainEqual(expect.stringMatching(/^position:/));
});

test('newer and damaged records are refused, and stay untouched beside new work', async ({ page }) => {
  const strange = { [POSITION]: { version: 99, future: true }, 'board:base': { version: 1, item: 'torn' } };
  await database(page, strange);
  await page.reload();
  await expect(messages(page)).toContainText('2 pieces of saved work were not opened');
  await setUnits(page, 'France: A bur');
  await savedKeys(page).toHaveLength(3);
  await page.reload();
  await expect(unit(page, 'bur')).toBeVisible();
  await button(page, 'Saved work').click();
  await expect(dialog(page)).toContainText('A newer Rulescope wrote this as version 99');
  expect(await database(page)).toMatchObject(strange);
});

test('a second tab follows the first', async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto('./');
  await expect(unit(other, 'par')).toBeVisible();
  await setUnits(page, 'France: A bur');
  await expect(unit(other, 'bur')).toBeVisible();
  await expect(messages(other)).toContainText('changed in another tab');
  await setUnits(other, 'France: A pic');
  await expect(unit(page, 'pic')).toBeVisible();
  await savedKeys(page).toEqual([POSITION]);
});

test('when two tabs cross, both versions are kept', async ({ page, context }) => {
  const deaf = await context.newPage();
  await deaf.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => {}));
  await deaf.goto('./');
  await expect(unit(deaf, 'par')).toBeVisible();
  await setUnits(page, 'France: A bur');
  await savedKeys(page).toEqual([POSITION]);
  await setUnits(deaf, 'France: A pic');
  await expect(messages(deaf)).toContainText('Both versions are kept');
  await button(deaf, 'See saved work').click();
  await button(deaf, /^Use this version/).click();
  await expect(unit(deaf, 'bur')).toBeVisible();
  await savedKeys(deaf).toHaveLength(2);
});

for (const [state, method, name] of [
  ['is full', 'IDBObjectStore.put', 'QuotaExceededError'],
  ['is not available', 'IDBFactory.open', 'SecurityError'],
]) {
  test(`storage that ${state} is reported, and the work can still be saved as a file`, async ({ page }) => {
    const [owner, call] = method.split('.');
    await page.addInitScript(
      `${owner}.prototype.${call} = () => { throw new DOMException('No.', '${name}'); }`,
    );
    await page.reload();
    await setUnits(page, 'France: A bur');
    await expect(messages(page)).toContainText(`storage ${state}`);
    await expect(unit(page, 'bur')).toBeVisible();
    await button(page, 'See saved work').click();
    expect(String(await downloadFrom(button(page, 'Save all as a file')))).toContain('"at":"bur"');
  });
}

test('saved work that crashes its view leaves the rest standing, and can be set aside', async ({ page }) => {
  // No known input crashes a view, so drawing one particular unit is made to.
  await setUnits(page, 'France: A bur');
  await page.addInitScript(() => {
    const set = Reflect.get(Element.prototype, 'setAttribute');
    Element.prototype.setAttribute = function (name, value) {
      if (name === 'data-unit' && value === 'bur') throw new Error('Out of ink.');
      set.call(this, name, value);
    };
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('Out of ink.');
  await goToBoard(page, 'Hexes');
  await expect(legalCorners(page)).toHaveCount(54);
  await goToBoard(page, 'Provinces');
  await button(page, 'Set this work aside').click();
  await expect(unit(page, 'par')).toBeVisible();
  await savedKeys(page).toEqual([expect.stringMatching(/^aside:/)]);
});

test('a crash in a tab leaves the map and the other tabs standing', async ({ page }) => {
  await page.evaluate(() => {
    const create = document.createElement.bind(document);
    document.createElement = (name) => create(name === 'textarea' ? 'no such name' : name);
  });
  await setUp(page);
  await expect(page.getByRole('tabpanel').getByRole('alert')).toContainText('This tab stopped working');
  await expect(unit(page, 'par')).toBeVisible();
  await tab(page, 'Explore');
  await expect(page.getByLabel('Type an order')).toBeVisible();
});
