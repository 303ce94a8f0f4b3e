import { expect, test } from '@playwright/test';
import { button, expectAccessible, legalCorners, messages, settlements, tab } from './steps.ts';

const pick = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const legal = (page) => page.locator('[data-spot][data-legal="true"]');
const panel = (page) => page.getByRole('tabpanel');

async function clickToken(page, token) {
  const { x, y, width, height } = await page
    .locator('.surface text', { hasText: new RegExp(`^${token}$`) })
    .first()
    .boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

test('the four popular house rules are made through the forms', async ({ page }) => {
  await page.goto('/#/hexes');
  await tab(page, 'Explore', 'Best spots');
  await expect(page.getByRole('row', { name: /Ore|Grain|Wool|Lumber|Brick/ })).toHaveCount(5);
  const pips = async () =>
    (await page.locator('.hex-shares').innerText())
      .match(/\d+(?= pips)/g)
      .reduce((sum, each) => sum + Number(each), 0);
  expect(await pips()).toBe(58);
  await tab(page, 'Workshop', 'Draw');
  await page.getByRole('switch', { name: 'As a second token' }).check();
  await button(page, 'Token 12').click();
  await clickToken(page, 2);
  await tab(page, 'Explore', 'Best spots');
  expect(await pips()).toBe(59);

  await tab(page, 'Rules', 'House rules');
  await expect(page.locator('[data-piece="robber"]')).toHaveCount(1);
  await page.getByRole('switch', { name: 'The robber starts off the board' }).check();
  await expect(page.locator('[data-piece="robber"]')).toHaveCount(0);
  await page.getByRole('switch', { name: 'The second starting piece is a city' }).check();
  await tab(page, 'Game');
  await page.getByLabel('Remove the last player').click();
  await page.getByLabel('Remove the last player').click();
  await button(page, 'Guided set-up').click();
  for (let step = 1; step <= 8; step++) {
    await legal(page).first().click();
    await expect(page.locator('[data-piece]')).toHaveCount(step);
  }
  await expect(settlements(page)).toHaveCount(2);
  await expect(page.locator('[data-piece="city"]')).toHaveCount(2);

  await pick(page, 'Robber');
  await expect(legal(page)).toHaveCount(19);
  await tab(page, 'Rules', 'House rules');
  await button(page, 'New house rule').click();
  await page.getByLabel('Name', { exact: true }).fill('Friendly');
  await page.getByRole('checkbox', { name: 'robber' }).check();
  await page.getByRole('checkbox', { name: 'initial settlement' }).uncheck();
  await page.getByRole('combobox').first().selectOption('not');
  await page.getByLabel('Condition', { exact: true }).selectOption('score');
  await page.getByLabel('Whose score').selectOption('beside');
  await expect(panel(page)).toContainText('no player with a building beside it has at most 2 points');
  await expect(panel(page)).toContainText('19 legal without it, 19 with it');
  await page.getByRole('spinbutton').fill('3');
  await button(page, 'Save the rule').click();
  await page.reload();
  await expect(legal(page).first()).toBeVisible();
  expect(await legal(page).count()).toBeLessThan(18);
});

test('fairness follows the rules, and the generator makes the seats even', async ({ page }) => {
  await page.goto('/#/hexes?board=base&tab=house');
  await button(page, 'Add Modest start').click();
  await button(page, 'See the seats').click();
  await expect(page.locator('[data-seat]')).toHaveCount(8);
  await expect(page.getByRole('list', { name: 'Seats' })).not.toContainText(/2[1-9] pips/);
  await expectAccessible(page);
  await page.getByRole('combobox', { name: 'Seats' }).selectOption('6');
  await button(page, 'Make it fair').click();
  await button(page, 'Use this board').click();
  await expect(page.locator('[data-seat]')).toHaveCount(12);
  await expect(panel(page).getByRole('status')).toHaveText(/one pip (?:behind|ahead)|Every seat/);
  await expect(button(page, 'Another fair board')).toBeVisible();
});

test('the generator deals for the seats that it is given', async ({ page }) => {
  await page.goto('/#/hexes?board=duel&tab=fairness');
  await button(page, 'New').click();
  await page.getByRole('dialog').getByRole('combobox', { name: 'Seats' }).selectOption('3');
  await expect(page.getByRole('switch', { name: /all 3 within/ })).toBeVisible();
  await button(page, 'Use this board').click();
  await expect(page.locator('[data-seat]')).toHaveCount(6);
});

test('the keys paint on where they left off to fetch another brush', async ({ page }) => {
  await page.goto('/#/hexes?board=base&tab=edit');
  await page.keyboard.press('Tab');
  await page.getByRole('application').focus();
  await page.keyboard.press('ArrowRight');
  await button(page, 'No token').press('Enter');
  await page.getByRole('application').press('Enter');
  await page.getByRole('radio', { name: 'Problems 1' }).check();
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('[1, 0] has no token');
});

test('a search that cannot succeed is stopped, and gives the nearest board', async ({ page }) => {
  await page.goto('/#/hexes?board=base&tab=edit');
  await button(page, 'Generate').click();
  await page.getByRole('switch', { name: /Fair seats/ }).check();
  await page.getByRole('switch', { name: /richest corner/ }).check();
  await page.getByLabel('Most pips at a corner').fill('3');
  await button(page, 'Stop').click();
  await expect(page.getByRole('dialog')).toContainText(/stopped. This is the nearest.*richest corner has/);
  await expect(button(page, 'Use this board')).toBeEnabled();
});

test('a region is painted and named, and a marker scores', async ({ page }) => {
  await page.goto('/#/hexes?board=base&tab=edit');
  await button(page, 'New region').click();
  await clickToken(page, 2);
  await page.getByLabel('Starting in Region 1').selectOption('only here');
  await page.getByLabel('Name of region 1').fill('Home <b>');
  await expect(page.locator('[data-region] text')).toHaveText('Home <b>');
  await expect(page.getByRole('radio', { name: 'Problems 1' })).toBeAttached();
  await tab(page, 'Rules', 'Chain');
  await expect(legalCorners(page)).toHaveCount(6);
  await tab(page, 'Workshop', 'Draw');
  await button(page, 'Marker for 2 points').click();
  await page.getByRole('application').focus();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  const corner = await page.locator('[data-marker]').getAttribute('data-marker');
  await page.getByLabel('Starting in Home').selectOption('anywhere');
  await tab(page, 'Rules', 'Chain');
  await page.locator(`[data-corner="${corner}"]`).click();
  await tab(page, 'Game');
  await expect(page.getByRole('list', { name: 'Scores' })).toContainText('1 settlement (+1), 1 marker (+2)');
});

test('a ship explores Lantern Isles, whose sheet lists what the table needs', async ({ page }) => {
  await page.goto('/#/hexes?board=lantern-isles');
  await page.locator('[data-corner="3,2 3,3 4,2"]').click();
  await pick(page, 'Ship');

  await page.locator('[data-edge="3,3 4,2"]').click();
  await page.locator('[data-edge="4,2 4,3"]').click();
  await expect(messages(page)).toContainText('Red finds sea');
  await tab(page, 'Workshop', 'Draw');
  await button(page, 'Sheet for the table').click();
  await expect(page.getByRole('dialog')).toContainText(/Gold× 2.*reach 13 points wins.*Friendly robber/);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.for-print')).toBeVisible();
  await expect(page.getByRole('tabpanel')).toBeHidden();
});
