import { expect, type Page, test } from '@playwright/test';
import { zipSync } from 'fflate';
import { corpusPath, hasCorpus } from '../src/testing/corpus.ts';
import { tinyPackTexts } from '../src/testing/variants.ts';
import { button, jdipSwitch, setUp, expectAccessible, tab, unit } from './steps.ts';

const border = (page: Page, id: string) => page.locator(`[data-border="${id}"]`);
const slider = (page: Page, name: string) => page.getByRole('slider', { name });
const upload = (name: string, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});
const looseFiles = (texts) => Object.entries(texts).map(([name, text]) => upload(name, text));

const transits = (page: Page, legal: boolean) =>
  expect.poll(() =>
    page
      .locator(`[data-transit][data-legal="${legal}"]`)
      .evaluateAll((marks) => marks.map((mark) => mark.getAttribute('data-transit') ?? '').toSorted()),
  );

async function chooseVariant(page: Page, name: string) {
  await page.getByRole('button', { name: /Choose a variant/ }).click();
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).first().click();
}

async function search(page: Page, name: string) {
  await page.getByRole('combobox', { name: 'Find a province' }).fill(name);
  await page.keyboard.press('Enter');
}

test.beforeEach(async ({ page }) => {
  await page.goto('./');
  await expect(unit(page, 'par')).toBeVisible();
});

test('the sliders open and close the borders of Hard Winters', async ({ page }) => {
  const expectStates = async (states) => {
    for (const [id, state] of Object.entries(states))
      await expect(border(page, id)).toHaveAttribute('data-state', state);
  };
  await expectStates({
    dardanelles_in: 'blocked',
    barents_ice: 'open',
    alps_north: 'modified',
    pripet_west: 'open',
  });
  await expect(border(page, 'drift_ice').locator('.one-way')).toHaveCount(1);
  await expect(border(page, 'dardanelles_in').locator('.one-way')).toHaveCount(0);
  await slider(page, 'Season').press('ArrowRight');
  await expectStates({ barents_ice: 'blocked', drift_ice: 'open' });
  await slider(page, 'Year').press('ArrowRight');
  await expectStates({ dardanelles_in: 'open', bothnia_ice: 'blocked' });
  await slider(page, 'Phase').press('ArrowRight');
  await expectStates({ pripet_west: 'blocked' });

  await page.getByLabel('Type a year').fill('217 BC');
  await page.keyboard.press('Enter');
  await expect(slider(page, 'Year')).toHaveValue('-217');
  await expectStates({ dardanelles_in: 'blocked', kiel_canal_in: 'open' });
});

test('step, play and the timeline move through the phases in game order', async ({ page }) => {
  await page.getByRole('button', { name: 'Step back' }).click();
  await expect(slider(page, 'Phase')).toHaveAttribute('aria-valuetext', 'Adjustment');
  await expect(slider(page, 'Year')).toHaveValue('1900');
  await page.getByRole('button', { name: 'Play through time' }).click();
  await expect(slider(page, 'Year')).toHaveValue('1901');
  await page.getByRole('button', { name: 'Pause' }).click();
  await tab(page, 'Borders');
  await page
    .getByRole('group', { name: 'Border bothnia_ice' })
    .getByRole('button', { name: 'Fall 1902, Retreat: Blocked' })
    .click();
  await expect(slider(page, 'Phase')).toHaveAttribute('aria-valuetext', 'Retreat');
  await expect(border(page, 'bothnia_ice')).toHaveAttribute('data-state', 'blocked');
});

test('a border gives its description and conditions to the pointer', async ({ page }) => {
  await border(page, 'drift_ice').locator('.border-badge > path').nth(1).hover({ force: true });
  await expect(page.getByRole('tooltip')).toContainText(
    /Drift ice runs south.*fleets · from North Atlantic Ocean · in the spring/,
  );
});

test('a unit shows its legal and blocked orders, and why any other is refused', async ({ page }) => {
  await unit(page, 'kie').click();
  await transits(page, true).toEqual(['bal', 'ber', 'den']);
  await transits(page, false).toEqual(['hel', 'hol']);
  await expect(page.locator('[data-support="ber"]')).toBeVisible();
  await expect(page.getByRole('button', { name: /Blocked: Holland/ })).toContainText(
    'The Kiel Canal opens in 1903',
  );
  await page.locator('.hit-areas [data-place="bur"]').hover();
  await expect(page.getByRole('alert')).toContainText('Burgundy is inland');
  await expect(page.getByRole('region', { name: 'Why, or why not' })).toContainText(
    'The terrain suits the unit',
  );
  await slider(page, 'Year').fill('1903');
  await transits(page, false).toEqual([]);
  await page.getByRole('switch', { name: /Reach/ }).check();
  await expect(page.locator('[data-reach="nth"]')).toHaveText('2');
});

