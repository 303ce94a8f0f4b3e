import { create } from 'zustand';
import type { InputFile } from '../../../formats/files.ts';
import { InputError } from '../../../formats/InputError.ts';
import { withText } from '../../../formats/jdip/edit/encodeText.ts';
import { decodeText } from '../../../formats/text.ts';
import { type History, startHistory } from '../../history.ts';
import { memoLast, memoWeak } from '../../../core/memo.ts';
import { findPack, type LibraryPack, useLibrary } from '../library.ts';

/** Path -> the whole text, for each file that has been edited. It may be broken for now. */
export type Texts = Readonly<Record<string, string>>;

/** Plain data. One history for each pack id serves the forms, the fixes and the XML editor. */
export const useDrafts = create<{ histories: Readonly<Record<string, History<Texts>>> }>(() => ({
  histories: {},
}));

// A pack that is closed takes its history with it.
useLibrary.subscribe((_, before) => {
  const closed = before.packs.filter(({ id }) => !findPack(id)).map(({ id }) => id);
  if (closed.length === 0) return;
  const kept = Object.entries(useDrafts.getState().histories).filter(([id]) => !closed.includes(id));
  useDrafts.setState({ histories: Object.fromEntries(kept) });
});

/** Null for input that cannot be read. The checks say why. */
export function orNull<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

export const textOfFile = memoWeak(({ bytes, path }: InputFile) =>
  orNull(() => decodeText(bytes, path).text),
);

/** A pack may arrive with edits but no history. */
const firstHistory = memoWeak(({ files, original }: LibraryPack) => {
  const edited = files.filter((file) => !original.includes(file) && /\.(xml|svg)$/i.test(file.path));
  return startHistory<Texts>(Object.fromEntries(edited.map((file) => [file.path, textOfFile(file) ?? ''])));
});

export function historyOf(pack: LibraryPack): History<Texts> {
  return useDrafts.getState().histories[pack.id] ?? firstHistory(pack);
}

export function useHistory(pack: LibraryPack): History<Texts> {
  return useDrafts(() => historyOf(pack));
}

/** A file keeps its identity while its text stands, since readers remember files by identity. */
const encoderOf = memoWeak((file: InputFile) => memoLast((text: string) => withText(file, text)));

const filesFor = memoWeak((original: readonly InputFile[]) =>
  memoLast((texts: Texts) =>
    original.map((file) => {
      const text = texts[file.path];
      return text === undefined ? file : encoderOf(file)(text);
    }),
  ),
);

/** The pack's files as the editor has them, readable or not. */
export function draftFiles(pack: LibraryPack): readonly InputFile[] {
  return filesFor(pack.original)(historyOf(pack).present);
}

export function draftText(pack: LibraryPack, path: string): string {
  const file = pack.original.find((candidate) => candidate.path === path);
  return historyOf(pack).present[path] ?? (file && textOfFile(file)) ?? '';
}

export function sameFile(a: InputFile, b: InputFile | undefined): boolean {
  return a === b || (a.bytes.length === b?.bytes.length && a.bytes.every((byte, at) => byte === b.bytes[at]));
}

export function sameFiles(a: readonly InputFile[], b: readonly InputFile[]): boolean {
  return a.every((file, at) => sameFile(file, b[at]));
}
