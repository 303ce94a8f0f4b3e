import { expect, type Page, test } from '@playwright/test';
import { buildSettlements, button, legalCorners, messages, settlements, tab } from './steps.ts';

const open = (page: Page, fields = '') => page.goto(`/#/hexes?${fields}`);
const tool = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
const hint = (page: Page) => page.locator('.workspace-hint');

test.use({ viewport: { width: 1280, height: 800 } });

test('a double click builds one piece, in the set-up and under Odds', async ({ page }) => {
  await open(page, 'guided=on');
  await legalCorners(page)
    .nth(9)
    .dblclick({ position: { x: 10, y: 3 }, force: true });
  await expect(hint(page)).toContainText('Red places a road');
  await expect(page.locator('[data-piece="road"]')).toHaveCount(0);
  await open(page, 'board=duel&tab=odds');
  await button(page, 'Place').first().dblclick();
  await expect(settlements(page)).toHaveCount(1);
});

test('a double click on the ring paints one hex, and the view holds still', async ({ page }) => {
  await open(page, 'tab=edit');
  const view = () => page.locator('.surface-live > g').first().getAttribute('style');
  const [before, ring] = [await view(), await page.locator('.surface .hex-room').boundingBox()];
  await page.mouse.dblclick(ring.x + 20, ring.y + ring.height / 2, { delay: 60 });
  await button(page, 'Undo').click();
  await expect(button(page, 'Undo')).toBeDisabled();
  await button(page, 'Redo').click();
  expect(await view()).toBe(before);
});

test('the set-up takes "Road" for its road, says when it pauses, and goes on where it was', async ({
  page,
}) => {
  await open(page, 'guided=on');
  await buildSettlements(page, 1);
  await tool(page, 'Road').click();
  await expect(hint(page)).toContainText('Red places a road');
  await tool(page, 'City').click();
  await expect(messages(page)).toContainText('paused');
  await tab(page, 'Game');
  await button(page, 'Guided set-up').click();
  await expect(hint(page)).toContainText('Red places a road');
  await expect(settlements(page)).toHaveCount(1);
});

test('undoing the clearing for a set-up leaves free play', async ({ page }) => {
  await open(page);
  await buildSettlements(page, 3);
  await tab(page, 'Game');
  await button(page, 'Guided set-up').click();
  await button(page, 'Undo').click();
  await expect(settlements(page)).toHaveCount(3);
  await expect(hint(page)).toContainText('Click a dot');
});

test('a house rule that is switched off in its chain is off in its list', async ({ page }) => {
  await open(page, 'tab=house');
  await button(page, 'Add Modest start').click();
  await tab(page, 'Rules', 'Chain');
  await page.getByRole('switch', { name: /Modest start/ }).uncheck();
  await tab(page, 'Rules', 'House rules');
  await expect(page.getByRole('switch', { name: 'Modest start' })).not.toBeChecked();
  await page.getByRole('switch', { name: 'Modest start' }).check();
  await tab(page, 'Rules', 'Chain');
  await expect(page.getByRole('switch', { name: /Modest start/ })).toBeChecked();
});

test('shuffling twice with one seed gives one board', async ({ page }) => {
  await open(page, 'tab=edit');
  const shuffle = async () => {
    await button(page, 'Generate').click();
    await page.getByLabel('Seed', { exact: true }).fill('7');
    await button(page, 'Use this board').click();
    await expect(page.getByLabel(/^Board: .*seed 7$/)).toBeVisible();
    await expect(page).toHaveURL(/board=own/);
    return /board=([^&]+)/.exec(page.url())[1];
  };
  expect(await shuffle()).toBe(await shuffle());
});

test("Odds gives a city twice a settlement's cards, and a road none", async ({ page }) => {
  await open(page, 'tab=odds');
  const cards = async () =>
    Number(/([\d.]+) cards/.exec(await page.locator('.hex-yield').first().innerText())[1]);
  const single = await cards();
  await button(page, 'Place').first().click();
  await tool(page, 'City').click();
  expect(await cards()).toBeCloseTo(2 * single, 1);
  await tool(page, 'Road').click();
  await expect(page.getByText('A road yields nothing')).toBeVisible();
  await expect(page.locator('.hex-yield')).toHaveCount(0);
});

test('a player who leaves with pieces is not taken off in silence', async ({ page }) => {
  await open(page, 'player=4');
  await buildSettlements(page, 1);
  await tab(page, 'Game');
  await button(page, 'Remove the last player').click();
  await expect(messages(page)).toContainText('Orange has left, with 1 piece');
});

test('on a phone a refusal leaves the whole board in sight', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page);
  await buildSettlements(page, 1);
  await page.locator('[data-corner][data-legal="false"]').first().click({ force: true });
  const [refusal, board] = await Promise.all(
    ['.hex-refusal', '.workspace-board'].map((part) => page.locator(part).boundingBox()),
  );
  expect(refusal.y).toBeGreaterThanOrEqual(board.y + board.height - 1);
});