test('retreats follow where the attack came from, and builds the build option', async ({ page }) => {
  await unit(page, 'par').click();
  await slider(page, 'Phase').fill('1');
  await transits(page, true).toEqual(['bur', 'gas', 'pic']);
  await page.getByLabel('If dislodged by an attack from').selectOption('Burgundy');
  await transits(page, false).toEqual(['bre', 'bur']);
  await chooseVariant(page, 'Chaos');
  await expect(page.locator('[data-build]')).toHaveCount(34);
});

test('a typed order is judged, and an ambiguous name gets a question', async ({ page }) => {
  await page.getByLabel('Type an order').fill('A Moscow to liv');
  await page.getByRole('button', { name: 'Liverpool', exact: true }).click();
  await expect(page.getByRole('alert')).toContainText('Moscow and Liverpool are not adjacent.');
});

test('the jDip switch changes an answer, and the app says so beforehand', async ({ page }) => {
  await page.getByLabel('Type an order').fill('A vie S A bud - gal');
  await expect(page.getByText('In jDip this order is legal.')).toBeVisible();
  await (await jdipSwitch(page)).check();
  await tab(page, 'Explore');
  await expect(page.getByText('Army in Vienna supports Budapest to Galicia: legal')).toBeVisible();
});

test('a position is edited, with refusals, undo and redo, and its convoys are drawn', async ({ page }) => {
  await setUp(page);
  await page.getByRole('radio', { name: 'Add' }).check();
  await page.getByRole('radio', { name: 'Fleet' }).check();
  await search(page, 'Bohemia');
  await expect(page.getByRole('alert')).toContainText('Bohemia is inland');
  await search(page, 'Spain');
  await page.getByRole('button', { name: 'Spain (south coast)' }).click();
  await expect(unit(page, 'spa/sc')).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(unit(page, 'spa/sc')).toHaveCount(0);
  await page.getByRole('button', { name: 'Redo' }).click();
  await expect(unit(page, 'spa/sc')).toBeVisible();
  await page.getByRole('radio', { name: 'Owner' }).check();
  await search(page, 'bel');
  await expect(page.locator('[data-centre="bel"]')).toHaveAttribute('data-owner', 'Austria');
  await page.getByRole('radio', { name: 'Move', exact: true }).check();
  await unit(page, 'lon').click();
  await search(page, 'Irish Sea');
  await tab(page, 'Explore');
  await expect(page.getByLabel('Type an order')).toBeVisible();
  await unit(page, 'lvp').click();
  await expect(page.getByRole('button', { name: /Wales via iri/ })).toBeVisible();
});

test('the map can be used from the keyboard', async ({ page }) => {
  await unit(page, 'par').focus();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'French fleet in Brest' })).toBeVisible();
  await page.keyboard.press('Escape');
  await search(page, 'gol');
  await expect(page.getByRole('heading', { name: 'Gulf of Lyon' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Spain (south coast)' })).toBeVisible();
});

test.describe('opening files', () => {
  const texts = tinyPackTexts({
    borders: '<BORDER id="mud" description="&lt;b&gt;Mud" season="spring"/>',
    on: { dun: 'mud' },
  });

  test('loose files without a map are drawn as a graph, and their text stays text', async ({ page }) => {
    await page.getByLabel('Open files').setInputFiles(looseFiles(texts));
    await expect(border(page, 'mud')).toHaveAttribute('data-state', 'blocked');
    await expect(page.locator('.graph text', { hasText: 'Dunmoor' })).toBeVisible();
    await unit(page, 'ash').click();
    await transits(page, false).toEqual(['dun']);
    await expect(page.getByRole('button', { name: /Blocked: Dunmoor/ })).toContainText('<b>Mud.');
  });

  test('a dropped zip opens and joins the gallery', async ({ page }) => {
    const zip = zipSync(
      Object.fromEntries(Object.entries(texts).map(([name, text]) => [`wrap/${name}`, Buffer.from(text)])),
    );
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], 'tiny.zip'));
        return transfer;
      },
      [...zip],
    );
    await page.dispatchEvent('main', 'drop', { dataTransfer });
    await expect(unit(page, 'ash')).toBeVisible();
    await chooseVariant(page, 'Loeb9');
    await expect(unit(page, 'mad')).toBeVisible();
    await chooseVariant(page, 'Tiny');
    await expect(unit(page, 'ash')).toBeVisible();
  });

  test('a bad pack is refused with its file, line and cause, and the map stays', async ({ page }) => {
    await page
      .getByLabel('Open files')
      .setInputFiles(looseFiles(tinyPackTexts({ borders: '<BORDER id="b" description="" year="1901"/>' })));
    await expect(page.getByRole('alert')).toContainText(/tiny\.xml:2: Border "b".*"1901, 1901"/);
    await page.getByLabel('Open files').setInputFiles(upload('pack.zip', 'not a zip'));
    await expect(page.getByRole('alert')).toContainText('pack.zip: This is not a readable zip');
    await expect(unit(page, 'par')).toBeVisible();
  });
});

