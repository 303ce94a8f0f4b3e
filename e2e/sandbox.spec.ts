import { readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';
import { button, expectAccessible, unit } from './steps.ts';

const orders = (page: Page) => page.getByLabel('Orders as text');
const result = (page: Page, order: string) =>
  page.locator('.power-orders .result').filter({ has: page.getByText(order, { exact: true }) });
const turnTitle = (page: Page) => page.locator('.turn-bar h2');

async function play(page: Page, turn: string) {
  await orders(page).fill(turn);
  await button(page, 'Resolve').click();
}

function openCases(page: Page, text: string | Buffer) {
  return page
    .getByLabel('Open files')
    .setInputFiles({ name: 'mine.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

const CASES = `VARIANT_ALL Standard
CASE landing
PRESTATE
  England: A lon
  England: F nth
  France: A bel
ORDERS
  England: A lon - bel
  England: F nth C A lon - bel
POSTSTATE_SAME
END
CASE wishful
PRESTATE
  France: A par
ORDERS
  France: A par - mun
POSTSTATE
  France: A mun
`;

test.beforeEach(async ({ page }) => {
  await page.goto('#/provinces');
  await page.getByRole('tab', { name: 'Game' }).click();
});

test('orders are given by clicking, and only legal ones are offered', async ({ page }) => {
  await unit(page, 'par').click();
  await expect(page.locator('[data-transit]')).toHaveCount(4);
  await page.locator('[data-transit="bur"]').click();
  await unit(page, 'mar').click();
  await page.getByRole('radio', { name: 'Support' }).check();
  await unit(page, 'par').click();
  await page.locator('[data-transit="bur"]').click();
  await unit(page, 'mun').click();
  await page.locator('.hit-areas [data-place="bel"]').dispatchEvent('click');
  await expect(page.getByRole('alert')).toContainText('Munich and Belgium are not adjacent');
  await page.locator('[data-transit="bur"]').click();

  await expect(orders(page)).toHaveValue(
    'France:\nA par - bur\nA mar S A par - bur\n\nGermany:\nA mun - bur',
  );
  await expect(result(page, 'A mun - bur')).toContainText('Bounced: 1 against 2 (1 + 1 support)');
  await expect(page.locator('[data-order="A mun - bur"]')).toHaveAttribute('data-status', 'failed');
  await button(page, 'Take back A mar S A par - bur').click();
  await expect(page.locator('[data-order="A par - bur"]')).toHaveAttribute('data-status', 'failed');
  await button(page, 'Undo').click();
  await expect(page.locator('[data-order="A par - bur"]')).toHaveAttribute('data-status', 'succeeded');
});

test('an order can be given by keyboard alone', async ({ page }) => {
  await button(page, 'Give an order to F lon').press('Enter');
  await expect(page.locator('.order-picker')).toBeFocused();
  await button(page, 'North Sea').press('Enter');
  await expect(orders(page)).toHaveValue('England:\nF lon - nth');
});

test('a pasted turn is previewed, and a line that cannot be read is marked and kept', async ({ page }) => {
  await orders(page).fill(
    'FRANCE\n\na paris to munich\nF Brest -> Nor\n\nitaly:\nA ven - tyr\nAustria\nA vie-tyr',
  );
  await expect(result(page, 'A par - mun')).toHaveAttribute('data-status', 'illegal');
  await expect(result(page, 'A ven - tyr')).toContainText('Bounced: 0 (1 - 1 for the border) against 1');
  await orders(page).fill('France\nF Brest -> North\nA par H');
  const unread = page.getByRole('list', { name: 'Lines that could not be read' });
  await expect(unread).toContainText('Line 2');
  await unit(page, 'mar').click();
  await button(page, 'Gascony').click();
  await expect(orders(page)).toHaveValue('France\nF Brest -> North\nA par H\nA mar - gas');
  await unread.getByRole('button', { name: 'North Sea' }).click();
  await expect(unread).toBeHidden();
});

test('a year is played through retreats and builds, and can be played again differently', async ({
  page,
}) => {
  await play(page, 'A par - bur\nA mun - ruh');
  await expect(page.getByRole('slider', { name: 'Season' })).toHaveAttribute('aria-valuetext', 'Fall');
  await play(page, 'A bur - mun');
  await expect(turnTitle(page)).toHaveText('Fall 1901, Adjustment');
  await expect(page.locator('[data-centre="mun"]')).toHaveAttribute('data-owner', 'France');
  await button(page, 'Build A par').click();
  await expect(page.locator('[data-build]')).toHaveCount(0);
  await button(page, 'Disband F kie').click();
  await button(page, 'Resolve').click();
  await play(page, 'A ber - mun\nA ruh S A ber - mun\nA par - bur');

  await expect(turnTitle(page)).toHaveText('Spring 1902, Retreat');
  await page.locator('[data-dislodged]').press('Enter');
  await expect(page.getByRole('group', { name: 'Legal orders' }).getByRole('button')).toHaveText([
    'Retreat to Bohemia',
    'Retreat to Kiel',
    'Retreat to Silesia',
    'Retreat to Tyrolia',
  ]);
  await expect(page.locator('.order-picker')).toContainText('The attack came from Berlin');
  await button(page, 'Retreat to Silesia').click();
  await button(page, 'Resolve').click();
  await expect(unit(page, 'sil')).toHaveAttribute('aria-label', /French army/);

  for (let step = 0; step < 5; step++) await button(page, 'Previous turn').click();
  await orders(page).fill('A par - pic');
  await expect(page.getByText('Turn 1 of 1')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.getByText('Turn 1 of 6')).toBeVisible();
});

test('moving the sliders leaves the game as it was', async ({ page }) => {
  await play(page, 'A par - bur');
  await orders(page).fill('A bur - bel');
  await page.getByRole('slider', { name: 'Year' }).press('ArrowRight');
  await page.getByRole('tab', { name: 'Explore', exact: true }).click();
  await page.getByRole('tab', { name: 'Game' }).click();
  await button(page, 'Back to the game').click();
  await expect(turnTitle(page)).toHaveText('Fall 1901, Movement');
  await expect(orders(page)).toHaveValue('A bur - bel');
});

test('a case file is run, and its cases are shown without disturbing the game', async ({ page }) => {
  await orders(page).fill('A par - pic');
  await openCases(page, CASES);
  await expect(page.getByText('1 passed, 1 failed')).toBeVisible();
  await expect(page.getByText('mine.txt:12: Case wishful has no END')).toBeVisible();
  await button(page, 'wishful').click();
  await expect(page.getByText('Expected, but missing: France: A mun')).toBeVisible();
  await button(page, 'landing').click();
  await expect(page.locator('[data-unit]')).toHaveCount(3);
  await expect(page.locator('[data-order="A lon - bel"]')).toHaveAttribute('data-status', 'failed');
  await expect(page.locator('[data-order="F nth C A lon - bel"]')).toHaveAttribute(
    'data-status',
    'succeeded',
  );
  await expect(page.locator('[data-order] .arrow.failed')).toHaveCount(0);
  await button(page, 'Back to your own game').click();
  await expect(orders(page)).toHaveValue('A par - pic');
});

test('a saved turn passes as a case', async ({ page }) => {
  await orders(page).fill('A ven - tyr\nA vie - tyr');
  await button(page, 'Save as a case').click();
  await page.getByLabel('Name', { exact: true }).fill('Over the Alps');
  const download = page.waitForEvent('download');
  await button(page, 'Download').click();
  const saved = readFileSync(await (await download).path());
  expect(saved.toString()).toMatch(/CASE Over the Alps[^]*POSTSTATE[^]*Austria: A tyr/);
  await openCases(page, saved);
  await expect(page.getByText('1 passed, 0 failed')).toBeVisible();
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`the ${colorScheme} sandbox has no accessibility fault`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await openCases(page, CASES);
    await orders(page).fill('A par - bur\nA mun - bur\nF bre - par\nnonsense');
    await unit(page, 'mar').click();
    await expect(page.getByText('1 passed, 1 failed')).toBeVisible();
    await expectAccessible(page);
  });
}
