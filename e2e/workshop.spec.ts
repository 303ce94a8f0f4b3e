import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page, test } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { filesIn, projectRoot } from '../src/testing/corpus.ts';
import { button, expectAccessible } from './steps.ts';

const ADJACENCY = 'loeb9_adjacency.xml';

/** The bundled Loeb9 as a user's own files, with Windows line ends and some text replaced. */
function packWith(...changes: [string | RegExp, string][]) {
  return filesIn(join(projectRoot, 'public/packs/loeb9')).map(({ path, bytes }) => {
    const text = changes
      .reduce((all, [from, to]) => all.replace(from, to), strFromU8(bytes))
      .replaceAll('\n', '\r\n');
    return { name: path, mimeType: '', buffer: Buffer.from(path.endsWith('.xml') ? text : bytes) };
  });
}

const ONE_WAY: [RegExp, string] = [/(shortname="ukr"[^]*?refs="[^"]*?) war/, '$1'];

const section = (page: Page, name: string) => page.getByRole('radio', { name }).check();
const editor = (page: Page) => page.getByRole('textbox', { name: /^Text of/ });

async function open(page: Page, files) {
  await page.goto('about:blank');
  await page.goto('#/provinces');
  await expect(page.locator('[data-unit]').first()).toBeVisible();
  await page.getByLabel('Open files').setInputFiles(files);
}

async function openInWorkshop(page: Page, files) {
  await open(page, files);
  await expect(page.locator('[data-unit="mad"]')).toBeVisible();
  await page.getByRole('tab', { name: 'Workshop' }).click();
  await expect(page.getByRole('radio', { name: 'Problems' })).toBeChecked();
}

async function pick(page: Page, ...names: string[]) {
  for (const name of names) {
    await page.getByRole('combobox', { name: 'Find a province' }).fill(name);
    await page.keyboard.press('Enter');
  }
}

async function exportZip(page: Page) {
  const downloading = page.waitForEvent('download');
  await button(page, 'Download the zip').click();
  return readFileSync(await (await downloading).path());
}

async function expectParisToBurgundy(page: Page, legal: boolean) {
  await page.getByRole('tab', { name: 'Explore', exact: true }).click();
  await page.locator('[data-unit="par"]').click();
  await expect(page.locator('[data-transit="bur"]')).toHaveAttribute('data-legal', String(legal));
  await page.keyboard.press('Escape');
}

test('a border added in the form blocks a unit, and blocks it again in the exported pack', async ({
  page,
}) => {
  const files = packWith();
  await openInWorkshop(page, files);
  await expectParisToBurgundy(page, true);
  await page.getByRole('tab', { name: 'Workshop' }).click();
  await expect(page.getByText('No errors or warnings')).toBeVisible();
  await page.locator('[data-unit="par"]').click();
  await pick(page, 'Burgundy');
  await button(page, 'Add a border').click();
  await page.getByRole('radio', { name: 'Into Burgundy' }).check();
  await page.getByRole('checkbox', { name: 'Move', exact: true }).check();
  await page.getByRole('radio', { name: 'Spring' }).check();
  await page.getByLabel('Reason').fill('The Yonne is in flood.');
  await expect(
    page.getByText('Burgundy: Closed to move orders by all units from Paris in the spring.'),
  ).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Add the border').click();
  await section(page, 'Changes');
  await expect(page.getByText('Armies can no longer go from Paris to Burgundy in the spring.')).toBeVisible();
  await expectParisToBurgundy(page, false);

  await page.getByRole('tab', { name: 'Workshop' }).click();
  await button(page, 'Export the pack').click();
  await page.getByRole('radio', { name: 'jDip’s fork' }).check();
  const zip = await exportZip(page);
  const lines = (bytes: Uint8Array) => strFromU8(bytes).split('\r\n');
  const before = lines(files.find(({ name }) => name === ADJACENCY)!.buffer);
  expect(lines(unzipSync(zip)[ADJACENCY]!).filter((line) => !before.includes(line))).toEqual([
    '    <BORDER id="par_to_bur" description="The Yonne is in flood." from="par" orderTypes="info.jdip.order.Move info.jdip.gui.order.GUIMove info.jdip.gui.order.GUIMoveExplicit" season="Spring"/>',
    '  <PROVINCE shortname="bur" fullname="Burgundy" borders="par_to_bur">',
  ]);

  await open(page, { name: 'exported.zip', mimeType: 'application/zip', buffer: zip });
  await expect(page.locator('[data-border="par_to_bur"]').first()).toHaveAttribute('data-state', 'blocked');
  await expectParisToBurgundy(page, false);
});

test('an unedited pack can be exported byte for byte, even with spellings that jDip refuses', async ({
  page,
}) => {
  const files = packWith([/season="fall"/i, 'season="autumn" powers="Russia"']);
  await openInWorkshop(page, files);
  await button(page, 'Export the pack').click();
  await expect(page.getByText('jDip will not honour')).toBeVisible();
  await page.getByRole('switch', { name: /Change what jDip needs/ }).uncheck();
  const exported = unzipSync(await exportZip(page));
  expect(files.map(({ name, buffer }) => buffer.equals(exported[name]!))).toEqual(files.map(() => true));
});

