import { expect, test } from '@playwright/test';
import { button, expectAccessible, legalCorners, tab, unit } from './steps.ts';

const manual = (page) => page.getByRole('dialog', { name: 'Manual' });

for (const viewport of [
  { width: 1280, height: 800 },
  { width: 390, height: 844 },
])
  test(`at ${viewport.width} pixels, the first screen has three starts that work by keyboard`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.goto('/');
    await expect(page.locator('[data-border][data-state="blocked"]').first()).toBeVisible();
    const starts = page.getByRole('group', { name: 'Ways to start' }).getByRole('button');
    await expect(starts).toHaveCount(3);
    for (const control of [...(await starts.all()), ...(await page.getByRole('tab').all())])
      await expect(control).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator('body')).not.toContainText(/jDip|Logic[A-Z]/);

    await button(page, 'Explore a variant').press('Enter');
    await button(page, 'Standard').press('Enter');
    await button(page, 'Why did my order fail?').press('Enter');
    await expect(page.getByLabel('Paste a game')).toBeFocused();
    await expectAccessible(page);
    await button(page, 'Try an example').press('Enter');
    await expect(page.getByRole('tabpanel')).toContainText('Fall 1901, Movement');
    await tab(page, 'Explore');
    await button(page, 'Make a variant or board').press('Enter');
    await button(page, 'make a hex board').press('Enter');
    await expect(page.getByRole('dialog', { name: 'Generate a board' })).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(legalCorners(page)).toHaveCount(54);
    await expect(page.getByRole('tab')).toHaveText(['Explore', 'Rules', 'Game', 'Workshop']);
    await expect(page.locator('body')).not.toContainText(/Logic[A-Z]/);
  });

test('a panel or a dialog leads to its own page of the manual, which can be read on and searched', async ({
  page,
}) => {
  await page.goto('/');
  await unit(page, 'par').waitFor();
  await tab(page, 'Rules', 'Rulebook');
  await button(page, 'Help with this').click();
  await expect(manual(page).getByRole('heading', { name: 'Rulebook choices' })).toBeFocused();
  await expectAccessible(page);
  await manual(page)
    .getByRole('link', { name: /reading of borders/ })
    .click();
  await expect(manual(page).getByRole('heading', { name: 'Where jDip differs' })).toBeInViewport();
  await button(page, 'Back a page').click();
  await expect(manual(page).getByRole('heading', { name: 'Rulebook choices' })).toBeInViewport();
  await page.getByLabel('Search the manual').fill('longest road tie');
  await manual(page)
    .getByRole('link', { name: /Scores/ })
    .click();
  await expect(manual(page).getByRole('heading', { name: 'Scores' })).toBeInViewport();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Help with this')).toBeFocused();

  await button(page, 'Share').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Help with this' }).click();
  await expect(manual(page).getByRole('heading', { name: 'Links' })).toBeInViewport();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Share this view' })).toBeVisible();
});

test('the legend leads to every mark of either board', async ({ page }) => {
  for (const [route, marks] of [
    ['provinces', /Blocked now.*Owned by Turkey.*May go there.*Holds/],
    ['hexes', /Legal: 54.*Forest: lumber.*3:1 port.*Robber/],
  ]) {
    await page.goto(`/#/${route}`);
    await expect(page.locator(route === 'hexes' ? '[data-corner]' : '[data-unit]').first()).toBeVisible();
    await button(page, 'Every mark').click();
    await expect(page.getByRole('dialog')).toContainText(marks);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  }
});
