import { expect, test } from '@playwright/test';
import { sketchSvg } from '../src/testing/sketch.ts';
import { button, downloadFrom, expectAccessible, tab, unit } from './steps.ts';

const pick = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const province = (page, id) => page.locator(`.hit-areas [data-place="${id}"]`);
const provinces = (page) => page.locator('.hit-areas [data-place]');
const nameField = (page) => page.getByRole('textbox', { name: 'Name', exact: true });

async function middleOf(page, id) {
  const { x, y, width, height } = await province(page, id).boundingBox();
  return { x: x + width / 2, y: y + height / 2, width, height };
}

async function clickIn(page, id) {
  const { x, y } = await middleOf(page, id);
  await page.mouse.click(x, y);
}

async function stroke(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 6 });
  await page.mouse.up();
}

async function begin(page) {
  await page.goto('/');
  await expect(unit(page, 'par')).toBeVisible();
  await button(page, 'New').click();
}

const choosePicture = (page, svg) =>
  page
    .getByLabel('Choose a picture')
    .setInputFiles({ name: 'isle.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(svg) });

async function exported(page, target = 'Rulescope') {
  await button(page, 'Export the pack').click();
  await pick(page, target);
  return downloadFrom(button(page, /^Download the/));
}

test('a three-power variant is made from a sketch, played for a year, and sent as a link', async ({
  page,
  browser,
}) => {
  await begin(page);
  await expectAccessible(page);
  await choosePicture(page, '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300"/>');
  await expect(page.getByRole('alert')).toContainText('No closed region was found');
  await choosePicture(page, sketchSvg());
  await expect(provinces(page)).toHaveCount(6);
  const names = {
    p01: 'West Sea',
    p02: 'East Sea',
    p03: 'Bracken',
    p04: 'Aldmoor',
    p05: 'Coldby',
    p06: 'Dunroo',
  };
  await button(page, 'Name them').click();
  for (let count = 0; count < 6; count++) {
    await expect(nameField(page)).toHaveValue(/^Place/);
    await expect(nameField(page)).toBeFocused();
    await page.keyboard.type(names[await page.getByLabel('Abbreviation').inputValue()]);
    await page.keyboard.press('Enter');
  }
  await expectAccessible(page);

  await pick(page, 'Powers');
  await button(page, 'Add a power').click();
  for (const [power, id, type] of [
    ['Red', 'ald', 'Army'],
    ['Blue', 'bra', 'Fleet'],
    ['Green', 'col', 'Army'],
  ]) {
    await pick(page, power);
    for (const tool of ['Home', type]) {
      await pick(page, tool);
      await clickIn(page, id);
    }
  }
  await pick(page, 'Neutral centre');
  await clickIn(page, 'dun');
  await page.getByLabel('Name of power 3').fill('Vale');
  await page.keyboard.press('Enter');
  await expectAccessible(page);
  await page.reload();
  await pick(page, 'Problems');
  await expect(page.getByText('No errors or warnings')).toBeVisible();
  await pick(page, 'Balance');
  await expect(page.getByRole('region', { name: 'The first year' })).toContainText('Dunroo (Blue, Vale)');

  await tab(page, 'Game');
  for (const orders of ['Vale: A col - dun', 'Blue: F bra - East Sea', 'Vale: Build A col']) {
    await page.getByLabel('Orders as text').fill(orders);
    await expect(page.locator('[data-order]')).toHaveAttribute('data-status', 'succeeded');
    await button(page, 'Resolve').click();
  }
  await expect(page.getByRole('heading', { name: 'Spring 1902, Movement' })).toBeVisible();

  await button(page, 'Share').click();
  const reader = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  await reader.goto(await page.getByLabel('Link to this view').inputValue());
  await expect(reader.locator('[data-unit]')).toHaveCount(4);
  await reader.reload();
  await expect(unit(reader, 'dun')).toHaveAccessibleName(/Vale army in Dunroo/);
});

test('a copy of Standard gets Moscow split, a new centre and an eighth power, and undo takes each back', async ({
  page,
}) => {
  await page.goto('/#/provinces?variant=Standard');
  await expect(unit(page, 'par')).toBeVisible();
  await button(page, 'New').click();
  await button(page, 'Duplicate Standard').dblclick();
  await expect(page.getByRole('radio', { name: 'Draw' })).toBeChecked();
  const first = await exported(page);

  await pick(page, 'Split');
  const { x, y } = await middleOf(page, 'mos');
  await stroke(page, { x: x + 50, y: y - 20 }, { x: x + 50, y: y + 20 });
  await expect(page.getByRole('form', { name: 'Split Moscow' })).toContainText('The centre');
  await button(page, 'Split').click();
  await expect(nameField(page)).toBeFocused();
  await page.keyboard.type('Urals');
  await expect(page.getByLabel('Abbreviation')).toHaveValue('ura');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'The chosen province' })).toContainText(
    'Moscow, Sevastopol and St. Petersburg',
  );
  await pick(page, 'Powers');
  await button(page, 'Add a power').click();
  // The keys pass the other powers on their way to the map.
  await page.getByLabel('Name of power 1').focus();
  for (const tool of ['Home', 'Army']) {
    await pick(page, tool);
    await clickIn(page, 'ura');
  }
  const made = JSON.parse((await exported(page)).toString());
  expect([made.powers.length, made.centres.length, made.units.at(-1).at]).toEqual([8, 35, 'ura']);
  expect(made.units.at(-1).power).toBe(made.powers.at(-1).name);
  await pick(page, 'Balance');
  await expect(page.getByRole('region', { name: 'The first year' })).toContainText(
    /In Standard.*No such power/,
  );

  for (let step = 0; step < 5; step++) await button(page, 'Undo').click();
  await expect(button(page, 'Undo')).toBeDisabled();
  expect((await exported(page)).toString()).toBe(first.toString());
});

