import { memoLast, memoWeak } from '../../../core/memo.ts';
import type { VariantEdit } from '../../../core/provinces/variantEdits.ts';
import type { InputFile } from '../../../formats/files.ts';
import { orNull } from '../../../formats/InputError.ts';
import type { Item } from '../../../formats/saved/item.ts';
import { applyEdits, retype, type TextEdit } from '../../../formats/textEdits.ts';
import { refusalOf } from '../../../formats/variants/chooseVariant.ts';
import { formatOf, openPack } from '../../../formats/variants/formats.ts';
import type { OpenPack, Source } from '../../../formats/variants/VariantFormat.ts';
import { work } from '../../work/openWork.ts';
import { typingRun } from '../../work/typing.ts';
import {
  asOpened,
  packItem,
  withChanged,
  belowFolder,
  contentsOf,
  editsSlot,
  findPack,
  type LibraryPack,
} from '../library.ts';
import type { Scene } from '../selectors.ts';
import { useProvinces } from '../store.ts';
import { draftFiles, draftText, sameFile, sameFiles, textOfFile } from './drafts.ts';

/** The map and the checks wait this long after a key. */
export const SETTLE_MS = 250;

const timers = new Map<string, ReturnType<typeof setTimeout>>();

export function isBeingTyped(pack: LibraryPack): boolean {
  return timers.has(pack.id);
}

/** By whole path. */
function withTexts(
  pack: LibraryPack,
  edits: Item<'edits'> | null,
  texts: readonly (readonly [string, string])[],
): Item<'edits'> {
  const drafts = texts.map(([path, text]) => ({ path: path.slice(pack.folder.length), text }));
  const others = edits?.drafts.filter(
    ({ path }) => !drafts.some((draft) => [draft.path, pack.folder + draft.path].includes(path)),
  );
  return { ...editsSlot(pack), files: edits?.files ?? [], drafts: [...(others ?? []), ...drafts] };
}

/** `typed` has plain line ends. */
export function typeText(pack: LibraryPack, path: string, typed: string): void {
  const text = retype(draftText(pack, path), typed);
  work.edit(editsSlot(pack), (edits) => withTexts(pack, edits, [[path, text]]), typingRun());
  clearTimeout(timers.get(pack.id));
  timers.set(
    pack.id,
    setTimeout(() => settle(pack), SETTLE_MS),
  );
}

/** Makes edits as one step. They are ignored unless they were worked out from the files as they are now. */
export function makeEdits(pack: LibraryPack, basis: readonly InputFile[], edits: readonly TextEdit[]): void {
  if (edits.length === 0 || !sameFiles(basis, draftFiles(pack))) return;
  const texts = basis.flatMap((file) => {
    const own = edits.filter((edit) => edit.file === file.path);
    return own.length > 0 ? [[file.path, applyEdits(textOfFile(file) ?? '', own)] as const] : [];
  });
  work.edit(editsSlot(pack), (before) => withTexts(pack, before, texts));
  settle(pack);
}

/** The way from the variant on screen back to its text. */
export const sourceOf = memoWeak(({ pack, entry }: Scene): Source => {
  const source = formatOf(pack).sources(pack)[contentsOf(pack).variants.indexOf(entry)];
  if (!source) throw new RangeError(`${entry.variant.name} is not in ${pack.name}.`);
  return source;
});

export function editVariant(scene: Scene, edits: readonly VariantEdit[]): void {
  makeEdits(scene.pack, scene.pack.files, sourceOf(scene).patch(edits));
}

export function stepEdits(pack: LibraryPack, way: 'undo' | 'redo'): void {
  const before = work.stepsAt(editsSlot(pack)).past.at(-1) ?? null;
  if (way === 'undo' && useProvinces.getState().packId === pack.id && !isShowable(pack, before)) return;
  work[way](editsSlot(pack));
  settle(pack);
}

/** Null unless the files hold a variant. */
export function tryReading(pack: LibraryPack, files: readonly InputFile[]): OpenPack | null {
  const contents = orNull(() => openPack({ ...pack, files }));
  return contents?.variants.length ? contents : null;
}

const readsWith = memoLast(
  (opened: LibraryPack, changed: readonly InputFile[]) =>
    tryReading(opened, withChanged(opened, changed)) !== null,
);

/** A pack that could be opened only once it was mended cannot be shown as it was before. */
export function isShowable(pack: LibraryPack, edits: Item | null): boolean {
  const opened = packItem(pack.id);
  if (!opened || contentsOf(asOpened(opened)).variants.length > 0) return true;
  return edits?.kind === 'edits' && readsWith(asOpened(opened), edits.files);
}

function readsWorse(pack: LibraryPack, files: readonly InputFile[]): boolean {
  const [shown, next] = [contentsOf(pack), tryReading(pack, files)];
  if (!next || shown.variants.length === 0) return !next;
  const unsound = ({ broken, variants }: Pick<OpenPack, 'broken' | 'variants'>): number =>
    broken.length + variants.filter(refusalOf).length;
  const isNew = (file: InputFile): boolean => !pack.files.includes(file) && !pack.original.includes(file);
  const breaksDrawing = next.variants.some(({ maps }) =>
    maps.some((map) => isNew(map.file) && !orNull(map.read)),
  );
  return next.broken.length > shown.broken.length || unsound(next) > unsound(shown) || breaksDrawing;
}

/** Hands the user's draft to the rest of the app, unless it reads worse than what the app has. */
export function settle({ id }: LibraryPack): void {
  timers.delete(id);
  const [pack, slot] = [findPack(id), editsSlot({ id })];
  if (!pack || work.isOverlaid(slot) || !work.own(slot)?.drafts.length) return;
  const files = draftFiles(pack);
  if (!sameFiles(files, pack.files) && readsWorse(pack, files)) return;
  const changed = belowFolder(
    pack.folder,
    files.filter((file, at) => !sameFile(file, pack.original[at])),
  );
  work.amend(slot, changed.length > 0 ? { ...slot, files: changed, drafts: [] } : null);
}
