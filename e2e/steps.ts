import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';

export const unit = (page: Page, at: string) => page.locator(`[data-unit="${at}"]`);
export const settlements = (page: Page) => page.locator('[data-piece="settlement"]');
export const legalCorners = (page: Page) => page.locator('[data-corner][data-legal="true"]');
export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const goToBoard = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();
export const messages = (page: Page) => page.getByRole('region', { name: 'Messages' });

export async function tab(page: Page, name: string, section?: string) {
  await page.getByRole('tab', { name, exact: true }).click();
  if (section) await page.getByRole('radio', { name: section, exact: true }).check();
}

export function openTexts(page: Page, texts: Record<string, string | Buffer>) {
  const files = Object.entries(texts).map(([name, text]) => ({
    name,
    mimeType: '',
    buffer: Buffer.from(text),
  }));
  return page.getByLabel('Open files').setInputFiles(files);
}

/** Goes to the switch for jDip's reading of borders. */
export async function jdipSwitch(page: Page) {
  await tab(page, 'Rules');
  await page.getByRole('radio', { name: 'Rulebook' }).check();
  return page.getByRole('switch', { name: /jDip/ });
}

export async function setUp(page: Page) {
  await tab(page, 'Explore');
  await button(page, 'Position').click();
}

export async function setUnits(page: Page, units: string) {
  await setUp(page);
  await page.getByLabel('Units as text').fill(units);
  await button(page, 'Use these units').click();
}

export async function buildSettlements(page: Page, count: number) {
  await expect(legalCorners(page).first()).toBeVisible();
  const before = await settlements(page).count();
  for (let built = 1; built <= count; built++) {
    await legalCorners(page).nth(9).click();
    await expect(settlements(page)).toHaveCount(before + built);
  }
}

export async function downloadFrom(control: Locator) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return readFileSync(await download.path());
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
}

/** Reads the browser's database, after writing `records` into it. */
export function database(page: Page, records: Record<string, unknown> = {}) {
  return page.evaluate(async (given) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const opened = await done(indexedDB.open('rulescope'));
    const store = opened.transaction('work', 'readwrite').objectStore('work');
    for (const [key, value] of Object.entries(given)) store.put(value, key);
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    await new Promise((resolve) => store.transaction.addEventListener('complete', resolve));
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  }, records);
}

export const savedKeys = (page: Page) => expect.poll(async () => Object.keys(await database(page)));
