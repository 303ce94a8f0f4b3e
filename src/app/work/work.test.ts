import fc from 'fast-check';
import { expect, it } from 'vitest';
import { packWork, writeLink } from '../../formats/links/writeLink.ts';
import { slotKey } from '../../formats/saved/item.ts';
import { FakeBrowser, marked, markOf, POSITION_SLOT } from '../../testing/browser.ts';

const linkTo = async (mark: string) =>
  writeLink({ board: 'provinces', fields: {} }, await packWork([marked(mark)]));
const edit = ({ work }, mark: string, slot = POSITION_SLOT) => work.edit(slot, () => marked(mark, slot));
const asideIn = async ({ saver }) => (await saver.readAside()).map(({ item }) => markOf(item));

it('a link hides the work without touching it or its undo, and the address brings it back', async () => {
  const browser = new FakeBrowser();
  const tab = await browser.openTab();
  edit(tab, 'one');
  edit(tab, 'two');
  await tab.follow(await linkTo('theirs'));
  expect([tab.work.shown(POSITION_SLOT), tab.work.own(POSITION_SLOT)].map(markOf)).toEqual(['theirs', 'two']);
  const twin = await browser.openTab([...tab.history]);
  expect(markOf(twin.work.shown(POSITION_SLOT))).toBe('theirs');
  tab.work.uncover();
  tab.work.undo(POSITION_SLOT);
  expect(markOf(tab.work.shown(POSITION_SLOT))).toBe('one');
});

it('a newer or damaged record is reported and never written over', async () => {
  const browser = new FakeBrowser();
  const strange = [
    [slotKey(POSITION_SLOT), { version: 99, revision: 'a.1', savedAt: 1 }],
    ['board:base', { version: 1, revision: 'a.2', savedAt: 1, aside: false, item: 'torn' }],
  ];
  browser.records = new Map(structuredClone(strange));
  const tab = await browser.openTab();
  edit(tab, 'mine');
  await tab.saver.save();
  expect(tab.news).toEqual(['refused']);
  expect([...browser.records].slice(0, 2)).toEqual(strange);
  expect(markOf((await browser.openTab()).work.own(POSITION_SLOT))).toBe('mine');
});

it('work outlasts a full database, and is saved once there is room', async () => {
  const browser = Object.assign(new FakeBrowser(), { full: true });
  const first = await browser.openTab();
  edit(first, 'kept');
  await first.saver.save();
  first.close();
  const second = await browser.openTab();
  expect([markOf(second.work.own(POSITION_SLOT)), second.news]).toEqual(['kept', ['failure']]);
  browser.full = false;
  await second.saver.save();
  expect([browser.records.size, browser.notes.size, second.work.state.failure]).toEqual([1, 0, null]);
});

const SLOTS = [POSITION_SLOT, { kind: 'position', id: 'pack/Other' }] as const;
const ACTS = [
  'edit',
  'edit',
  'edit',
  'undo',
  'redo',
  'wipe',
  'link',
  'keep',
  'leave',
  'save',
  'deliver',
  'reload',
  'fill',
] as const;
const steps = fc.array(
  fc.record({ act: fc.constantFrom(...ACTS), tab: fc.nat(1), slot: fc.constantFrom(...SLOTS) }),
  { maxLength: 40, size: 'max' },
);

/**
 * The model is the set of versions that must survive: each one that the user made or kept, until that same user,
 * with it before their eyes, changes it or takes it back.
 */
async function loseNothing(script) {
  const browser = new FakeBrowser();
  const tabs = [await browser.openTab(), await browser.openTab()];
  const owed = new Set<string>();
  const replacedIn = [new Set<string>(), new Set<string>()];
  for (const [count, { act, tab: at, slot }] of script.entries()) {
    const tab = tabs[at];
    const { work } = tab;
    const own = (place = slot) => markOf(work.own(place));
    const [before, overlaid] = [own(), work.isOverlaid(slot)];
    if (act === 'edit') edit(tab, `own ${count}`, slot);
    else if (act === 'undo' || act === 'redo') work[act](slot);
    else if (act === 'wipe') work.wipe(slot);
    else if (act === 'keep') work.keep();
    else if (act === 'leave') work.uncover();
    else if (act === 'save') await tab.saver.save();
    else if (act === 'fill') browser.full = !browser.full;
    else if (act === 'link') await tab.follow(await linkTo(`link ${count}`));
    else if (act === 'deliver') browser.deliver();
    else {
      tab.close();
      tabs[at] = await browser.openTab(tab.history);
    }
    if (['edit', 'undo', 'redo'].includes(act) && own() !== before) {
      if (!overlaid && replacedIn[at].add(before)) owed.delete(before);
      // Undoing back to a version that the other tab has replaced meanwhile changes nothing.
      if (own() && !replacedIn[1 - at].has(own())) owed.add(own());
    }
    if (act === 'keep' && own(POSITION_SLOT)?.startsWith('link')) owed.add(own(POSITION_SLOT));
    await new Promise((resolve) => setImmediate(resolve));
  }
  for (const tab of tabs) tab.close();
  browser.full = false;
  const last = await browser.openTab();
  const found = [...SLOTS.map((slot) => markOf(last.work.own(slot))), ...(await asideIn(last))];
  last.close();
  expect([...owed].filter((mark) => !found.includes(mark))).toEqual([]);
}

it('edits, undo, reloads, links, a full database and two tabs lose nothing', async () => {
  const result = await fc.check(fc.asyncProperty(steps, loseNothing), { seed: 11, numRuns: 1000 });
  expect(result.counterexample?.[0].map(({ act, tab, slot }) => `${tab} ${act} ${slot.id}`)).toBeUndefined();
});
