import { readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';
import { corpusPath, hasCorpus } from '../src/testing/corpus.ts';
import { button, expectAccessible, legalCorners, tab } from './steps.ts';

const legalSpots = (page: Page) => page.locator('[data-spot][data-legal="true"]');
const corner = (page: Page, key: string) => page.locator(`[data-corner="${key}"]`);
const pieces = (page: Page, kind: string) => page.locator(`[data-piece="${kind}"]`);
const pick = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).click();
const gallery = (page: Page) => page.getByRole('button', { name: /Choose a board/ });
const rule = (page: Page, title: string) => page.locator('.chain-row', { hasText: title }).first();
const open = (page: Page, name: string, content: string | Buffer) =>
  page.getByLabel('Open files').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

async function chooseBoard(page: Page, title: string) {
  await gallery(page).click();
  await button(page, title).click();
}

async function save(page: Page, format: string) {
  await button(page, 'Export').click();
  await button(page, 'Save the board…').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, `Save as ${format}`).click(),
  ]);
  await button(page, 'Close').click();
  return readFileSync(await download.path());
}

/** The middle of the base board on the screen, and the width of a hex there. */
async function desertOf(page: Page) {
  const robber = (await pieces(page, 'robber').boundingBox())!;
  const editor = (await page.getByRole('application').boundingBox())!;
  return { x: robber.x + robber.width / 2, y: robber.y + robber.height / 2, step: editor.width / 9 };
}

const INLAND = '0,0 1,-1 1,0';
const NEXT_DOOR = '0,-1 0,0 1,-1';
const DISTANCE = 'No building is one corner away';

test.beforeEach(async ({ page }) => {
  await page.goto('#/hexes');
  await expect(legalCorners(page)).toHaveCount(54);
});

test('builds on a legal corner, refuses its neighbour, and undoes', async ({ page }) => {
  await tab(page, 'Rules');
  await pick(page, 'Blue');
  await corner(page, INLAND).click();
  await expect(legalCorners(page)).toHaveCount(50);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await corner(page, NEXT_DOOR).hover();
  await expect(rule(page, DISTANCE)).toHaveAttribute('data-outcome', 'decided');
  await corner(page, NEXT_DOOR).click();
  await expect(page.getByRole('alert')).toHaveText("Blue's settlement is only one corner away.");
  await corner(page, INLAND).hover();
  await expect(rule(page, DISTANCE)).toHaveAttribute('data-outcome', 'skipped');
  await button(page, 'Undo').click();
  await expect(legalCorners(page)).toHaveCount(54);
  await button(page, 'Redo').click();
  await pick(page, 'Remove');
  await corner(page, INLAND).click();
  await expect(pieces(page, 'settlement')).toHaveCount(0);
});

test('members can be pointed at, reordered and switched off', async ({ page }) => {
  await tab(page, 'Rules');
  await corner(page, INLAND).click();
  await rule(page, DISTANCE).hover();
  await expect(page.locator('[data-member-spots]')).toHaveAttribute('data-member-spots', '3');
  await button(page, `Ask earlier: ${DISTANCE}`).click();
  await expect(page.locator('.chain-title').nth(1)).toHaveText(DISTANCE);
  await pick(page, 'Deciding rule');
  await expect(page.getByText(`Fails “${DISTANCE}”: 3`)).toBeVisible();
  await page.getByRole('switch', { name: DISTANCE }).uncheck();
  await expect(legalCorners(page)).toHaveCount(53);
  await expect(page.getByText(/last change of rules added 3 corners/)).toBeVisible();
  await expect(page.getByText('would refuse 3')).toBeVisible();
  await expect(page.locator('[data-member-spots]')).toHaveCount(0);
});

test('guides a set-up in snake order, then draws a longest road', async ({ page }) => {
  await chooseBoard(page, 'Duel');
  await tab(page, 'Game');
  await button(page, 'Guided set-up').click();
  for (const player of ['Red', 'Blue', 'Blue', 'Red']) {
    for (const piece of ['settlement', 'road']) {
      await expect(page.getByText(`${player} places a ${piece}`)).toBeVisible();
      await legalSpots(page).last().click();
    }
  }
  await expect(page.getByText('The set-up is complete')).toBeVisible();
  await legalSpots(page).last().click();
  await expect(pieces(page, 'road')).toHaveCount(5);
  await expect(page.getByTitle("Red's longest road")).toHaveText(/road [23]/);
  await expect(page.locator('[data-longest-road] path')).toHaveCount(1);
});

