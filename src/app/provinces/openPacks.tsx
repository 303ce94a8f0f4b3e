import { lazy } from 'react';
import { counted } from '../../core/words.ts';
import { baseName } from '../../formats/files.ts';
import { describePlace } from '../../formats/InputError.ts';
import { ownerOf, type Item } from '../../formats/saved/item.ts';
import { defaultVariant, findVariant, refusalOf } from '../../formats/variants/chooseVariant.ts';
import { isEditsFile } from '../../formats/variants/foreign/editsFile.ts';
import { missingImages } from '../../formats/variants/images.ts';
import { sortFiles } from '../../formats/variants/sortFiles.ts';
import type { OpenVariant, PackFiles } from '../../formats/variants/VariantFormat.ts';
import { openDialog } from '../ui/dialogs.tsx';
import { dismissText, notify, useNotices } from '../ui/notices.ts';
import { inTouchWords } from '../ui/touchWords.ts';
import type { Opening } from '../work/BoardModule.ts';
import { work } from '../work/openWork.ts';
import { showBoard } from '../work/route.ts';
import { tellSetAside } from '../work/setAside.ts';
import {
  BORROWED,
  addPack,
  allPacks,
  asOpened,
  contentsOf,
  editsSlot,
  findPack,
  itemFor,
  loadReaders,
  packItem,
  type LibraryPack,
} from './library.ts';
import { loadGuard } from './map/art/guardLoader.ts';
import { currentScene, sceneIfAny, subscribe } from './selectors.ts';
import { choose, showVariant } from './store.ts';

const MendDialog = lazy(async () => ({ default: (await import('./workshop/MendDialog.tsx')).MendDialog }));

/** Opens the text of a pack that holds no readable variant, and so has no map to show. */
export function mendPack(item: Item<'pack'>, wanted?: string): void {
  if (!packItem(item.id)) addPack(item);
  openDialog((props) => <MendDialog id={item.id} wanted={wanted} {...props} />);
}

/** Adds a pack to the library if it has a sound variant. Its faults are reported, and stop nothing else. */
function takeInPack(item: Item<'pack'>): LibraryPack | null {
  // Its edits may have outlasted it, or come first from a work file.
  if (work.own(editsSlot(item))) addPack(item);
  const pack = (packItem(item.id) === item && findPack(item.id)) || asOpened(item);
  const { variants, broken } = contentsOf(pack);
  for (const { name, error } of broken)
    notify('no', `${name} could not be opened. ${error.message}`, {
      label: 'Mend it in the workshop',
      run: () => mendPack(item, name),
    });
  const refused = variants.filter(refusalOf);
  for (const entry of refused) refuse(item, entry);
  if (refused.length === variants.length) return null;
  addPack(item);
  return pack;
}

function refuse(item: Item<'pack'>, entry: OpenVariant): void {
  const run = (): void => {
    addPack(item);
    showInWorkshop(item.id, entry);
  };
  notify('no', refusalOf(entry)?.message ?? '', { label: 'Mend it in the workshop', run });
}

export function showInWorkshop(packId: string, { variant }: OpenVariant): void {
  // The workshop lists what is still wrong, so what was said on opening is out of date.
  const pack = findPack(packId);
  for (const entry of pack ? contentsOf(pack).variants : [])
    dismissText(`${entry.variant.name} could not be opened.`);
  showVariant(packId, variant);
  choose({ tab: 'workshop' });
  showBoard('provinces');
}

/** The user's edits are shown in place of the files that they have just opened, which must not go unsaid. */
function tellIfEdited(pack: LibraryPack): void {
  if (!work.own(editsSlot(pack))) return;
  notify(
    'caution',
    `You have edited ${pack.name} here before. This is your edited copy, not the files as they are.`,
    {
      label: 'Set my edits aside',
      run: () => setEditsAside(pack),
    },
  );
}

export function setEditsAside(pack: LibraryPack): void {
  const aside = work.replace([[editsSlot(pack), null]]);
  const unedited = findPack(pack.id);
  const closes = unedited && contentsOf(unedited).variants.length === 0;
  const what = closes
    ? `${pack.name} cannot be read without your edits. The edited version`
    : `The edited version of ${pack.name}`;
  tellSetAside(what, aside, () => closes && openVariant(pack));
}

/** A variant that builds on another finds it among those opened before. */
function completed(item: Item<'pack'>, given: PackFiles): Item<'pack'> {
  const opens = (each: Item<'pack'>): boolean => contentsOf(asOpened(each)).variants.length > 0;
  if (!given.files.some(isEditsFile) || opens(item)) return item;
  const others = allPacks().flatMap(({ id, original }) =>
    original.some(isEditsFile)
      ? original.flatMap(({ path, bytes }) => ({ path: `${BORROWED}${id}/${path}`, bytes }))
      : [],
  );
  const whole = sortFiles([...given.files, ...others]).packs.find(({ files }) => files[0] === given.files[0]);
  const candidate = whole && itemFor(whole);
  return candidate && opens(candidate) ? candidate : item;
}

