import { expect, type Page, test } from '@playwright/test';
import { tinyPackTexts } from '../src/testing/variants.ts';
import { datedBorders, nestedEffects } from '../src/tools/bench/strains.ts';
import { button, downloadFrom, messages, openTexts, setUnits, tab, unit } from './steps.ts';

const open = (page: Page, fields = '') => page.goto(`/#/provinces?${fields}`);
const answer = (page: Page) => page.getByRole('region', { name: 'Why, or why not' });
const asTexts = (files) => Object.fromEntries(files.map(({ path, bytes }) => [path, Buffer.from(bytes)]));

test.use({ viewport: { width: 1280, height: 800 } });

test.describe('what is said', () => {
  test('a convoy over the ice is marked as sure to fail', async ({ page }) => {
    await open(page, 'variant=Loeb9&phase=F1901M');
    await setUnits(page, 'Russia: A sib, F arc, F nwg, F nth');
    await tab(page, 'Explore');
    await unit(page, 'sib').click();
    await expect(page.locator('[data-transit="edi"]')).toHaveAttribute('data-futile');
    await expect(page.locator('.order-row', { hasText: 'Edinburgh' })).toContainText('sure to fail');
    await expect(page.locator('.legend')).toContainText('Legal, but sure to fail');
  });

  test('no border is called open in an adjustment phase, and a selected unit hides no builds', async ({
    page,
  }) => {
    await open(page, 'phase=F1901A&select=stp');
    await expect(page.getByRole('heading', { name: 'Builds' })).toBeVisible();
    await page.getByText('About St. Petersburg').click();
    await expect(page.locator('.province-details')).toContainText('No moves in this phase');
    await expect(page.getByText('Open for now')).toHaveCount(0);
  });

  test('a retreat supposes no convoy inland, and says when the unit must disband', async ({ page }) => {
    await open(page, 'variant=Standard&phase=S1901R&select=war');
    await expect(page.getByLabel('If dislodged')).not.toContainText('convoy');
    await setUnits(page, 'France: A por; Italy: F mao');
    await tab(page, 'Explore');
    await unit(page, 'por').click();
    await page.getByLabel('If dislodged').selectOption('Spain');
    await expect(page.getByText('must disband')).toBeVisible();
  });

  test("a picture's title tells the units' phase from the borders', and it has a key to the colours", async ({
    page,
  }) => {
    await open(page, 'phase=S1903M');
    await button(page, 'Export').click();
    const svg = String(await downloadFrom(button(page, 'Save as SVG')));
    expect(svg).toContain('Units of Spring 1901, Movement · borders of Spring 1903, Movement');
    expect(svg).toContain('>Turkey</text>');
  });

  test('balance gives a distance to a home that its power does not own', async ({ page }) => {
    await open(page, 'variant=1898&tab=workshop');
    await page.getByRole('radio', { name: 'Balance' }).check();
    await expect(page.getByRole('cell', { name: 'own', exact: true })).toHaveCount(7);
    await expect(page.locator('.legend')).toContainText('A tie');
  });

  test('an order to Tyrolia offers a fleet the Tyrrhenian Sea', async ({ page }) => {
    await open(page, 'variant=Standard&order=F+Nap+-+Tyr');
    await button(page, 'Tyrrhenian Sea').click();
    await expect(page.locator('.verdict')).toContainText('Tyrrhenian Sea: legal');
  });
});

