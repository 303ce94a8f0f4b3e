import { expect, test } from '@playwright/test';
import { onPath } from '../src/tools/setup/browser.js';
import { buildSettlements, button, goToBoard, settlements, tab, unit } from './steps.ts';

const executablePath = onPath('firefox-esr') ?? onPath('firefox');

test.skip(!executablePath, 'Firefox is absent.');
// This channel drives a stock Firefox, through WebDriver BiDi.
test.use({ browserName: 'firefox', channel: 'moz-firefox', launchOptions: { executablePath }, colorScheme: null, contextOptions: { reducedMotion: null, forcedColors: null, contrast: null } });

test('in Firefox, both boards answer, a game is reviewed, a variant is made, and work outlasts a reload', async ({
  page,
}) => {
  const errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  await page.goto('/');
  await unit(page, 'par').click();
  await expect(page.locator('[data-transit="bur"]')).toHaveAttribute('data-legal', 'true');
  await page.getByRole('slider', { name: 'Season' }).press('ArrowRight');
  await expect(page.locator('[data-border="barents_ice"]').first()).toHaveAttribute('data-state', 'blocked');
  await page.keyboard.press('Escape');
  await button(page, 'Why did my order fail?').click();
  await button(page, 'Try an example').click();
  await expect(page.getByRole('tabpanel')).toContainText('Fall 1901, Movement');
  await button(page, 'New').click();
  await button(page, 'Use this map').click();
  await expect(page.locator('.hit-areas [data-place]').nth(39)).toBeAttached();
  await goToBoard(page, 'Hexes');
  await buildSettlements(page, 2);
  await page.reload();
  await expect(settlements(page)).toHaveCount(2);
  await tab(page, 'Workshop', 'Balance');
  await expect(page.getByRole('list', { name: 'Seats' }).getByRole('listitem')).toHaveCount(4);
  expect(errors).toEqual([]);
});