test('a problem is shown on the map and in the source, mended by one click, and undone', async ({ page }) => {
  await openInWorkshop(page, packWith(ONE_WAY));
  const problem = page.locator('[data-problem="graph/one-way"]');
  await problem.getByText('One-way adjacency').click();
  await expect(page.locator('[data-marked="ukr"], [data-marked="war"]')).toHaveCount(2);
  await expect(page.locator('.cm-activeLine .cm-lintRange-error').first()).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Add the way back').click();
  await expect(page.getByText('No errors or warnings')).toBeVisible();
  await editor(page).press('ControlOrMeta+z');
  await expect(problem).toBeVisible();
});

test('the map follows the text, keeps its last good state, and shares one undo with the form', async ({
  page,
}) => {
  await openInWorkshop(page, packWith());
  await pick(page, 'Paris', 'Burgundy');
  const armies = page.getByRole('switch', { name: 'Armies can cross' });
  await armies.uncheck();
  await button(page, 'Show Paris in the XML').click();
  await expect(page.locator('.cm-activeLine')).toContainText('Paris');
  await editor(page).press('End');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type(' borders="mv');
  await expect(page.getByText('the map shows its last good state')).toBeVisible();
  await expect(page.locator('[data-unit="par"]')).toBeVisible();
  await expect(armies).toBeDisabled();

  const ice = await page.locator('[data-border]').first().getAttribute('data-border');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Backspace');
  await page.keyboard.type(`${ice}"`);
  await expect(armies).toBeEnabled();
  await expect(page.locator('.border-row')).toContainText('Paris:');
  while (await button(page, 'Undo').isEnabled()) await button(page, 'Undo').click();
  await expect(armies).toBeChecked();
  await expect(page.locator('.border-row')).toHaveCount(0);
});

test('a pack that cannot be read is mended in the editor, and then opens', async ({ page }) => {
  await open(page, packWith(['fullname="Paris">', 'fullname="Paris"']));
  await button(page, 'Mend it in the workshop').click();
  await expect(button(page, 'Open it in the workshop')).toBeDisabled();
  await expect(page.locator('.cm-activeLine')).toContainText(/Paris|ADJACENCY/);
  await page.locator('.cm-line', { hasText: 'fullname="Paris"' }).click();
  await page.keyboard.press('End');
  await page.keyboard.insertText('>');
  await button(page, 'Open it in the workshop').click();
  await expect(page.locator('[data-unit="mad"]')).toBeVisible();
  await expect(page.getByText('No errors or warnings')).toBeVisible();
  // Without the mend there would be nothing to show.
  await expect(button(page, 'Undo')).toBeDisabled();
  await page.keyboard.press('Control+z');
  await expect(page.locator('[data-unit="mad"]')).toBeVisible();
});

test('a variant that is refused for a slip is mended by its fix', async ({ page }) => {
  await open(page, packWith([ONE_WAY[0], '$1 wra']));
  await button(page, 'Mend it in the workshop').click();
  await button(page, 'Write "war"').click();
  await expect(page.getByText('No errors or warnings')).toBeVisible();
});

test('balance gives a table and a shaded map', async ({ page }) => {
  await openInWorkshop(page, packWith());
  await section(page, 'Balance');
  await page.getByRole('table').getByRole('button', { name: 'England' }).click();
  await expect(page.locator('[data-balance="bel"]')).toHaveText('2');
  await expect(page.locator('[data-balance="par"]')).toHaveText('3');
  await page.getByRole('switch', { name: 'Allow one convoy' }).uncheck();
  await expect(page.locator('[data-balance="par"]')).toHaveCount(0);
  await expect(page.getByRole('row', { name: /^Paris/ })).toContainText('never');
  await expectAccessible(page);
});

test('a border is changed in the form, which refuses bad years, and then removed', async ({ page }) => {
  await openInWorkshop(page, packWith());
  await pick(page, 'Arctic Ocean');
  await button(page, /^Change /).click();
  await page.getByRole('radio', { name: 'Range' }).check();
  await page.getByLabel('Last year').fill('1800');
  await expect(button(page, 'Save the border')).toBeDisabled();
  await page.getByLabel('Last year').fill('1905');
  await button(page, 'Save the border').click();
  await expect(page.locator('.border-row')).toContainText('in the fall from 1901 to 1905');
  await button(page, /^Remove /).click();
  await expect(page.getByText('It has no border of its own.')).toBeVisible();
  await section(page, 'Changes');
  await expect(page.getByText(/^Fleets can now go between Arctic Ocean and .* in the fall\./)).toBeVisible();
  await button(page, 'Discard all edits').click();
  await expect(page.getByText('is as it was opened')).toBeVisible();
});
