import { expect, type Page, test } from '@playwright/test';
import { button, downloadFrom, expectAccessible, messages, openTexts, setUnits, tab, unit } from './steps.ts';

test.use({ viewport: { width: 1280, height: 800 } });

const open = (page: Page, fields: string) => page.goto(`/#/provinces?${fields}`);
const section = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();
const place = (page: Page, id: string) => page.locator(`.hit-areas [data-place="${id}"]`);
const click = (page: Page, id: string) => place(page, id).dispatchEvent('click');
const ruleMarks = (page: Page, name: string) => page.locator(`[data-house-rule="${name}"]`);
const form = (page: Page) => page.getByRole('form', { name: 'House rule' });

async function pick(page: Page, within, field: string, ids: string) {
  await within.getByRole('button', { name: `${field}: pick on the map` }).click();
  for (const id of ids.split(' ')) await click(page, id);
}

async function tickOnly(within, names: string[]) {
  for (const box of await within.getByRole('checkbox').all()) await box.uncheck();
  for (const name of names) await within.getByRole('checkbox', { name, exact: true }).check();
}

/** Writes a rule through the form. Each condition is its name in the form, and what to do in it. */
async function writeRule(page: Page, name: string, effect: string, fill, ...conditions) {
  await button(page, 'New house rule').click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Effect').selectOption({ label: effect });
  await fill(page.getByRole('group', { name: 'What it does' }));
  for (const [label, fillIn] of conditions) {
    await button(page, 'Add a condition').click();
    await page.getByLabel('Condition', { exact: true }).last().selectOption({ label });
    await fillIn(page.getByRole('group', { name: `Condition: ${label}` }).last());
  }
  await button(page, 'Save the rule').click();
  await expect(page.getByRole('switch', { name, exact: true })).toBeChecked();
}

/** A small world with the places that the special rules of 1900 are about. */
function capeRoute() {
  const land = {
    lon: '',
    gib: 'spa',
    spa: 'gib',
    alg: 'egy',
    egy: 'alg hej pal',
    hej: 'egy pal',
    pal: 'egy hej',
    mos: 'stp war sib',
    stp: 'mos',
    war: 'mos',
    sib: 'mos',
  };
  const water = {
    mao: 'lon gib spa',
    med: 'gib alg egy pal',
    lon: 'mao',
    spa: 'mao',
    gib: 'mao med',
    alg: 'med',
    egy: 'med hej',
    hej: 'egy',
    pal: 'med',
  };
  const list = (text) => text.split(' ').filter(Boolean);
  const homes = {
    lon: 'Britain',
    egy: 'Britain',
    pal: 'Turkey',
    mos: 'Russia',
    stp: 'Russia',
    war: 'Russia',
  };
  return JSON.stringify({
    format: 'rulescope-variant',
    version: 1,
    name: 'Cape Route',
    powers: ['Britain', 'Turkey', 'Russia'].map((name) => ({ name })),
    start: { year: 1900, season: 'spring', phase: 'movement' },
    centres: Object.entries(homes).map(([id, home]) => ({ id, home, owner: id === 'war' ? 'Turkey' : home })),
    units: [{ power: 'Britain', type: 'fleet', at: 'mao' }],
    provinces: [...new Set([...Object.keys(land), ...Object.keys(water)])].map((id) => ({
      id,
      name: id.toUpperCase(),
      army: id in land ? list(land[id]) : null,
      fleet: id in water ? [{ to: list(water[id]) }] : [],
    })),
  });
}

