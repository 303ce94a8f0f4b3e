import { memoWeak } from '../../core/memo.ts';
import { samePhase, type Phase } from '../../core/provinces/phase.ts';
import type { Variant } from '../../core/provinces/variant.ts';
import { messageOf } from '../../formats/InputError.ts';
import { unless, type Fields } from '../../formats/links/address.ts';
import type { ProvinceFields } from '../../formats/links/provinceFields.ts';
import { parsePhase, shortPhase } from '../../formats/orders/phaseText.ts';
import { sameData, type Item, type Slot } from '../../formats/saved/item.ts';
import { defaultVariant, findVariant } from '../../formats/variants/chooseVariant.ts';
import { notify } from '../ui/notices.ts';
import { MissingPack, type BoardLink, type Following } from '../work/BoardModule.ts';
import { work } from '../work/openWork.ts';
import {
  addPack,
  belowFolder,
  isMade,
  itemFor,
  MADE,
  allPacks,
  asOpened,
  contentsOf,
  editsSlot,
  findPack,
  loadOtherPacks,
  loadReaders,
  packItem,
  type LibraryPack,
} from './library.ts';
import { loadMode } from './modes.ts';
import { currentScene } from './selectors.ts';
import { choose, FIRST_CHOICES, useProvinces, variantSlot, type ProvinceChoices } from './store.ts';
import { sectionShown, showSection, useWorkshop } from './workshop/workshopView.ts';

function fields(): Fields {
  const choices = useProvinces.getState();
  const { phase, viewedCase } = choices;
  const { pack, variant } = currentScene();
  const inPlay = (value: string | number | null | undefined): string =>
    choices.tab === 'play' ? String(value ?? '') : '';
  return {
    variant: choices.variantName,
    pack: pack.bundled && !work.shown(editsSlot(pack)) ? '' : pack.id,
    packName: pack.bundled ? '' : pack.name,
    map: choices.mapId ?? '',
    phase: !phase || samePhase(phase, variant.start) ? '' : shortPhase(phase, variant),
    rules: work.shown(variantSlot('rules'))?.rules.ruleSets.join(',') ?? '',
    tab: unless('orders', choices.tab),
    section: choices.tab === 'rules' ? unless('chain', choices.section) : '',
    workshop: (choices.tab === 'workshop' && sectionShown(pack.id)) || '',
    select: choices.selected ?? '',
    target: choices.target ?? '',
    attackedFrom: choices.attackedFrom ?? '',
    order: choices.typedOrder.slice(0, 500),
    labels: unless('full', choices.labels),
    reach: choices.showReach ? 'on' : '',
    line: inPlay(choices.line),
    compare: inPlay(choices.compared),
    cases: inPlay(viewedCase?.file),
    case: inPlay(viewedCase?.line),
  };
}

/** Those that every tab shows. */
function variantSlots(): Slot[] {
  return [editsSlot({ id: useProvinces.getState().packId }), variantSlot('rules'), variantSlot('position')];
}

function slots(): Slot[] {
  const { tab, viewedCase } = useProvinces.getState();
  const game: Slot = viewedCase ? { kind: 'cases', id: viewedCase.file } : variantSlot('game');
  return tab === 'play' ? [...variantSlots(), game] : variantSlots();
}

/** The `rules` field says all that there is to say of rules that only add sets to the variant's. */
function rulesNamed(ruleSets: readonly string[]): Item<'rules'> | null {
  const { rules } = currentScene().entry.document;
  return ruleSets.length > 0 ? { ...variantSlot('rules'), rules: { ...rules, ruleSets } } : null;
}

const filesBelow = memoWeak(({ folder, files }: LibraryPack) => belowFolder(folder, files));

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

function shared(whole: boolean): Item[] {
  const { modes, tab } = useProvinces.getState();
  const game = modes[tab]?.game?.shared(whole);
  const { pack } = currentScene();
  // A variant that was made here is small, and nobody else has it.
  const made = isMade(pack.id) ? packItem(pack.id) : null;
  const items = variantSlots().flatMap((slot) =>
    made && slot.kind === 'edits' ? [] : (work.shown(slot) ?? []),
  );
  return [
    ...(made ? [{ ...made, files: filesBelow(pack) }] : []),
    ...items.filter((item) => item.kind !== 'rules' || !sameData(item, rulesNamed(item.rules.ruleSets))),
    ...(game ? [{ ...variantSlot('game'), game }] : []),
  ];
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

async function follow(
  given: Fields,
  linked: readonly Item[] | null,
  { own, anyVersion }: Following,
): Promise<void> {
  const view = (await import('../../formats/links/provinceFields.ts')).readProvinceFields(given);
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

export const provinceLink: BoardLink = {
  subscribe(listener) {
    const stops = [useProvinces.subscribe(listener), useWorkshop.subscribe(listener)];
    return () => stops.forEach((stop) => stop());
  },
  fields,
  first: { variant: FIRST_CHOICES.variantName },
  steps: ['variant', 'map', 'phase', 'tab', 'section', 'workshop', 'select', 'target', 'case'],
  slots,
  shared,
  follow,
};
