import type { Phase } from '../../core/provinces/phase.ts';
import type { Variant } from '../../core/provinces/variant.ts';
import { messageOf } from '../../formats/InputError.ts';
import type { Fields } from '../../formats/links/address.ts';
import { readProvinceFields, type ProvinceFields } from '../../formats/links/provinceFields.ts';
import { parsePhase } from '../../formats/orders/phaseText.ts';
import { sameData, type Item, type Slot } from '../../formats/saved/item.ts';
import { defaultVariant, findVariant } from '../../formats/variants/chooseVariant.ts';
import { notify } from '../ui/notices.ts';
import { MissingPack, type Following } from '../work/BoardModule.ts';
import { work } from '../work/openWork.ts';
import {
  addPack,
  allPacks,
  asOpened,
  contentsOf,
  editsSlot,
  findPack,
  itemFor,
  loadOtherPacks,
  loadReaders,
  MADE,
  packItem,
} from './library.ts';
import { loadMode } from './modes.ts';
import { rulesNamed } from './selectors.ts';
import { choose, FIRST_CHOICES, useProvinces, variantSlot, type ProvinceChoices } from './store.ts';
import { showSection } from './workshop/workshopView.ts';

/** The pack that a link brings. A reader who has it sees the link's version over their own, and any other gets a copy. */
async function takeLinked(linked: Item<'pack'>, name: string, isOwn: boolean): Promise<Item<'pack'>> {
  const files = {
    name: linked.name,
    folder: MADE,
    files: linked.files.map(({ path, bytes }) => ({ path: MADE + path, bytes })),
  };
  await loadReaders([files]);
  const known = packItem(linked.id);
  const item = known ?? itemFor(files);
  const [fault] = contentsOf(asOpened(item)).broken;
  if (fault) throw fault.error;
  if (known && !isOwn)
    work.cover(
      'link',
      editsSlot(known),
      sameData(known.files, linked.files) ? null : { ...editsSlot(known), files: linked.files, drafts: [] },
    );
  if (!packItem(item.id)) notify('info', `${name} came with the link, and is now among your variants.`);
  addPack(item);
  return item;
}

/** A link that names no pack means a variant as it was shipped, whatever it is called after the user's edits. */
function packFor({ pack: id, packName }: ProvinceFields, name: string, anyVersion = false): Item<'pack'> {
  const named = packItem(id ?? '');
  if (named) return named;
  const items = [...useProvinces.getState().bundled, ...work.all('pack')];
  const other = (id === null ? items : items.toReversed()).find((item) =>
    findVariant(contentsOf(asOpened(item)).variants, name),
  );
  if (other && (id === null || anyVersion)) return other;
  const pack = packName === null ? 'its pack' : `the pack “${packName.slice(0, 80)}”`;
  const differs = other ? ` The pack “${other.name}” that you have is not the same version.` : '';
  const missing = new MissingPack(`This link shows ${name.slice(0, 80)}, and needs ${pack}.${differs}`);
  throw Object.assign(missing, { hasOtherVersion: other !== undefined });
}

/** Places that the map lacks are left out, with a word. */
function selectionOn(variant: Variant, view: ProvinceFields): Partial<ProvinceChoices> {
  const place = (id: string | null): ReturnType<typeof variant.map.find> => {
    const found = id === null ? undefined : (variant.map.find(id) ?? variant.map.find(id.toLowerCase()));
    if (id !== null && !found)
      notify('caution', `The link names "${id.slice(0, 40)}", which ${variant.name} lacks.`);
    return found;
  };
  return {
    selected: place(view.select)?.province.id ?? null,
    target: place(view.target)?.id ?? null,
    attackedFrom: place(view.attackedFrom)?.province.id ?? null,
  };
}

function phaseIn(variant: Variant, text: string | null): Phase | null {
  try {
    return text === null ? null : parsePhase(text, variant);
  } catch (error) {
    throw new Error(`Its "phase" cannot be used. ${messageOf(error).slice(0, 400)}`);
  }
}

export async function followLink(
  given: Fields,
  linked: readonly Item[] | null,
  { own, anyVersion }: Following,
): Promise<void> {
  const view = readProvinceFields(given);
  await Promise.all([loadMode(view.tab), loadReaders()]);
  const items = own ? null : linked;
  const show = (slot: Slot, otherwise: Item | null = null): void => {
    const item = items?.find(({ kind }) => kind === slot.kind);
    if (items) work.cover('link', slot, item ? { ...item, id: slot.id } : otherwise);
  };

  const brought = linked?.find((item) => item.kind === 'pack');
  const name = view.variant ?? FIRST_CHOICES.variantName;
  if (
    !brought &&
    !allPacks().some((pack) =>
      view.pack ? pack.id === view.pack : pack.bundled && findVariant(contentsOf(pack).variants, name),
    )
  )
    await loadOtherPacks();
  const found = brought
    ? await takeLinked(brought, name.slice(0, 80), own ?? false)
    : packFor(view, name, anyVersion);
  if (!brought) show(editsSlot(found));
  const { variants } = contentsOf(findPack(found.id) ?? asOpened(found));
  const entry = findVariant(variants, name) ?? (items && view.variant ? undefined : defaultVariant(variants));
  if (!entry) throw new Error(`The pack ${found.name} has no variant "${name.slice(0, 80)}".`);

  const { variant } = entry;
  const {
    map: mapId,
    tab,
    section,
    labels,
    order: typedOrder,
    reach: showReach,
    line,
    compare: compared,
    cases: file,
  } = view;
  // Someone else's case comes as a game.
  const viewedCase = !items && file !== null && view.case !== null ? { file, line: view.case } : null;
  // A shared game may end before the turn that names its line.
  const turns = items?.find((item) => item.kind === 'game')?.game.turns;
  const isCut = line !== null && turns?.every(({ id }) => id !== line);
  const place = { packId: found.id, variantName: variant.name, mapId, phase: phaseIn(variant, view.phase) };
  choose({
    ...place,
    tab,
    section,
    labels,
    typedOrder,
    showReach,
    line: isCut ? (turns?.at(-1)?.id ?? null) : line,
    compared,
    viewedCase,
    ...selectionOn(variant, view),
  });
  if (tab === 'workshop') showSection(found.id, view.workshop);
  show(variantSlot('rules'), rulesNamed(view.rules));
  if (!own && !linked && view.rules.length > 0)
    work.cover('link', variantSlot('rules'), rulesNamed(view.rules));
  show(variantSlot('position'));
  if (tab === 'play') show(variantSlot('game'));
}