/** Packs that could not be read, perhaps for want of another. They are tried again with the next, the latest first. */
let unopened: readonly PackFiles[] = [];

/** The pack on screen together with files that it lacked, such as its drawing. */
export function withLateFiles({ packs, others, ...rest }: Opening): Opening {
  const original = sceneIfAny()?.pack.original ?? [];
  const late =
    packs.length === 0 && original.some(isEditsFile)
      ? others.filter(({ path }) => !original.some((file) => baseName(file.path) === baseName(path)))
      : [];
  const [whole] = late.length > 0 ? sortFiles([...original, ...late]).packs : [];
  const taken = late.filter((file) => whole?.files.includes(file));
  return whole && taken.length > 0
    ? { packs: [whole], others: others.filter((file) => !taken.includes(file)) }
    : { ...rest, packs, others };
}

export async function openPacks({ packs: given, quietly }: Opening): Promise<void> {
  // A pack that is given again takes the place of its earlier copy.
  const waiting =
    given.length > 0 ? unopened.filter(({ name }) => !given.some((pack) => pack.name === name)) : [];
  const packs = [...given, ...waiting];
  await Promise.all([loadReaders([...packs, ...work.all('pack')]), packs.length > 0 && loadGuard()]);
  const opened: LibraryPack[] = [];
  try {
    for (const [done, files] of packs.entries()) {
      // With one pack there is no progress to see, and waiting for a paint would only delay it.
      if (packs.length > 1) {
        useNotices.setState({ progress: { label: files.name, done, total: packs.length } });
        await new Promise((resolve) => setTimeout(resolve));
      }
      const item = completed(itemFor(files), files);
      const isReadable = contentsOf(asOpened(item)).variants.length > 0;
      if (waiting.includes(files) && !isReadable) continue;
      unopened = unopened.filter(({ name }) => name !== files.name);
      if (!isReadable && files.files.some(isEditsFile)) unopened = [files, ...unopened];
      if (waiting.includes(files)) dismissText(`${files.name} could not be opened.`);
      const isNew = !packItem(item.id);
      const pack = quietly && !isNew ? null : takeInPack(item);
      if (pack) opened[waiting.includes(files) ? 'unshift' : 'push'](pack);
      if (
        pack &&
        isNew &&
        item.name !== files.name &&
        work.all('game').some((game) => packItem(ownerOf(game) ?? '')?.name === files.name)
      ) {
        notify(
          'caution',
          `These files differ from ${files.name}, so they open as ${item.name}. Your games stay with ${files.name}, in the gallery.`,
        );
      }
    }
  } finally {
    useNotices.setState({ progress: null });
  }
  const [first] = opened;
  if (!first) return;
  if (quietly)
    return notify('info', `The command has opened ${first.name}.`, {
      label: 'Show it',
      run: () => openVariant(first),
    });
  openVariant(first);
  opened.forEach(tellIfEdited);
  const variants = opened.reduce((sum, pack) => sum + contentsOf(pack).variants.length, 0);
  const count = `${counted(variants, 'variant')} from ${counted(opened.length, 'pack')}`;
  if (variants > 1)
    notify('yes', `Opened ${count}. ${inTouchWords('Click')} the variant's name above to choose another.`);
}

/** Shows a variant, and says what had to be worked around to show it. */
export function openVariant(pack: LibraryPack, entry = defaultVariant(contentsOf(pack).variants)): void {
  const item = packItem(pack.id);
  if (!entry || !item) return;
  if (refusalOf(entry)) return refuse(item, entry);
  showVariant(pack.id, entry.variant);
  showBoard('provinces');
  reportMapFaults();
  const [first, ...others] = entry.problems.filter(
    ({ severity, code }) => severity === 'error' || code === 'pack/missing-map',
  );
  if (!first) return;
  const more =
    others.length > 0
      ? ` There ${others.length === 1 ? 'is' : 'are'} ${counted(others.length, 'more fault')}.`
      : '';
  notify('caution', `${describePlace(first)}: ${first.message}${more}`, {
    label: 'See the workshop',
    run: () => choose({ tab: 'workshop' }),
  });
}

export function reportMapFaults(): void {
  const { fault, drawing, source, isWaiting } = currentScene().geography;
  if (isWaiting) {
    const stop = subscribe(() => {
      const now = sceneIfAny()?.geography;
      if (now?.isWaiting && now.source === source) return;
      stop();
      if (source?.pending?.() === null && now) reportMapFaults();
    });
  }
  if (fault) notify('no', `${fault} The map's graph is shown instead.`);
  for (const image of drawing ? missingImages(drawing, source?.images() ?? []) : []) {
    notify('caution', `${drawing?.file}: The image "${image}" is missing from the pack, so it is left out.`);
  }
}

/** Shows the variant that the command names: of the packs that it has opened, or else a bundled one. */
export function openNamed(name: string, packs: readonly PackFiles[]): void {
  const own = packs.flatMap((files) => findPack(itemFor(files).id) ?? []);
  for (const pack of own.length > 0 ? own : allPacks()) {
    const entry = findVariant(contentsOf(pack).variants, name);
    if (entry) return openVariant(pack, entry);
  }
}