test("1900's special rules are made through the forms, and each decides a turn", async ({ page }) => {
  test.slow();
  await open(page, '');
  await openTexts(page, { 'cape.json': capeRoute() });
  await expect(page.getByLabel('Map of Cape Route')).toBeVisible();
  await tab(page, 'Rules');
  await section(page, 'House rules');
  const cape = async (within) => {
    await pick(page, within, 'From', 'mao');
    await pick(page, within, 'To', 'egy hej');
  };
  const homes = (compare, count) => [
    'Home centres held',
    async (within) => {
      await within.getByLabel('Comparison').selectOption(compare);
      await within.getByLabel('Amount').fill(count);
    },
  ];
  const inNeed = [
    ['Power', (within) => tickOnly(within, ['Russia'])],
    homes('at least', '1'),
    homes('at most', '2'),
  ];
  await writeRule(page, 'Round the Cape', 'Add a link', cape, [
    'Unit type',
    (within) => tickOnly(within, ['fleet']),
  ]);
  await writeRule(page, 'Too far to help', 'Forbid orders', (within) => tickOnly(within, ['support']), [
    'Crossing',
    cape,
  ]);
  await writeRule(
    page,
    'Long voyage',
    'Change strength',
    (within) => within.getByRole('switch', { name: /only if it dislodges/ }).check(),
    ['Crossing', cape],
  );
  await writeRule(page, 'The Rock', 'Let a coast convoy', (within) => pick(page, within, 'Places', 'gib'));
  await writeRule(page, 'Emergency', 'Let a power keep more units', () => {}, ...inNeed);
  await writeRule(
    page,
    'Siberia',
    'Allow a build site',
    (within) => pick(page, within, 'Places', 'sib'),
    ...inNeed,
  );
  await writeRule(page, 'Colony', 'Forbid a build site', (within) => pick(page, within, 'Places', 'egy'));
  await expect(ruleMarks(page, 'Round the Cape')).toHaveCount(2);

  const results = page.locator('.power-orders');
  const result = (order) => results.locator('.result', { has: page.getByText(order, { exact: true }) });
  /** Each order puts its own unit on the board. */
  const play = async (orders: string) => {
    await setUnits(page, orders.replace(/([AF] \w+)[^,;]*/g, '$1'));
    await tab(page, 'Game');
    await page.getByLabel('Orders as text').waitFor();
    if (await button(page, 'New game').isEnabled()) await button(page, 'New game').click();
    await page.getByLabel('Orders as text').fill(orders);
  };

  await play('Britain: F mao - egy; Turkey: A pal - egy');
  await expect(result('F mao - egy')).toContainText(
    'Bounced: ½ (1 - ½ for the house rule “Long voyage”) against 1',
  );
  await play('Britain: F mao S A hej - egy, A hej - egy; Turkey: A egy H');
  await expect(result('F mao S A hej - egy')).toContainText('“Too far to help” forbids this');
  await play('Britain: F mao - egy, A hej H; Turkey: A egy S A pal - hej, A pal - hej');
  await expect(result('A egy S A pal - hej')).toContainText('Support given');
  await play('Britain: F mao - egy, A alg S F mao - egy, A hej H; Turkey: A egy S A pal - hej, A pal - hej');
  await expect(result('A egy S A pal - hej')).toContainText('Support cut');

  const landing = 'Britain: A lon - egy, F mao C A lon - egy';
  const byTheRock = `${landing}, F gib C A lon - egy, F med C A lon - egy`;
  await play(`${landing}; Turkey: A pal - egy`);
  await expect(result('A pal - egy')).toHaveAttribute('data-status', 'succeeded');
  await play(`${byTheRock}; Turkey: A pal - egy`);
  await expect(result('A pal - egy')).toContainText('Bounced: 1 against 1');
  await play('Britain: A lon - alg, F mao C A lon - alg, F gib C A lon - alg, F med C A lon - alg');
  await expect(result('A lon - alg')).toContainText(/Convoyed through MAO, GIB and MED.*“The Rock”/);
  await play('Britain: A egy - spa, F mao C A egy - spa; Turkey: A gib - spa');
  await expect(result('A egy - spa')).toContainText('Bounced: 1 against 1');

  await play(
    'Britain: F mao H, A pal H; Turkey: F lon - mao, F spa S F lon - mao, A egy - pal, F med S A egy - pal',
  );
  await button(page, 'Resolve').click();
  await page.getByLabel('Orders as text').fill('F mao - hej\nA pal - hej');
  await expect(result('F mao R hej')).toContainText('Bounced and disbanded');
  await expect(result('A pal R hej')).toHaveAttribute('data-status', 'succeeded');

  await play('Russia: A mos H, A stp H');
  await button(page, 'Resolve').click();
  await expect(page.getByRole('heading', { name: 'Fall 1900, Movement' })).toBeVisible();
  await page.waitForTimeout(600);
  await button(page, 'Resolve').click();
  await page.getByLabel('Orders as text').fill('Russia: build A sib\nBritain: build F egy');
  await expect(result('Build A sib')).toContainText('Built. It is allowed by the house rule “Siberia”');
  await expect(result('Build F egy')).toContainText('“Colony” forbids this');
});