test('a blank map is drawn on, and keeps the rules that it is given', async ({ page }) => {
  await begin(page);
  await button(page, 'Start blank').click();
  await expect(provinces(page)).toHaveCount(1);
  const { x, y, width } = await middleOf(page, 'p01');
  await stroke(page, { x, y: y - 50 }, { x, y: y + 50 });
  await expect(provinces(page)).toHaveCount(2);
  await pick(page, 'Drag');
  await stroke(page, { x, y }, { x: x + 60, y });
  await expect
    .poll(async () => (await middleOf(page, 'p01')).width + (await middleOf(page, 'p02')).width)
    .toBeGreaterThan(width + 40);
  await page.getByRole('radiogroup', { name: 'Tool' }).getByRole('radio', { name: 'Sea' }).check();
  await clickIn(page, 'p01');
  await pick(page, 'Island');
  await clickIn(page, 'p01');
  await expect(page.getByRole('region', { name: 'The chosen province' })).toContainText('FleetsPlace 1');

  await tab(page, 'Rules');
  await pick(page, 'Rule sets');
  await page.getByRole('switch', { name: /Build anywhere/ }).check();
  await tab(page, 'Workshop');
  await pick(page, 'Merge');
  await page.mouse.click(x - width / 3, y - 200);
  await page.mouse.click(x + width / 3, y - 200);
  await button(page, 'Merge').click();
  await expect(provinces(page)).toHaveCount(2);
  expect(JSON.parse((await exported(page)).toString()).rules.ruleSets).toHaveLength(1);
});

test('a half-typed name is still in its field after a reload', async ({ page }) => {
  await begin(page);
  await button(page, 'Start blank').click();
  await pick(page, 'Name');
  await clickIn(page, 'p01');
  await expect(nameField(page)).toBeFocused();
  await page.keyboard.type('Northl');
  await page.reload();
  await expect(nameField(page)).toHaveValue('Northl');
});

test('the arrows leave the Workshop tab with the focus, while a province is chosen', async ({ page }) => {
  await begin(page);
  await button(page, 'Start blank').click();
  await pick(page, 'Name');
  await clickIn(page, 'p01');
  await page.getByRole('tab', { name: 'Workshop' }).press('ArrowLeft');
  await expect(page.getByLabel('Orders as text')).toBeVisible();
  await expect(page.getByRole('tab', { name: 'Game' })).toBeFocused();
});
