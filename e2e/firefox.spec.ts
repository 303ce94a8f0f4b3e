import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { onPath } from '../src/tools/setup/browser.js';

const executablePath = onPath('firefox-esr') ?? onPath('firefox');

// Playwright drives only its own build of Firefox, so the stock one is driven by Puppeteer.
test('in Firefox, both boards answer, a game is reviewed, a variant is made, and work outlasts a reload', async ({
  baseURL,
}) => {
  test.skip(!executablePath, 'Firefox is absent.');
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1280, height: 800 },
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    const click = (selector) => page.locator(selector).click();
    const press = (text) =>
      click(`::-p-xpath(//*[self::button or self::a or self::label][normalize-space()="${text}"])`);
    const count = (selector) =>
      expect.poll(() => page.$$eval(selector, (all) => all.length), { timeout: 30_000 });

    await page.goto(baseURL);
    await click('[data-unit="par"]');
    await count('[data-transit][data-legal="true"]').toBe(4);
    await page.focus('[aria-label="Season"]');
    await page.keyboard.press('ArrowRight');
    await count('[data-border="barents_ice"][data-state="blocked"]').toBe(1);
    await page.keyboard.press('Escape');
    await press('Why did my order fail?');
    await press('Try an example');
    await count('[data-order][data-status="failed"]').toBe(7);
    await press('New');
    await press('Use this map');
    await count('.hit-areas [data-place^="p"]').toBeGreaterThanOrEqual(40);
    await press('Hexes');
    await count('[data-corner][data-legal="true"]').toBe(54);
    await click('[data-corner][data-legal="true"]');
    await count('[data-piece="settlement"]').toBe(1);
    await page.reload();
    await count('[data-piece="settlement"]').toBe(1);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