test('added links open and close with the sliders and the position', async ({ page }) => {
  await open(page, '');
  await page.getByRole('button', { name: /Choose a variant/ }).click();
  await button(page, 'Iron Roads').click();
  await expect(ruleMarks(page, 'Nord Express').first()).toHaveAttribute('data-holds', 'true');
  await expect(unit(page, 'bel')).toHaveAccessibleName('neutral army in Belgium');
  await unit(page, 'par').click();
  await expect(page.locator('[data-transit="ber"]')).toHaveAttribute('data-legal', 'true');
  await page.getByRole('slider', { name: 'Season' }).fill('1');
  await expect(ruleMarks(page, 'Nord Express').first()).toHaveAttribute('data-holds', 'false');
  await expect(page.locator('[data-transit="ber"]')).toHaveAttribute('data-legal', 'false');
  await expect(page.getByText('“Nord Express” does not apply: it is fall')).toBeVisible();
  await expect(ruleMarks(page, 'The Bosporus')).toHaveAttribute('data-holds', 'true');
  await setUnits(page, 'Turkey: F bla');
  await expect(ruleMarks(page, 'The Bosporus')).toHaveAttribute('data-holds', 'false');
});

test('a rule of the chain shades what it decides, and can be switched and moved', async ({ page }) => {
  await open(page, 'tab=rules&select=kie');
  const row = page.locator('.chain-row', { hasText: 'No border blocks the move' });
  await expect(page.getByText('LogicMoveBorders')).toHaveCount(0);
  await row.hover();
  await expect
    .poll(() =>
      page
        .locator('[data-alone="true"]')
        .evaluateAll((all) => all.map((each) => String(each.dataset.shaded)).sort()),
    )
    .toEqual(['hel', 'hol']);
  await row.getByRole('button', { name: /Ask earlier/ }).click();
  await expect(page.locator('.chain > ul > li').nth(-2)).toContainText('No border blocks the move');
  await row.getByRole('switch').uncheck();
  await expect(page.locator('.rules-bar')).toContainText('adds');
  await button(page, 'Show class names').click();
  await expect(page.getByText('LogicMoveBorders')).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await expect(page.locator('[data-transit="hol"]')).toHaveAttribute('data-legal', 'true');
  await button(page, 'Restore every switch and order').click();
  await expect(page.locator('[data-transit="hol"]')).toHaveAttribute('data-legal', 'false');
});

test('a rule outlasts a reload half written, and then travels in a link and in both exports', async ({
  page,
  browser,
}) => {
  await open(page, 'variant=Standard&tab=rules&section=house');
  await button(page, 'New house rule').click();
  await page.getByLabel('Name', { exact: true }).fill('<b>Tunnel</b>');
  await page.getByLabel('Effect').selectOption('link');
  await unit(page, 'lon').click();
  await page.reload();
  await expect(button(page, 'Remove London')).toBeVisible();
  await unit(page, 'par').click();
  await expect(form(page).getByRole('status')).toContainText('A link runs between London and Paris.');
  await expect(ruleMarks(page, '<b>Tunnel</b>')).toHaveCount(1);
  await expectAccessible(page);
  await button(page, 'Save the rule').dblclick();
  await expect(page.locator('.card')).toHaveCount(1);

  await expect(page).toHaveURL(/work=/);
  const other = await browser.newPage();
  await other.goto(page.url());
  await expect(ruleMarks(other, '<b>Tunnel</b>')).toHaveCount(1);
  await other.close();

  await tab(page, 'Workshop');
  await button(page, 'Export the pack').click();
  await expect(page.getByRole('radio', { name: 'Rulescope' })).toBeChecked();
  await page.getByRole('radio', { name: 'jDip', exact: true }).check();
  await expect(page.getByRole('list', { name: 'Rules that are left out' })).toContainText('<b>Tunnel</b>');
  await section(page, 'Rulescope');
  const file = JSON.parse(String(await downloadFrom(button(page, 'Download the file'))));
  expect(file.rules.houseRules[0].effect).toEqual({
    kind: 'link',
    from: ['lon'],
    to: ['par'],
    bothWays: true,
  });
});

