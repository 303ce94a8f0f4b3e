import { withApp } from './bench/app.ts';

// Takes the README's pictures from the built app.
await withApp(async (visit) => {
  const picture = { type: 'jpeg', quality: 88 } as const;

  const map = await visit();
  await map.getByRole('slider', { name: 'Season' }).fill('1');
  await map.getByRole('button', { name: 'Position' }).click();
  await map.getByText('Set up a position').waitFor();
  await map.locator('[data-unit="edi"]').click();
  await map.locator('.hit-areas [data-place="nwg"]').dispatchEvent('click');
  await map.getByRole('tab', { name: 'Orders', exact: true }).click();
  await map.getByLabel('Type an order').waitFor();
  await map.locator('[data-unit="nwg"]').click();
  await map.locator('[data-transit="bar"]').click();
  await map.mouse.move(0, 0);
  await map.screenshot({ ...picture, path: 'docs/pictures/provinces.jpg' });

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
  await board.screenshot({ ...picture, path: 'docs/pictures/hexes.jpg' });
});
