import { expect, test } from '@playwright/test';
import { riverDocument } from '../src/testing/variants.ts';
import { jdipSwitch, button, downloadFrom, openTexts, tab, unit } from './steps.ts';

const slider = (page, name: string) => page.getByRole('slider', { name });

test("a variant is exported as Rulescope's own file, which opens with its rules and drawing, and can be edited", async ({
  page,
}) => {
  await page.goto('./');
  await (await jdipSwitch(page)).check();
  await button(page, 'Export').click();
  await button(page, 'Export the pack…').click();
  await page.getByRole('radio', { name: 'Rulescope' }).check();
  const file = await downloadFrom(button(page, 'Download the file'));
  await (await jdipSwitch(page)).uncheck();

  await openTexts(page, { 'mine.json': file });
  await expect(page).toHaveURL(/packName=mine/);
  await page.reload();
  await expect(await jdipSwitch(page)).toBeChecked();
  await expect(page.locator('[data-pack-art] text', { hasText: 'Paris' })).toBeVisible();
  await tab(page, 'Workshop');
  await expect(page.getByText('No errors or warnings')).toBeVisible();
  await unit(page, 'par').click();
  await button(page, 'Burgundy').click();
  await page.getByRole('switch', { name: 'Armies can cross' }).uncheck();
  await button(page, 'Show Paris in the JSON').click();
  await expect(page.locator('.cm-activeLine')).toContainText('"name":"Paris"');
  await tab(page, 'Explore');
  await unit(page, 'par').click();
  await expect(page.locator('[data-transit]')).toHaveCount(3);

  await tab(page, 'Workshop');
  await button(page, 'Pick other provinces').click();
  await unit(page, 'par').click();
  await button(page, 'Picardy').click();
  await button(page, 'Add a border').click();
  await button(page, 'Add the border').click();
  await tab(page, 'Explore');
  await expect(page.locator('[data-transit="pic"]')).toHaveAttribute('data-legal', 'false');
});

test('the sliders, the timeline and links follow a calendar of its own', async ({ page }) => {
  await page.goto('./');
  await openTexts(page, { 'river.json': JSON.stringify(riverDocument()) });
  await expect(unit(page, 'mem/river')).toHaveAttribute('aria-label', /Memphis \(river coast\)/);
  await expect(slider(page, 'Season')).toHaveAttribute('aria-valuetext', 'Year');
  await slider(page, 'Year').press('ArrowRight');
  await expect(page.locator('[data-border="flood"]')).toHaveAttribute('data-state', 'blocked');
  await slider(page, 'Year').press('ArrowRight');
  await slider(page, 'Phase').press('End');
  await expect(page).toHaveURL(/phase=Y1440A/);
  await page.reload();
  await expect(slider(page, 'Year')).toHaveAttribute('aria-valuetext', '1440');
  await tab(page, 'Borders');
  await expect(button(page, 'Year 1430, Movement: Blocked')).toBeVisible();
});