test('a rule that names an unknown province is a problem, and the variant opens', async ({ page }) => {
  await open(page, '');
  const rules = {
    houseRules: [{ name: 'Ferry', effect: { kind: 'link', from: ['lon'], to: ['atlantis'] } }],
  };
  await openTexts(page, { 'cape.json': JSON.stringify({ ...JSON.parse(capeRoute()), rules }) });
  await expect(page.getByLabel('Map of Cape Route')).toBeVisible();
  await tab(page, 'Workshop');
  await expect(page.locator('[data-problem="rule/unknown-province"]')).toContainText(
    '“Ferry” names "atlantis"',
  );
});

test('ready sets are a click each, and deleted rules can be had back', async ({ page }) => {
  await open(page, 'variant=Iron+Roads&tab=rules&section=sets');
  await page.getByRole('switch', { name: 'Opening builds' }).check();
  await expect(page.locator('[data-unit]')).toHaveCount(12);
  await expect(page.locator('[data-build]')).toHaveCount(22);
  await page.getByRole('switch', { name: 'Neutral garrisons' }).uncheck();
  await expect(page.locator('[data-unit]')).toHaveCount(0);
  await button(page, /Back to the variant’s own rules/).click();
  await expect(page.locator('[data-unit]')).toHaveCount(34);
  await messages(page).getByRole('button', { name: /back/i }).click();
  await expect(page.locator('[data-unit]')).toHaveCount(0);
});

test('a result that hangs on a rulebook choice shows the other outcome, and can be ruled that way', async ({
  page,
}) => {
  await open(page, 'variant=Standard&tab=play');
  await page.getByLabel('Orders as text').fill('A rom - tus by convoy');
  await expect(page.locator('.hangs')).toContainText('The other ruling, “The move fails”');
  await button(page, 'Rule this game the other way').click();
  await expect(page.locator('.hangs')).toContainText('“The army walks”, gives this instead. Moved overland');
  await tab(page, 'Rules');
  await section(page, 'Rulebook');
  await section(page, 'DATC');
  await expect(page).toHaveURL(/rules=datc/);
  await page.getByRole('switch', { name: 'Civil disorder' }).uncheck();
  await expect(page).toHaveURL(/rules=szykman,convoy-or-stay,needed-fleets(&|$)/);
  await expectAccessible(page);
});

test('a game takes new rules with their start, says what they change, and a new one opens with its builds', async ({
  page,
}) => {
  await open(page, 'variant=Standard&tab=play');
  await page.getByLabel('Orders as text').fill('A mar - spa');
  await button(page, 'Resolve').click();
  await tab(page, 'Rules');
  await section(page, 'Rule sets');
  await page.getByRole('switch', { name: 'Neutral garrisons' }).check();
  await button(page, 'Give it these').click();
  await expect(messages(page)).toContainText('Spring 1901, Movement now comes out differently');
  await expect(unit(page, 'spa')).toHaveAccessibleName('neutral army in Spain');
  await tab(page, 'Rules');
  await page.getByRole('switch', { name: 'Opening builds' }).check();
  await expect(page.locator('.rules-bar')).toContainText('how the game starts');
  await tab(page, 'Game');
  await button(page, 'Back to the game').click();
  await button(page, 'New game').click();
  await expect(page.getByRole('heading', { name: 'Fall 1900, Adjustment' })).toBeVisible();
});

test('the timeline and the workshop know the house rules', async ({ page }) => {
  await open(page, 'variant=Iron+Roads&tab=borders');
  const row = page.getByRole('group', { name: 'House rule Orient Express' });
  await expect(row.getByRole('button', { name: 'Spring 1902, Movement: Closed' })).toBeVisible();
  await expect(row.getByRole('button', { name: 'Spring 1903, Movement: Open' })).toBeVisible();
  await tab(page, 'Rules');
  await section(page, 'House rules');
  await page.getByRole('switch', { name: 'Nord Express' }).uncheck();
  await tab(page, 'Workshop');
  await section(page, 'Changes');
  await expect(page.locator('.problem')).toHaveText([/^No longer in force: Nord Express/]);
});

test('a place that is typed into its list is added on Enter, and none on the way to it', async ({ page }) => {
  await open(page, 'variant=Standard&tab=rules&section=house');
  await button(page, 'New house rule').click();
  await page.getByLabel('Effect').selectOption('link');
  const list = form(page).getByLabel('From: add by name');
  await list.pressSequentially('London');
  await list.press('Enter');
  await expect(form(page).getByRole('group', { name: 'From' }).locator('.chip')).toHaveText(['London']);
});