test.describe('where it is said', () => {
  test('the verdict on a build far down the list is in the window', async ({ page }) => {
    await open(page, 'variant=Chaos');
    await page.locator('.explore .chip').last().click();
    await expect(
      answer(page)
        .getByText(/builds a/)
        .first(),
    ).toBeInViewport();
    await expect(page.locator('.explore .chip').last()).toBeInViewport();
  });

  test('no keyboard stop is behind a pinned answer, and the focus stays in the panel', async ({ page }) => {
    await open(page, 'variant=Standard');
    const inPanel = () => page.evaluate(() => document.activeElement.closest('[role=tabpanel]') !== null);
    await button(page, 'A mun').press('Enter');
    await expect.poll(inPanel).toBe(true);
    await page.locator('.order-row').first().press('Enter');
    for (let stop = 0; stop < 14; stop++) {
      await page.keyboard.press('Tab');
      const seen = await page.evaluate(() => {
        const { x, y, width, height } = document.activeElement.getBoundingClientRect();
        return document.activeElement.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
      expect(seen).toBe(true);
    }
    await page.locator('.order-row').first().press('Escape');
    await expect.poll(inPanel).toBe(true);
  });

  test('a search answers for its province, wherever the mouse rests', async ({ page }) => {
    await open(page, 'variant=Standard&select=par');
    await unit(page, 'mos').hover();
    await page.getByLabel('Find a province').fill('Burgundy');
    await page.keyboard.press('Enter');
    await expect(answer(page)).toContainText('Paris to Burgundy');
  });

  test('the legend covers none of the map', async ({ page }) => {
    await open(page);
    const [legend, map] = await Promise.all(
      ['.legend', '[data-pack-art]'].map((part) => page.locator(part).boundingBox()),
    );
    expect(legend.y).toBeGreaterThanOrEqual(map.y + map.height - 1);
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  /** Points of the screen whose topmost mark matches, with the province that lies there. */
  const pointsOn = (page: Page, selector: string) =>
    page.evaluate((wanted) => {
      const found = [];
      for (let y = 60; y < 330; y += 3) {
        for (let x = 10; x < 330; x += 3) {
          const all = document.elementsFromPoint(x, y);
          if (all[0].matches(wanted))
            found.push({ x, y, place: all.find((each) => each.matches('.hit-areas path'))?.dataset.place });
        }
      }
      return found;
    }, selector);

  test('a tap inside a province means that province, on a border too', async ({ page }) => {
    await open(page, 'variant=Hard+Winters&select=mun');
    await expect(page.getByLabel('Type an order')).toBeVisible();
    const near = ['ruh', 'bur', 'boh', 'tyr', 'sil'];
    const points = (await pointsOn(page, '.hit-areas path, .border-hit')).filter(({ place }) =>
      near.includes(place),
    );
    const taps = points.filter((_, at) => at % Math.ceil(points.length / 14) === 0);
    expect(taps.length).toBeGreaterThan(10);
    for (const { x, y, place } of taps) {
      await page.waitForTimeout(400);
      await page.touchscreen.tap(x, y);
      await expect(page).toHaveURL(new RegExp(`select=mun&target=${place}`));
    }
  });

  test("a tap on a border's line tells of it, until the tip is closed", async ({ page }) => {
    await open(page);
    await expect(unit(page, 'bud')).toBeVisible();
    const [{ x, y }] = await pointsOn(page, '.border-hit[data-segment="bud gal"]');
    await page.touchscreen.tap(x, y);
    await expect(page.getByRole('tooltip')).toContainText('Budapest – Galicia');
    await page.getByRole('tooltip').getByRole('button').tap();
    await expect(page.getByRole('tooltip')).toHaveCount(0);
    await expect(unit(page, 'bud')).toHaveAttribute('aria-pressed', 'false');
  });

  test('a refusal in Position is on the screen, and a raised sheet leaves a map', async ({ page }) => {
    await open(page, 'tab=position');
    await page.getByRole('radio', { name: 'Add' }).check();
    await unit(page, 'mun').tap();
    await expect(page.getByRole('alert')).toBeInViewport({ ratio: 0.9 });
    await button(page, 'Raise the panel').tap();
    expect((await page.locator('.workspace-board').boundingBox()).height).toBeGreaterThan(200);
  });
});

test.describe('mending', () => {
  const texts = tinyPackTexts();

  test('the editor opens on the fault that was named, and keeps to it while the user types', async ({
    page,
  }) => {
    await open(page);
    await openTexts(page, {
      'variants.xml': texts['variants.xml'].replace('</VARIANTS>', ''),
      'tiny.xml': `${texts['tiny.xml']}\n<!-- oops`,
    });
    await button(page, 'Mend it in the workshop').click();
    const problems = page.locator('.mend-problems');
    await expect(problems).toContainText('variants.xml');
    const editor = page.getByLabel('Text of variants.xml');
    await editor.press('Control+End');
    await editor.pressSequentially('</VARIANTS>');
    await expect(problems).not.toContainText('variants.xml');
    await expect(editor).toBeFocused();
    await expect(editor).not.toContainText('>VARIANTS>');
  });

  test('a missing file can be added, and the variant that lacked it then opens', async ({ page }) => {
    await open(page);
    const second = /<VARIANT .*<\/VARIANT>/s
      .exec(texts['variants.xml'])[0]
      .replace('"Tiny"', '"Other"')
      .replace('tiny.xml', 'other.xml');
    await openTexts(page, {
      ...texts,
      'variants.xml': texts['variants.xml'].replace('</VARIANTS>', `${second}</VARIANTS>`),
    });
    await button(page, 'Mend it in the workshop').click();
    await expect(button(page, 'Open it in the workshop')).toBeDisabled();
    await page
      .getByLabel('Add the file')
      .setInputFiles({ name: 'other.xml', mimeType: '', buffer: Buffer.from(texts['tiny.xml']) });
    await button(page, 'Open it in the workshop').click();
    await expect(page.getByLabel('Map of Other')).toBeVisible();
    await expect(messages(page)).not.toContainText('could not be opened');
    await page.reload();
    await expect(page.getByLabel('Map of Other')).toBeVisible();
  });

  test('a double click on a fix makes one fix', async ({ page }) => {
    await open(page);
    await openTexts(page, { ...texts, 'tiny.xml': texts['tiny.xml'].replace('"ash bay cob"', '"bay"') });
    await expect(page.getByLabel('Map of Tiny')).toBeVisible();
    await tab(page, 'Workshop');
    await expect(page.locator('[data-problem="graph/one-way"]')).toHaveCount(2);
    await button(page, 'Add the way back').first().dblclick({ delay: 200 });
    await page.waitForTimeout(1000);
    await expect(page.locator('[data-problem="graph/one-way"]')).toHaveCount(1);
  });

  test('a break is found in the file that was typed in, and the editor has the room', async ({ page }) => {
    await open(page);
    await openTexts(page, { ...texts, 'tiny.xml': texts['tiny.xml'].replace('"ash bay cob"', '"bay"') });
    await expect(page.getByLabel('Map of Tiny')).toBeVisible();
    await tab(page, 'Workshop');
    await button(page, 'XML').click();
    await page.getByLabel('File', { exact: true }).selectOption('variants.xml');
    await page
      .getByLabel('Text of variants.xml')
      .fill(texts['variants.xml'].replace('"tiny.xml"/>', '"tiny.xml"'));
    await expect(button(page, 'Go to line 4')).toBeVisible();
    expect((await page.locator('.source-pane').boundingBox()).height).toBeGreaterThan(320);
  });

  test('a border can hold from a year on, as one change that leaves the slider short', async ({ page }) => {
    await open(page, 'variant=Standard&tab=workshop');
    await unit(page, 'bre').click();
    await button(page, 'Picardy').click();
    await button(page, 'Add a border').click();
    await page.getByRole('radio', { name: 'Range' }).check();
    await page.getByLabel('First year').fill('1903');
    await page.getByLabel('Last year').fill('');
    await expect(page.locator('.border-verdict')).toContainText('from 1903 on');
    await button(page, 'Add the border').click();
    await expect(page.getByRole('slider', { name: 'Year' })).toHaveAttribute('max', '1913');
    await page.getByRole('radio', { name: 'Changes' }).check();
    await expect(page.locator('.problem', { hasText: 'between Brest and Picardy' })).toHaveText([
      /^Armies and fleets can no longer go/,
    ]);
  });
});

test("Position's tool stays with its variant, and a wrong year's notice goes with the next", async ({
  page,
}) => {
  await open(page, 'tab=position');
  await page.getByRole('radio', { name: 'Remove' }).check();
  await open(page, 'variant=Loeb9&tab=position');
  await expect(page.getByRole('radio', { name: 'Move', exact: true })).toBeChecked();
  for (const [year, notices] of [
    ['soon', 1],
    ['later', 1],
    ['1905', 0],
  ]) {
    await page.getByLabel('Type a year').fill(year);
    await page.keyboard.press('Enter');
    await expect(messages(page).getByRole('alert')).toHaveCount(notices);
  }
});

test('a part of the page that an update took away asks for a reload', async ({ page }) => {
  await open(page);
  await expect(unit(page, 'par')).toBeVisible();
  await page.route('**/assets/*.js', (route) => route.fulfill({ status: 404 }));
  await tab(page, 'Game');
  await expect(messages(page).getByRole('button', { name: 'Reload' })).toBeVisible();
  await expect(page.getByText('dynamically imported')).toHaveCount(0);
});

test('a click on the map while a tab loads goes to that tab', async ({ page }) => {
  await open(page);
  await expect(unit(page, 'par')).toBeVisible();
  const held = [];
  await page.route('**/assets/playMode*.js', (route) => held.push(route));
  await tab(page, 'Game');
  await unit(page, 'par').click();
  await expect(page.getByText('Loading…')).toBeVisible();
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await page.locator('[data-transit="bur"]').click();
  await expect(page.getByLabel('Orders as text')).toHaveValue('France:\nA par - bur');
});

for (const effect of ['clip', 'mask', 'pattern', 'marker']) {
  for (const styled of [false, true]) {
    test(`a map whose ${effect}s nest${styled ? ' through its styles' : ''} opens, and says what it left out`, async ({
      page,
    }) => {
      await open(page);
      await openTexts(page, asTexts(nestedEffects(14, effect, styled)));
      await expect(messages(page)).toContainText('repeat past the limit');
      await unit(page, 'p0').click();
      await expect(page.locator('[data-transit="p1"]')).toBeVisible();
    });
  }
}

test('a pack with 1,000 dated borders opens, and shows them', async ({ page }) => {
  await open(page);
  await openTexts(page, asTexts(datedBorders(1000, 4)));
  await expect(page.locator('[data-border][data-state="blocked"]')).toHaveCount(1);
  await tab(page, 'Workshop');
  await expect(page.locator('.workshop-body')).toContainText('in Loose files');
});

test('names on a map that was made for jDip are moved out from under the units', async ({ page }) => {
  const texts = tinyPackTexts();
  const shapes = ['ash', 'bay', 'cob', 'dun', 'sea'].map(
    (id, at) => `<rect id="${id}" x="${at * 100}" width="100" height="100"/>`,
  );
  await open(page);
  await openTexts(page, {
    ...texts,
    'variants.xml': texts['variants.xml']
      .replace('<VARIANTS>', '<VARIANTS><MAP_DEFINITION id="m" title="Map" URI="map.svg"/>')
      .replace('"tiny.xml"/>', '"tiny.xml"><MAP_GRAPHIC ref="m"/></MAP>'),
    'map.svg': `<svg viewBox="0 0 500 100"><g id="FullLabelLayer"><text x="30" y="54">Ashford</text></g><g id="MouseLayer">${shapes.join('')}</g></svg>`,
  });
  await expect(page.getByLabel('Map of Tiny')).toBeVisible();
  const gap = async () => {
    const [name, token] = await Promise.all([
      page.locator('[data-pack-art] text').boundingBox(),
      unit(page, 'ash').locator('.unit-face').boundingBox(),
    ]);
    return Math.abs(name.y + name.height / 2 - token.y - token.height / 2) / token.height;
  };
  await expect.poll(gap).toBeGreaterThan(0.6);
});