test('rule sets bring their pieces, and explain an exclusion', async ({ page }) => {
  await corner(page, '2,-1 2,0 3,-1').click();
  await tab(page, 'Rules', 'Rule sets');
  for (const name of ['Seafarers', 'Knights', 'Bridges'])
    await page.getByRole('switch', { name, exact: true }).check();
  await page.getByRole('switch', { name: 'Open country' }).click();
  await expect(page.getByRole('alert')).toContainText('cannot be used with Bridges');
  await pick(page, 'Ship');
  await page.locator('[data-edge="2,0 3,-1"]').click();
  await pick(page, 'Move ship');
  await legalSpots(page).click();
  await page.locator('[data-edge="2,-1 3,-1"]').click();
  await expect(page.locator('[data-edge="2,-1 3,-1"]')).toHaveAttribute('data-legal', 'true');
  await expect(pieces(page, 'ship')).toHaveCount(1);
  for (const name of ['Knight', 'Pirate', 'City']) {
    await pick(page, name);
    await legalSpots(page).first().click();
    await expect(pieces(page, name.toLowerCase())).toHaveCount(1);
  }
});

test('a house rule from the form takes spots away, and is saved with the board', async ({ page }) => {
  await tab(page, 'Rules', 'House rules');
  await button(page, 'New house rule').click();
  await page.getByLabel('Condition', { exact: true }).selectOption('coast');
  await page.getByLabel('How the conditions combine').selectOption('not');
  await expect(page.getByText('54 legal without it, 24 with it')).toBeVisible();
  await expect(page.locator('[data-change="removed"] path').first()).toBeVisible();
  await expect(legalCorners(page)).toHaveCount(54);
  await button(page, 'Save the rule').click();
  await expect(page.getByRole('alert')).toHaveText('Give the rule a name.');
  await page.getByLabel('Name', { exact: true }).fill('<b>Inland</b>');
  await button(page, 'Save the rule').click();
  await expect(legalCorners(page)).toHaveCount(24);
  const saved = await save(page, '.json');
  await button(page, 'Delete <b>Inland</b>').click();
  await expect(legalCorners(page)).toHaveCount(54);
  await open(page, 'mine.json', saved);
  await expect(legalCorners(page)).toHaveCount(24);
  await corner(page, '2,-1 2,0 3,-1').click();
  await expect(page.getByRole('alert')).toContainText('“<b>Inland</b>” forbids this: it is on the coast');
});

test('ranks the legal spots, and builds from the list', async ({ page }) => {
  await tab(page, 'Explore', 'Best spots');
  await expect(page.getByRole('row', { name: /Lumber/ })).toContainText('28%');
  const best = page.getByRole('list', { name: 'Legal spots by yield' }).getByRole('listitem').first();
  await expect(best).toContainText('12 pips');
  await expect(page.locator('[data-heat] text')).toHaveCount(54);
  await best.getByRole('button', { name: 'Place' }).click();
  await expect(page.locator('[data-heat] text')).toHaveCount(50);
});

const problemsTab = (page) => page.locator('.choice label', { hasText: /^Problems/ });

test('the editor paints a stroke as one step, and lists the problems', async ({ page }) => {
  await tab(page, 'Workshop', 'Draw');
  await expect(problemsTab(page)).toHaveText('Problems');
  const { x, y, step } = await desertOf(page);
  await button(page, 'Gold').click();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + step, y, { steps: 4 });
  await page.mouse.up();
  await expect(problemsTab(page)).toHaveText('Problems 1');
  await problemsTab(page).click();
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText(
    'The gold hex at [0, 0] has no token',
  );
  await expect(page.locator('[data-faults="1"]')).toBeVisible();
  await expect(legalCorners(page)).toHaveCount(0);
  await pick(page, 'Draw');
  expect(String(await save(page, '.game')).match(/,g\d+/g)).toHaveLength(2);
  await button(page, 'Undo').click();
  await expect(button(page, 'Undo')).toBeDisabled();
  await button(page, 'Token 6').click();
  await page.mouse.click(x, y);
  await expect(page.getByRole('alert')).toContainText('this one is desert');
  await button(page, 'Shrink').click();
  await expect(page.locator('[data-port]')).toHaveCount(0);
});

test('a quick stroke misses no hex, and on a large board is painted when it ends', async ({ page }) => {
  const tiles = Array.from({ length: 441 }, (_, index) => ({
    hex: [(index % 21) - 10, Math.floor(index / 21) - 10],
    terrain: 'desert',
  }));
  await open(
    page,
    'wide.json',
    JSON.stringify({ format: 'rulescope-board', version: 1, board: { title: 'Wide', tiles } }),
  );
  await expect(page.getByRole('group', { name: 'Board: Wide' })).toBeVisible();
  await tab(page, 'Workshop', 'Draw');
  const { x, y, width } = (await page.getByRole('application').boundingBox())!;
  // The board is 31 hexes wide and 21 rows high, with one more hex of room all round.
  const step = width / 33;
  await page.mouse.move(x + width / 2, y + step * 10.23);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 5 * step, y + step * 10.23);
  await expect(page.locator('.hex-trail')).toBeVisible();
  await expect(button(page, 'Undo')).toBeDisabled();
  await page.mouse.up();
  await expect(problemsTab(page)).toHaveText('Problems 6');
  await button(page, 'Undo').click();
  await expect(problemsTab(page)).toHaveText('Problems');
});

