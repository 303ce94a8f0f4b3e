import { expect, test } from '@playwright/test';
import { released } from '../src/testing/released.ts';
import { setUp, button, goToBoard, messages, openTexts, savedKeys, settlements, tab, unit } from './steps.ts';

const { indexedDB: dump, localStorage: notes } = released('browser.json');
const links = released('links.json');
const selectedTab = (page) => page.getByRole('tab', { selected: true });

test('a browser that the first release has used opens with all its work, and the same game', async ({
  page,
}) => {
  await page.goto('icon.svg');
  await page.evaluate(
    async ([{ name, version, store, records }, texts]) => {
      const request = indexedDB.open(name, version);
      request.addEventListener('upgradeneeded', () => {
        const made = request.result.createObjectStore(store);
        for (const [key, value] of Object.entries(records)) made.put(value, key);
      });
      await new Promise((resolve) => request.addEventListener('success', resolve));
      request.result.close();
      Object.assign(localStorage, texts);
    },
    [dump, notes],
  );
  await page.goto('#/provinces');
  for (let visit = 0; visit < 2; visit++) {
    await expect(page.locator('.turn-bar')).toContainText('Spring 1902, MovementTurn 4 of 4');
    await expect(page.locator('[data-unit]')).toHaveCount(23);
    await page.reload();
  }
  await setUp(page);
  await expect(page.locator('[data-unit]')).toHaveCount(1);
  await goToBoard(page, 'Hexes');
  // The second was only in the journal.
  await expect(settlements(page)).toHaveCount(2);
  await button(page, 'Saved work').click();
  await button(page, 'Position in Tiny').click();
  await unit(page, 'dun').waitFor();
  await page.goto(links.workshop);
  await expect(selectedTab(page)).toHaveText('Workshop');
  await expect(page.getByRole('region', { name: 'Link' })).toHaveCount(0);
  await expect(messages(page)).toBeEmpty();
});

test('a work file of the first release opens whole', async ({ page }) => {
  await page.goto('./');
  await openTexts(page, { 'work.json': JSON.stringify(released('work.json')) });
  await expect(messages(page)).toContainText('Opened 6 pieces of saved work.');
  await savedKeys(page).toEqual(Object.keys(dump.records));
});

test('links of the first release open what they did', async ({ page }) => {
  await page.goto(links.orders);
  await expect(unit(page, 'stp/sc')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByLabel('Type an order')).toHaveValue('A par - mun');
  await expect(page.locator('[data-reach]').first()).toBeVisible();
  await page.goto(links.borders);
  await expect(selectedTab(page)).toHaveText('Borders');
  await page.goto(links.play);
  await expect(page.locator('.turn-bar')).toContainText('Spring 1902, MovementTurn 4 of 4');
  await expect(page.locator('[data-unit]')).toHaveCount(23);
  await page.goto(links.position);
  await expect(page.getByLabel('Units as text')).toHaveValue('England: F nth');
  // A link from the Chain tab named no tab, and opens on the verdict that it was about.
  const sections = {
    Chain: 'May it go there?',
    'Rule sets': 'Rule sets',
    'House rules': 'House rules',
    Odds: 'Best spots',
    Edit: 'Draw',
  };
  for (const [name, section] of Object.entries(sections)) {
    await page.goto(links[`hexes: ${name}`]);
    await expect(page.getByRole('radio', { name: section, exact: true })).toBeChecked();
  }
  await tab(page, 'Rules', 'House rules');
  await expect(settlements(page)).toHaveCount(1);
  await expect(page.getByRole('tabpanel')).toContainText('By the sea');
  await savedKeys(page).toEqual([]);
});
