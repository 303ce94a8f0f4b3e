import { expect, test } from '@playwright/test';
import {
  savedKeys,
  button,
  database,
  downloadFrom,
  expectAccessible,
  messages,
  openTexts,
  tab,
  unit,
} from './steps.ts';
import { tinyPackTexts } from '../src/testing/variants.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const TURN = `Chat: you said you would stay out of Burgundy
Spring, 1901 Large map:
France:
  Diplomacy
    The army at Paris move to Burgundy. (fail)
    The army at Marseilles hold.
    The fleet at Brest move to Mid-Atlantic Ocean.
Germany:
  Diplomacy
    The army at Munich move to Burgundy. (fail)
`;
const YEAR = `Autumn, 1901:\nFrance:\nThe fleet at Mid-Atlantic Ocean move to Portugal.\nUnit-placement\nBuild fleet at Brest.\n${TURN}`;
const PARIS = /Army in Paris to Burgundy/;
const panel = (page) => page.getByRole('tabpanel');
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function paste(page, text) {
  await expect(page.locator('[data-unit], [data-corner]').first()).toBeVisible();
  await page.evaluate((given) => navigator.clipboard.writeText(given), text);
  await page.keyboard.press('ControlOrMeta+V');
}

test('one paste and one click explain a failed order, and another click plays what would have worked', async ({
  page,
}) => {
  await page.goto('/');
  await paste(page, TURN);
  await button(page, PARIS).dblclick();
  await expect(page.locator('.review-reason')).toContainText('1 against 1 from Germany’s army in Munich');
  await expect(page.locator('[data-order]:not([data-faded])')).toHaveCount(2);
  await expectAccessible(page);
  await page.reload();
  await button(page, 'Army in Marseilles supports Paris to Burgundy').click();
  await expect(page.locator('[data-order="A par - bur"]')).toHaveAttribute('data-status', 'succeeded');
  await page.goBack();
  await expect(page.locator('.review-reason')).toBeVisible();
  await page.goForward();
  await button(page, 'Set line 1 aside').click();
  await button(page, 'Put the line back').click();
  await expect(button(page, /Line 1.*The game as it was pasted/)).toBeVisible();
  await button(page, /^Line 2/).click();
  await button(page, 'Back to the review').click();
  await expect(page.locator('[data-order="A par - bur"]')).toHaveAttribute('data-status', 'failed');
  expect(JSON.stringify(await database(page))).not.toContain('you said');
});

test('Redo of a paste comes back to its review, and keeps the focus', async ({ page }) => {
  await page.goto('/');
  await paste(page, TURN);
  await button(page, 'Undo').click();
  await expect(button(page, PARIS)).toHaveCount(0);
  await button(page, 'Redo').press('Enter');
  await expect(button(page, PARIS)).toBeVisible();
  await expect(button(page, 'Redo')).toBeFocused();
});

test('on a phone, the answer is in sight', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/');
  await expect(button(page, 'Why did my order fail?')).toBeInViewport({ ratio: 1 });
  await button(page, 'Why did my order fail?').click();
  await page.getByLabel('Paste a game').fill(TURN);
  await button(page, PARIS).click();
  await expect(page.locator('.review-reason')).toBeInViewport({ ratio: 1 });
});

test('a paste on the hex board sets the user’s own game aside', async ({ page }) => {
  await page.goto('/#/provinces?variant=Standard&tab=play');
  await page.getByLabel('Orders as text').fill('Italy: A ven - tyr');
  await page.getByRole('link', { name: 'Hexes' }).click();
  await paste(page, TURN);
  await expect(button(page, PARIS)).toBeVisible();
  await button(page, 'Bring it back').click();
  await expect(page.getByLabel('Orders as text')).toHaveValue('Italy: A ven - tyr');
});

test('an unread line is mended in place', async ({ page }) => {
  await page.goto('/');
  await paste(page, TURN.replace('Munich', 'Xyzzy'));
  await expect(panel(page)).toContainText('Line 10. There is no province "Xyzzy"');
  await page.getByLabel('Line 10').fill('The army at Munich move to Burgundy. (fail)');
  await button(page, 'Read it again').click();
  await expect(panel(page)).toContainText('Every verdict of this game agrees');
});

test('a game is stepped through, charted and taken away', async ({ page, context }) => {
  await page.goto('/');
  await openTexts(page, { 'history.txt': YEAR });
  await expect(page.getByRole('img', { name: /Centres by year.*France: 3, 4/ })).toBeVisible();
  await button(page, 'Step back').click();
  await expect(panel(page).getByRole('heading', { level: 2 })).toHaveText('Spring 1901, Movement');
  await unit(page, 'par').click();
  await button(page, 'Copy for a forum').click();
  await expect(button(page, 'Copied')).toBeVisible();
  const post = await clipboard(page);
  expect(post).toContain('What would have worked: Army in Marseilles supports Paris to Burgundy.');
  const saved = JSON.parse((await downloadFrom(button(page, 'Save as JSON'))).toString());
  expect(saved.phases.map(({ name }) => name)).toEqual(['S1901M', 'F1901M', 'W1901A', 'S1902M']);
  await button(page, 'Copy as text').click();
  await expect.poll(() => clipboard(page)).toContain('France: A par - bur (*failed*)');

  const reader = await (await context.browser().newContext({ serviceWorkers: 'block' })).newPage();
  await reader.goto(post.split('\n').at(-1));
  await expect(reader.locator('.review-reason')).toContainText('Germany’s army in Munich');
});

test('a game waits for the files of its variant', async ({ page }) => {
  await page.goto('/');
  await tab(page, 'Borders');
  await paste(page, 'Spring 1901\nRed: A Ashford - Baytown\nBlue: F Cobh Küste - Baytown');
  await expect(messages(page)).toContainText(/No open variant fits this game.*Ashford/);
  await openTexts(page, tinyPackTexts());
  await expect(panel(page)).toContainText('2 failed orders');
});

test('a link to what would have worked shows it beside the real turn', async ({ page, browser }) => {
  await page.goto('/');
  await paste(page, TURN);
  await button(page, PARIS).click();
  await button(page, 'Copy for a forum').click();
  await expect.poll(() => clipboard(page)).toContain('- Germany: Army in Munich to Burgundy (fails).');
  await button(page, 'Army in Marseilles supports Paris to Burgundy').click();
  await button(page, 'Share').click();
  const reader = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  await reader.goto(await page.getByLabel('Link to this view').inputValue());
  await expect(reader.getByRole('region', { name: 'Line 2 against line 1' })).toContainText(
    'A par - bur (fails)',
  );
  await button(reader, 'Back to the review').click();
  await expect(reader.locator('[data-order="A par - bur"]')).toHaveAttribute('data-status', 'failed');
});

test('orders typed for review outlast a reload, and the keyboard goes on from the result', async ({
  page,
}) => {
  await page.goto('/');
  await button(page, 'Why did my order fail?').click();
  await page.getByLabel('Paste a game').pressSequentially('France: A par - bur\nGermany: A mun - bur');
  await page.reload();
  await button(page, 'Why did my order fail?').click();
  await expect(page.getByLabel('Paste a game')).toHaveValue(/mun - bur$/);
  await button(page, 'Review these orders').press('Enter');
  await expect(button(page, PARIS)).toBeVisible();
  await expect(panel(page)).toBeFocused();
  await savedKeys(page).not.toContainEqual(expect.stringContaining('typed'));
});

test('Explore says that it does not show the game, and offers to', async ({ page }) => {
  await page.goto('/');
  await paste(page, YEAR);
  await expect(page.getByRole('heading', { name: 'Fall 1901, Movement' })).toBeVisible();
  await tab(page, 'Explore');
  await button(page, 'Show the game’s position').click();
  await expect(unit(page, 'mao')).toBeVisible();
  await expect(button(page, 'Show the game’s position')).toBeHidden();
});
