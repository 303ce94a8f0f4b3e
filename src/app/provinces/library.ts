import { create } from 'zustand';
import type { InputFile } from '../../formats/files.ts';
import { BUNDLED_PACKS, type BundledPack } from '../../formats/jdip/bundledPacks.ts';
import type { PackFiles } from '../../formats/jdip/findPacks.ts';
import { type Pack, readPack } from '../../formats/jdip/readPack.ts';
import { fetchFile } from '../fetchFile.ts';
import { memoWeak } from '../../core/memo.ts';

/** A pack that the user has. `files` is its last state that could be read. */
export interface LibraryPack extends PackFiles {
  /** Made from the original bytes, so the same pack has the same id in every browser. */
  readonly id: string;
  readonly bundled: boolean;
  /** The files as they were opened. */
  readonly original: readonly InputFile[];
}

export const useLibrary = create<{ packs: readonly LibraryPack[] }>(() => ({ packs: [] }));

export const contentsOf: (pack: LibraryPack) => Pack = memoWeak(readPack);

export function findPack(id: string): LibraryPack | undefined {
  return useLibrary.getState().packs.find((pack) => pack.id === id);
}

/** FNV-1a over the rules and drawings, whatever folder or order they came in. */
function fingerprint(files: readonly InputFile[]): string {
  let sum = 0;
  for (const { bytes } of files.filter(({ path }) => /\.(xml|svg)$/i.test(path))) {
    let hash = 0x811c9dc5;
    for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ (bytes[at] ?? 0), 0x01000193);
    sum = (sum + hash) >>> 0;
  }
  return sum.toString(36);
}

function listing({ folder, files }: PackFiles): string {
  return files
    .map(({ path, bytes }) => `${path.slice(folder.length)} ${bytes.length}`)
    .toSorted()
    .join();
}

const isEdited = ({ files, original }: LibraryPack): boolean =>
  files.some((file, at) => file !== original[at]);

/**
 * The library's copy of these files if it has one, with any edits; else a new entry, not yet added.
 * An unedited copy gives way when the pack comes again with a missing image added or a file renamed.
 */
export function libraryPackFor({ name, folder, files }: PackFiles): LibraryPack {
  const id = fingerprint(files);
  const known = findPack(id);
  const fresh = { id, name, folder, files, original: files, bundled: false };
  return known && (isEdited(known) || listing(known) === listing(fresh)) ? known : fresh;
}

export function addPack(pack: LibraryPack): void {
  const known = findPack(pack.id);
  if (known && (known.bundled || isEdited(known) || known.original === pack.original)) return;
  useLibrary.setState(({ packs }) => ({ packs: [...packs.filter((other) => other !== known), pack] }));
}

export function removePack(id: string): void {
  useLibrary.setState(({ packs }) => ({ packs: packs.filter((pack) => pack.id !== id) }));
}

/** The caller has made sure that the files can be read, and hold a variant. */
export function setPackFiles(id: string, files: readonly InputFile[]): void {
  useLibrary.setState(({ packs }) => ({
    packs: packs.map((pack) => (pack.id === id ? { ...pack, files } : pack)),
  }));
}

export async function loadBundledPack({ name, folder, files: names }: BundledPack): Promise<void> {
  const id = name.toLowerCase();
  if (findPack(id)) return;
  const files = await Promise.all(names.map((file) => fetchFile(folder + file, `${id}/${file}`)));
  addPack({ id, name, folder: `${id}/`, files, original: files, bundled: true });
}

export async function loadBundledPacks(): Promise<void> {
  for (const pack of BUNDLED_PACKS) await loadBundledPack(pack);
}
