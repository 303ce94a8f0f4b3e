import { expect, test } from '@playwright/test';
import { unzipSync, zipSync } from 'fflate';
import {
  asFiles,
  ISLES_CHILD,
  ISLES_DSVG,
  ISLES_MAP,
  islesDvar,
  islesFolder,
} from '../src/testing/otherSites.ts';
import { button, downloadFrom, expectAccessible, messages, openTexts, tab, unit } from './steps.ts';

const zipOf = (texts) =>
  Buffer.from(zipSync(Object.fromEntries(asFiles(texts).map(({ path, bytes }) => [path, bytes]))));
const hooks = {
  processMembers:
    '<?php class IslesVariant_processMembers extends processMembers { function checkForWinner() { return 1; } }',
};

test('a vDiplomacy folder is traced, answers, is edited, and survives a reload', async ({ page }) => {
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto('./');
  await expect(unit(page, 'par')).toBeVisible();
  expect(scripts.filter((url) => /formats-|trace/.test(url))).toEqual([]);

  await openTexts(page, { 'isles.zip': zipOf(islesFolder({ hooks })) });
  await expect(page.locator('[data-pack-art] text', { hasText: 'Aldmoor' })).toBeVisible();
  expect(scripts.some((url) => url.includes('trace.worker'))).toBe(true);
  await expect(page.getByRole('list', { name: 'Rules that are not modelled' })).toContainText(
    'how the game is won',
  );
  await expect(page.getByText('Traced from map.png')).toBeVisible();
  await expectAccessible(page);
  await unit(page, 'ald').click();
  await expect(page.locator('[data-transit="bra"]')).toHaveAttribute('data-legal', 'true');

  await tab(page, 'Workshop');
  await expect(page.getByRole('radio', { name: 'Edit' })).toBeVisible();
  await unit(page, 'ald').click();
  await button(page, 'Bräck').click();
  await page.getByRole('switch', { name: 'Armies can cross' }).uncheck();
  await page.reload();
  await tab(page, 'Explore');
  await page.getByPlaceholder(/Is it legal/).fill('A Aldmoor - Brack');
  await page.keyboard.press('Enter');
  await expect(page.getByText(/not adjacent|does not border|no route/i).first()).toBeVisible();

  await tab(page, 'Rules', 'Rule sets');
  await page.getByRole('switch', { name: /Build anywhere/ }).click();
  await button(page, 'Export').click();
  await button(page, 'Export the pack…').click();
  await page.getByRole('radio', { name: 'Its own files' }).check();
  await expect(page.getByRole('dialog')).toContainText('Your changes in the Rules tab are left out');
});

test('a variant says which folder it lacks, and then finds it', async ({ page }) => {
  await page.goto('./');
  await openTexts(page, { 'later.zip': zipOf(ISLES_CHILD) });
  await expect(messages(page).getByRole('alert')).toContainText('Add the folder variants/Isles');
  await openTexts(page, { 'isles.zip': zipOf(islesFolder()) });

  await expect(page.getByRole('heading', { name: 'Later Isles' })).toBeVisible();
  await page.reload();
  await expect(
    page.getByRole('img', { name: 'Map of Later Isles' }).or(page.getByLabel('Map of Later Isles')),
  ).toBeVisible();
  await button(page, 'Export').click();
  await button(page, 'Export the pack…').click();
  await page.getByRole('radio', { name: 'Its own files' }).check();
  const paths = Object.keys(unzipSync(await downloadFrom(button(page, 'Download the zip'))));
  expect(paths.filter((path) => path.endsWith('/variant.php'))).toHaveLength(2);
  expect(paths.join()).not.toMatch(/\.zip|opened before/);
});

test('a damaged image gives way to the graph, which is said', async ({ page }) => {
  await page.goto('./');
  await openTexts(page, { 'isles.zip': zipOf({ ...islesFolder(), 'Isles/resources/map.png': 'no image' }) });
  await expect(messages(page).getByRole('alert')).toContainText(
    "map.png: This is not a PNG image. The map's graph is shown instead.",
  );
  await expect(unit(page, 'ald')).toBeVisible();
});

test("the sliders follow Diplicity's calendar, and an export lists its losses first", async ({ page }) => {
  await page.goto('./');
  await openTexts(page, { 'isles.dvar': JSON.stringify(islesDvar()), 'isles.d.svg': ISLES_DSVG });
  const year = page.getByRole('slider', { name: 'Year' });
  await expect(year).toHaveAttribute('aria-valuetext', '800');
  await year.press('ArrowRight');
  await expect(year).toHaveAttribute('aria-valuetext', '802');

  await button(page, 'Export').click();
  await button(page, 'Export the pack…').click();
  await page.getByRole('radio', { name: 'DPjudge' }).check();
  await expect(page.getByRole('list', { name: 'What is lost' })).toContainText('Its calendar is left out');
  const zip = await downloadFrom(button(page, 'Download the zip'));
  expect(Object.keys(unzipSync(zip))).toEqual(['the_far_isles.map', 'svg/the_far_isles.svg']);
  await openTexts(page, { 'again.zip': zip });
  await expect(page.getByRole('slider', { name: 'Season' })).toHaveAttribute('aria-valuetext', 'Spring');
});

test('a DPjudge map without a drawing is shown as a graph, which is said', async ({ page }) => {
  await page.goto('./');
  await openTexts(page, { 'isles.map': ISLES_MAP });
  await expect(unit(page, 'cor')).toBeVisible();
  await expect(page.getByText('This variant came with no drawing.')).toBeVisible();
});