test('a player who joins after the snake has turned ends the guidance', async ({ page }) => {
  await chooseBoard(page, 'Duel');
  await tab(page, 'Game');
  await button(page, 'Guided set-up').click();
  for (let click = 0; click < 5; click++) await legalSpots(page).last().click();
  await tab(page, 'Game');
  await button(page, 'Add a player').click();
  await expect(button(page, 'Guided set-up')).toHaveAttribute('aria-pressed', 'false');
  await expect(page.getByText('Click a marked edge to build for Blue')).toBeVisible();
});

test('generated and opened boards join the gallery, and no work is lost', async ({ page }) => {
  await corner(page, INLAND).click();
  await gallery(page).click();
  await button(page, 'Generate a board').click();
  await pick(page, 'Round island');
  await page.getByLabel('Seed', { exact: true }).fill('7');
  await button(page, 'Use this board').click();
  await expect(legalCorners(page)).toHaveCount(96);
  await open(page, 'bad.game', 'title Bad\nchits 5\nmap\nt0,x\n.');
  await expect(page.getByRole('alert')).toContainText('bad.game:4:4: "x" is not a map cell');
  await expect(legalCorners(page)).toHaveCount(96);
  await open(page, 'woods.game', 'title Woods\nchits 5,9\nmap\nt0,t1\n.');
  await expect(legalCorners(page)).toHaveCount(10);
  await gallery(page).click();
  await button(page, 'Generate a board').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('No clumps');
  await button(page, 'Close').click();
  await chooseBoard(page, 'Round island, seed 7');
  await expect(legalCorners(page)).toHaveCount(96);
  await chooseBoard(page, 'Base board');
  await expect(legalCorners(page)).toHaveCount(50);
});

test('can be played by keyboard', async ({ page }) => {
  await page.getByRole('group', { name: 'Board: Base board' }).focus();
  for (const key of ['Tab', 'Enter', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('alert')).toContainText('one corner away');
  for (const key of ['Shift+ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect(pieces(page, 'settlement')).toHaveCount(2);
});

test('a drag pans the board without building, and clicks still land', async ({ page }) => {
  const before = (await corner(page, INLAND).boundingBox())!;
  await corner(page, INLAND).hover();
  await page.mouse.down();
  await page.mouse.move(before.x + before.width / 2 + 120, before.y + before.height / 2, { steps: 4 });
  await page.mouse.up();
  const after = (await corner(page, INLAND).boundingBox())!;
  expect(after.x - before.x).toBeCloseTo(120, -1);
  await expect(legalCorners(page)).toHaveCount(54);
  // A click in the same instant as the end of a drag is taken for part of it.
  await page.mouse.click(after.x - 6, after.y - 6, { delay: 50 });
  await expect(corner(page, INLAND)).toHaveAttribute('data-legal', 'false');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('eight players and every standard piece fit in the bar', async ({ page }) => {
    await tab(page, 'Game');
    for (let added = 0; added < 4; added++) await button(page, 'Add a player').tap();
    await button(page, 'Guided set-up').tap();

    const radios = await page.locator('.hex-bar').getByRole('radio').all();
    expect(radios).toHaveLength(15);
    for (const radio of radios) await expect(radio).toBeInViewport({ ratio: 0.99 });
  });

  test('a tap near a corner builds or paints, with undo in sight', async ({ page }) => {
    const { x, y } = (await corner(page, INLAND).boundingBox())!;
    await page.touchscreen.tap(x - 4, y - 4);
    await expect(legalCorners(page)).toHaveCount(50);
    await expect(button(page, 'Undo')).toBeInViewport({ ratio: 1 });
    await tab(page, 'Workshop', 'Draw');
    const desert = await desertOf(page);
    await page.touchscreen.tap(desert.x, desert.y);
    await expect(problemsTab(page)).toHaveText('Problems 1');
  });
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`has no accessibility finding in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await corner(page, INLAND).click();
    await corner(page, NEXT_DOOR).click();
    await expectAccessible(page);
    for (const [name, section] of [
      ['Explore', 'Best spots'],
      ['Game'],
      ['Workshop'],
      ['Workshop', 'Balance'],
      ['Rules'],
      ['Rules', 'Rule sets'],
      ['Rules', 'House rules'],
    ]) {
      await tab(page, name, section);
      await expectAccessible(page);
    }
    for (const opener of [button(page, 'New house rule'), gallery(page), button(page, 'Generate a board')]) {
      await opener.click();
      await expectAccessible(page);
    }
  });
}

test('opens the largest real board', async ({ page }) => {
  test.skip(!hasCorpus, 'The corpus is absent.');
  await page.getByLabel('Open files').setInputFiles(corpusPath('pioneers/lorindol.game'));
  await expect(legalCorners(page)).toHaveCount(910);
  await legalCorners(page).nth(500).click();
  await expect(pieces(page, 'settlement')).toHaveCount(1);
});