test.describe('the corpus', () => {
  test.skip(!hasCorpus, 'The corpus is absent.');
  const open = (page: Page, zip: string) =>
    page.getByLabel('Open files').setInputFiles(corpusPath(`jdip/zips/${zip}.zip`));
  const blocked = (page: Page) =>
    expect.poll(() =>
      page
        .locator('[data-state="blocked"]')
        .evaluateAll((all) => all.map((one) => one.getAttribute('data-border'))),
    );

  test("Loeb9's Arctic freezes in the fall, and its straits show -1", async ({ page }) => {
    await open(page, 'loeb9Variants');
    await expect(border(page, 'ice')).toHaveAttribute('data-state', 'open');
    for (const id of ['mv_cor2naf', 'mv_nap2sic']) await expect(border(page, id)).toHaveText('-1');
    await slider(page, 'Season').fill('1');
    await blocked(page).toEqual(['ice']);
    await expect(border(page, 'ice').locator('[data-segment]')).toHaveCount(4);
  });

  test("Octarine's straits swap with the season", async ({ page }) => {
    await open(page, 'octarineVariants');
    await blocked(page).toEqual(['ice_ctk2lig', 'ice_lig2ctk']);
    await slider(page, 'Season').fill('1');
    await blocked(page).toEqual(['ice_pel2hwo', 'ice_hwo2pel']);
  });

  test('a folder of packs opens whole, and TEST_Borders follows year and phase', async ({ page }) => {
    await page.getByLabel('Open a folder').setInputFiles(corpusPath('jdip'));
    await expect(page.getByText(/Passed over modernSymbols/)).toBeVisible();
    await expect(page.getByText(/Opened 37 variants from 14 packs/)).toBeVisible();
    await button(page, /Choose a variant/).click();
    await page.getByLabel('Find a pack').fill('TEST_Borders');
    await expect(button(page, 'DATC_Standard')).toBeHidden();
    await button(page, 'TEST_Borders').first().click();
    await blocked(page).toEqual(expect.arrayContaining(['yearSingle', 'yearEven', 'phaseBorder']));
    // Its range "1914,9999" means "from 1914 on", so the slider has no need to go so far.
    await expect(slider(page, 'Year')).toHaveAttribute('max', '1926');
    await slider(page, 'Year').press('ArrowRight');
    await blocked(page).not.toContain('yearSingle');
    await slider(page, 'Phase').fill('1');
    await blocked(page).not.toContain('phaseBorder');
  });
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await expectAccessible(page);
    await unit(page, 'kie').click();
    await page.locator('[data-transit="hol"]').click();
    await expectAccessible(page);
    for (const [name, heading] of [
      ['Borders', 'Border timeline'],
      ['Rules', /fleet in Kiel/],
      ['', 'Set up a position'],
    ]) {
      await (name ? tab(page, name) : setUp(page));
      await expect(page.getByRole('heading', { name: heading })).toBeVisible();
      await expectAccessible(page);
    }
    await page.getByRole('button', { name: /Choose a variant/ }).click();
    await expect(page.getByRole('dialog')).toContainText('Danny Loeb');
    await expectAccessible(page);
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a unit and a destination can be tapped, and nothing overflows', async ({ page }) => {
    await unit(page, 'bud').tap();
    await page.locator('[data-transit="gal"]').tap();
    await expect(page.getByRole('alert')).toContainText('Snow blocks the Carpathian passes');
    await expect(page.getByRole('alert')).toBeInViewport();
    await expect(slider(page, 'Phase')).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expectAccessible(page);
  });
});

test('a typed retreat knows where the selected unit was attacked from', async ({ page }) => {
  await page.goto('#/provinces?variant=Standard&phase=S1901R&select=par&attackedFrom=bur');
  await expect(page.locator('[data-transit="bur"]')).toHaveAttribute('data-legal', 'false');
  await page.getByLabel('Type an order').fill('A par R bur');
  await expect(page.getByRole('alert')).toContainText('The attack came from Burgundy');
});
