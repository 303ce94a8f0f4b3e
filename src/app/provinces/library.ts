import { memoLast, memoWeak } from '../../core/memo.ts';
import type { InputFile } from '../../formats/files.ts';
import { InputError } from '../../formats/InputError.ts';
import { sameData, type Item, type Slot } from '../../formats/saved/item.ts';
import { BUNDLED_PACKS, BUNDLED_READER } from '../../formats/variants/bundledPacks.ts';
import type { OpenPack, PackFiles } from '../../formats/variants/VariantFormat.ts';
import { fetchFile } from '../ui/fetchFile.ts';
import { work } from '../work/openWork.ts';
import { slotsOn } from '../work/setAside.ts';
import { useProvinces } from './store.ts';

/** A pack that the user has. `files` is its last state that could be read. */
export interface LibraryPack extends PackFiles {
  /** Made from the original bytes, so the same pack has the same id in every browser. */
  readonly id: string;
  readonly bundled: boolean;
  /** The files as they were opened. */
  readonly original: readonly InputFile[];
}

/** A pack that cannot be read at all counts as one broken variant. */
export const contentsOf = memoWeak(
  (pack: LibraryPack): Pick<OpenPack, 'variants' | 'broken'> & Partial<OpenPack> => {
    try {
      return (useProvinces.getState().openPack ?? BUNDLED_READER.open)(pack);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { variants: [], broken: [{ name: pack.name, error }] };
    }
  },
);

/** Readers remember a file by its identity, so the same bytes at the same path stay one object. */
const filesOfBytes = memoWeak((bytes: Uint8Array) =>
  memoLast((path: string): InputFile => ({ path, bytes })),
);

export function fileAt(path: string, bytes: Uint8Array): InputFile {
  return filesOfBytes(bytes)(path);
}

/** As an item holds them. */
export function belowFolder(folder: string, files: readonly InputFile[]): InputFile[] {
  return files.map(({ path, bytes }) => ({ path: path.slice(folder.length), bytes }));
}

/** Where a pack keeps the files that it took from one opened earlier. */
export const BORROWED = 'opened before/';

/** The files as their author had them, without the zips and the packs that they came by. */
export function asUnpacked({ name, folder, files }: PackFiles): PackFiles {
  const unpacked = ({ path, bytes }: InputFile): InputFile => ({
    path: path
      .replace(new RegExp(`^${BORROWED}\\w+/`), '')
      .replace(/^(?:.*\/)?([^/]+)\.zip\/(?:\1\/)?/i, '$1/'),
    bytes,
  });
  return { name, folder: '', files: belowFolder(folder, files).map(unpacked) };
}

/** The files, with the changed ones that an item holds in their places. */
export function withChanged({ folder, original }: LibraryPack, changed: readonly InputFile[]): InputFile[] {
  return original.map((file) =>
    fileAt(file.path, (changed.find(({ path }) => folder + path === file.path) ?? file).bytes),
  );
}

export const asOpened = memoWeak(({ id, name, folder, files }: Item<'pack'>): LibraryPack => {
  const original = files.map(({ path, bytes }) => fileAt(folder + path, bytes));
  const bundled = BUNDLED_PACKS.some((pack) => pack.name.toLowerCase() === id);
  return { id, name, folder, bundled, original, files: original };
});

/** Edits that leave nothing to read, as a link's might, are shown in the editor alone. */
const editedPack = memoWeak((opened: LibraryPack) =>
  memoLast((changed: readonly InputFile[]) => {
    const pack = { ...opened, files: withChanged(opened, changed) };
    return contentsOf(pack).variants.length > 0 ? pack : opened;
  }),
);

export function editsSlot({ id }: { readonly id: string }): Slot<'edits'> {
  return { kind: 'edits', id };
}

export function packItem(id: string): Item<'pack'> | null {
  return useProvinces.getState().bundled.find((pack) => pack.id === id) ?? work.own({ kind: 'pack', id });
}

/** Whether a pack is a variant that was begun in the app, and so is all the user's own work. */
export function isMade(id: string): boolean {
  return work.own({ kind: 'pack', id })?.folder === MADE;
}

/** The folder of such a pack. */
export const MADE = 'made/';

const isUsual = memoWeak(BUNDLED_READER.owns);

function canRead(pack: PackFiles): boolean {
  return useProvinces.getState().openPack !== null || isUsual(pack);
}

