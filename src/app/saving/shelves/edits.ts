import type { InputFile } from '../../../formats/files.ts';
import { InputError } from '../../../formats/InputError.ts';
import { readPack } from '../../../formats/jdip/readPack.ts';
import type { EditsItem } from '../../../formats/saved/item.ts';
import { restoreFile, saveFile } from '../../../formats/saved/savedFile.ts';
import { startHistory } from '../../history.ts';
import { findPack, type LibraryPack, setPackFiles, useLibrary } from '../../provinces/library.ts';
import { orNull, sameFile, textOfFile, useDrafts } from '../../provinces/workshop/drafts.ts';
import { keep } from '../saver.ts';
import { type Entry, type Shelf, withEntry } from '../shelf.ts';

function entryOf({ id, folder, files, original }: LibraryPack): Entry<EditsItem> | [] {
  const texts = useDrafts.getState().histories[id]?.present ?? {};
  const changed = files.filter((file, at) => !sameFile(file, original[at]));
  const drafts = files.flatMap((file) => {
    const text = texts[file.path];
    return text === undefined || text === textOfFile(file)
      ? []
      : { path: file.path.slice(folder.length), text };
  });
  if (changed.length + drafts.length === 0) return [];
  return {
    id,
    sources: [...changed, ...drafts.map(({ text }) => text)],
    item: () => ({ kind: 'edits', id, files: changed.map((file) => saveFile(file, folder)), drafts }),
  };
}

/** A pack that cannot be read yet is not in the library. Its drafts wait, by whole path, until it is opened again. */
function mendingEntries(): Entry<EditsItem>[] {
  return Object.entries(useDrafts.getState().histories).flatMap(([id, { present }]) => {
    const drafts = Object.entries(present).map(([path, text]) => ({ path, text }));
    if (findPack(id) || drafts.length === 0) return [];
    return { id, sources: [present], item: () => ({ kind: 'edits', id, files: [], drafts }) };
  });
}

/** Throws unless the pack then holds a variant. */
export function editedFiles(pack: LibraryPack, item: EditsItem | null): readonly InputFile[] {
  const edited = (item?.files ?? []).map((file) => restoreFile(file, pack.folder));
  const stray = edited.find(({ path }) => !pack.original.some((file) => file.path === path));
  if (stray) throw new InputError({ file: stray.path }, `The edits are to a file that ${pack.name} lacks.`);
  const files = pack.original.map((file) => edited.find(({ path }) => path === file.path) ?? file);
  if (!orNull(() => readPack({ ...pack, files }))?.variants.length)
    throw new Error(`No variant of ${pack.name} can be read ${item ? 'with these' : 'without its'} edits.`);
  return edited.length > 0 ? files : pack.original;
}

const edits: Shelf<EditsItem> = {
  kind: 'edits',
  stores: [useLibrary, useDrafts],
  entries: () => [...useLibrary.getState().packs.flatMap(entryOf), ...mendingEntries()],
  put(id, item) {
    const pack = findPack(id);
    if (!pack && item?.files.length) throw new Error('These edits belong to a pack that is not open.');
    const files = pack ? editedFiles(pack, item) : [];
    const changed = files.filter((file) => !pack?.original.includes(file));
    const texts = Object.fromEntries([
      ...changed.map((file) => [file.path, textOfFile(file) ?? '']),
      ...(item?.drafts ?? []).map(({ path, text }) => [(pack?.folder ?? '') + path, text]),
    ]);
    useDrafts.setState(({ histories }) => ({
      histories: withEntry(histories, id, item && startHistory(texts)),
    }));
    if (pack) setPackFiles(id, files);
  },
};

keep(edits);
