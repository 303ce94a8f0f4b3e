import type { InputFile } from '../../../formats/files.ts';
import { readDrawing } from '../../../formats/jdip/drawing/readDrawing.ts';
import { applyEdits, retype, type TextEdit } from '../../../formats/jdip/edit/textEdits.ts';
import {
  findVariant,
  type Pack,
  type PackVariant,
  readPack,
  refusalOf,
} from '../../../formats/jdip/readPack.ts';
import { type History, record, redo, undo } from '../../history.ts';
import { contentsOf, findPack, type LibraryPack, setPackFiles } from '../library.ts';
import { choose, useProvinces } from '../store.ts';
import {
  draftFiles,
  draftText,
  historyOf,
  orNull,
  sameFiles,
  textOfFile,
  type Texts,
  useDrafts,
} from './drafts.ts';

/** The map and the checks wait this long after a key. */
export const SETTLE_MS = 250;
/** Keys that follow each other within this time are undone together. */
const BURST_MS = 1000;

let lastKey: { readonly after: Texts; readonly path: string; readonly at: number } | null = null;
const timers = new Map<string, ReturnType<typeof setTimeout>>();

export function isBeingTyped(pack: LibraryPack): boolean {
  return timers.has(pack.id);
}

function setHistory(pack: LibraryPack, history: History<Texts>, typed = false): void {
  useDrafts.setState(({ histories }) => ({ histories: { ...histories, [pack.id]: history } }));
  clearTimeout(timers.get(pack.id));
  if (typed)
    timers.set(
      pack.id,
      setTimeout(() => publish(pack.id), SETTLE_MS),
    );
  else publish(pack.id);
}

/** `typed` has plain line ends. */
export function typeText(pack: LibraryPack, path: string, typed: string): void {
  const history = historyOf(pack);
  const present = { ...history.present, [path]: retype(draftText(pack, path), typed) };
  const now = performance.now();
  const burst = lastKey?.after === history.present && lastKey.path === path && now - lastKey.at < BURST_MS;
  lastKey = { after: present, path, at: now };
  setHistory(pack, burst ? { ...history, present, future: [] } : record(history, present), true);
}

/** Makes edits as one step. They are ignored unless they were worked out from the files as they are now. */
export function makeEdits(pack: LibraryPack, basis: readonly InputFile[], edits: readonly TextEdit[]): void {
  if (edits.length === 0 || !sameFiles(basis, draftFiles(pack))) return;
  const changed = basis.flatMap((file) => {
    const own = edits.filter((edit) => edit.file === file.path);
    return own.length > 0 ? [[file.path, applyEdits(textOfFile(file) ?? '', own)]] : [];
  });
  const history = historyOf(pack);
  setHistory(pack, record(history, { ...history.present, ...Object.fromEntries(changed) }));
}

export function discardEdits(pack: LibraryPack): void {
  setHistory(pack, record(historyOf(pack), {}));
}

export function undoEdit(pack: LibraryPack): void {
  setHistory(pack, undo(historyOf(pack)));
}

export function redoEdit(pack: LibraryPack): void {
  setHistory(pack, redo(historyOf(pack)));
}

/** Null unless the files hold a variant. */
export function tryReading(pack: LibraryPack, files: readonly InputFile[]): Pack | null {
  const contents = orNull(() => readPack({ ...pack, files }));
  return contents?.variants.length ? contents : null;
}

/** The same variant in another state of its pack: by name, or by position if it was renamed. */
export function counterpart(from: Pack, name: string, to: Pack): PackVariant | undefined {
  const at = from.variants.findIndex(({ variant }) => variant.name === name);
  return (
    findVariant(to.variants, name) ??
    (from.variants.length === to.variants.length ? to.variants[at] : undefined)
  );
}

function breaksDrawing({ files, original }: LibraryPack, next: Pack): boolean {
  return next.variants.some(({ maps, adjacency }) =>
    maps.some(
      ({ file }) =>
        !files.includes(file) &&
        !original.includes(file) &&
        !orNull(() => readDrawing(file, adjacency.names.resolve)),
    ),
  );
}

/** Hands the draft to the rest of the app, unless it reads worse than what the app has. */
function publish(id: string): void {
  timers.delete(id);
  const pack = findPack(id);
  if (!pack) return;
  const files = draftFiles(pack);
  const [shown, next] = [contentsOf(pack), tryReading(pack, files)];
  const unsound = ({ broken, variants }: Pack): number => broken.length + variants.filter(refusalOf).length;
  // Faults that the pack came with must not stop undo from going back to them.
  const allowed = (): number => {
    const opened = tryReading(pack, pack.original);
    return opened ? unsound(opened) : 0;
  };
  if (!next || next.broken.length > shown.broken.length || breaksDrawing(pack, next)) return;
  if (unsound(next) > unsound(shown) && unsound(next) > allowed()) return;
  setPackFiles(id, files);
  const { packId, variantName } = useProvinces.getState();
  const name = packId === id && counterpart(shown, variantName, next)?.variant.name;
  if (name && name !== variantName) choose({ variantName: name });
}