/** Fetches the other formats' readers, if any of these packs needs one. */
export async function loadReaders(packs: readonly PackFiles[] = work.all('pack')): Promise<void> {
  if (packs.every(canRead)) return;
  const { openPack } = await import('../../formats/variants/formats.ts');
  if (!useProvinces.getState().openPack) useProvinces.setState({ openPack });
}

/** A pack is found only once its reader is there. */
export function findPack(id: string): LibraryPack | undefined {
  const item = packItem(id);
  const opened = item && asOpened(item);
  if (!opened || !canRead(opened)) return undefined;
  const changed = work.shown(editsSlot({ id }))?.files;
  return changed?.length ? editedPack(opened)(changed) : opened;
}

/** The bundled ones, then the user's in the order they came. */
export function allPacks(): LibraryPack[] {
  const ids = [...useProvinces.getState().bundled, ...work.all('pack')].map(({ id }) => id);
  return [...new Set(ids)].flatMap((id) => findPack(id) ?? []);
}

/** FNV-1a over the rules and drawings, whatever folder or order they came in. Ids are stored, so this never changes. */
function fingerprint(files: readonly InputFile[]): string {
  const marked = BUNDLED_READER.owns({ name: '', folder: '', files })
    ? files.filter(({ path }) => /\.(xml|svg)$/i.test(path))
    : files;
  let sum = 0;
  for (const { bytes } of marked) {
    let hash = 0x811c9dc5;
    for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ (bytes[at] ?? 0), 0x01000193);
    sum = (sum + hash) >>> 0;
  }
  return sum.toString(36);
}

/**
 * The item for these files: the library's if it has them, or else a new one, under a name that no other pack has.
 * A pack that comes again with an image added or a file renamed is new, unless its edits need it as it was.
 */
export function itemFor({ name, folder, files: given }: PackFiles): Item<'pack'> {
  const id = fingerprint(given);
  const files = belowFolder(folder, given);
  const known = packItem(id);
  const lacks = (list: readonly InputFile[], file: InputFile): boolean =>
    !list.some(({ path, bytes }) => path === file.path && bytes.length === file.bytes.length);
  const needed = work.own(editsSlot({ id })) && known?.files.some((file) => lacks(files, file));
  if (known && (needed || !files.some((file) => lacks(known.files, file)))) return known;
  const taken = new Set(allPacks().flatMap((pack) => (pack.id === id ? [] : pack.name.toLowerCase())));
  let free = name;
  for (let copy = 2; taken.has(free.toLowerCase()); copy++) free = `${name} (${copy})`;
  return { kind: 'pack', id, name: free, folder, files };
}

/** The copy that it replaces is set aside, unless the new one has all of its files. */
export function addPack(item: Item<'pack'>): void {
  const known = work.own(item);
  if (known?.files.some((file) => !item.files.some((other) => sameData(file, other)))) work.wipe(item, item);
  else if (packItem(item.id) !== item) work.receive(item, item);
}

/** Fetches the bundled packs that the first screen does without. */
export async function loadOtherPacks(): Promise<void> {
  if (useProvinces.getState().bundled.length < BUNDLED_PACKS.length) await loadBundledPacks(true);
}

/** Fetches what the user's work needs in order to be shown. */
export async function loadForWork(): Promise<void> {
  const needed =
    work.all('cases').length > 0 ||
    BUNDLED_PACKS.some(({ name, later }) => later && slotsOn(name.toLowerCase()).length > 0);
  await Promise.all([loadReaders(), needed && loadOtherPacks()]);
}

export async function loadBundledPacks(others = false): Promise<void> {
  const all = BUNDLED_PACKS.filter(({ later = false }) => later === others).map(
    async ({ name, folder, files }): Promise<Item<'pack'>> => {
      const id = name.toLowerCase();
      const fetched = await Promise.all(files.map((file) => fetchFile(folder + file)));
      return { kind: 'pack', id, name, folder: `${id}/`, files: belowFolder(folder, fetched) };
    },
  );
  const packs = await Promise.all(all);
  await loadReaders(packs);
  useProvinces.setState(({ bundled }) => ({
    bundled: [...bundled, ...packs.filter(({ id }) => !bundled.some((known) => known.id === id))],
  }));
}

/** Whether these are the very bytes that came with the app. An edit, a link or a copy gives others. */
export function isShipped(file: InputFile | undefined): boolean {
  return useProvinces
    .getState()
    .bundled.some(({ files }) => files.some(({ bytes }) => bytes === file?.bytes));
}
