import type { Page } from '@playwright/test';
import { withApp } from './bench/app.ts';

async function shoot(page: Page, name: string): Promise<void> {
  await page.waitForTimeout(800);
  await page.screenshot({ type: 'jpeg', quality: 80, path: `docs/pictures/${name}.jpg` });
}

// Takes the manual's pictures from the built app.
await withApp(async (visit) => {
  const map = await visit();
  await map.getByRole('slider', { name: 'Season' }).fill('1');
  await map.getByRole('button', { name: 'Position' }).click();
  await map.getByText('Set up a position').waitFor();
  await map.locator('[data-unit="edi"]').click();
  await map.locator('.hit-areas [data-place="nwg"]').dispatchEvent('click');
  await map.getByRole('tab', { name: 'Explore', exact: true }).click();
  await map.getByLabel('Type an order').waitFor();
  await map.locator('[data-unit="nwg"]').click();
  await map.locator('[data-transit="bar"]').click();
  await map.mouse.move(0, 0);
  await shoot(map, 'provinces');

  const game = await visit();
  await game.getByRole('button', { name: 'Why did my order fail?' }).click();
  await game.getByRole('button', { name: 'Try an example' }).click();
  await game
    .getByRole('button', { name: /Vienna to Trieste/ })
    .first()
    .click();
  await game.getByTitle('Play this as a new line').first().waitFor();
  await shoot(game, 'review');

  const made = await visit();
  await made.getByRole('button', { name: 'New', exact: true }).click();
  await made.getByRole('button', { name: /^Duplicate/ }).click();
  await made.getByRole('radio', { name: 'Split' }).waitFor();
  await made.getByRole('combobox', { name: 'Find a province' }).fill('Moscow');
  await made.keyboard.press('Enter');
  await made.getByRole('button', { name: 'Split west from east' }).click();
  await shoot(made, 'making');

  const board = await visit('#/hexes');
  for (const [player, corner] of [
    ['Red', 14],
    ['Blue', 30],
    ['White', 8],
    ['Orange', 30],
  ] as const) {
    await board.getByRole('radio', { name: player }).check();
    await board.locator('[data-corner][data-legal="true"]').nth(corner).click();
  }
  await board.locator('[data-corner][data-legal="false"]').nth(6).hover();
  await shoot(board, 'hexes');
});
