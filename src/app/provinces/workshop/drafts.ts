import { memoLast, memoWeak } from '../../../core/memo.ts';
import { withText } from '../../../formats/encodeText.ts';
import type { InputFile } from '../../../formats/files.ts';
import { orNull } from '../../../formats/InputError.ts';
import { sameData, type Item } from '../../../formats/saved/item.ts';
import { decodeText } from '../../../formats/text.ts';
import { useWork, work } from '../../work/openWork.ts';
import { editsSlot, fileAt, withChanged, type LibraryPack } from '../library.ts';

type Edits = Item<'edits'> | null;

export const textOfFile = memoWeak(({ bytes, path }: InputFile) =>
  orNull(() => decodeText(bytes, path).text),
);

/** A file keeps its identity while its text stands, since readers remember files by identity. */
const encoderOf = memoWeak((file: InputFile) =>
  memoLast((text: string) => fileAt(file.path, withText(file, text).bytes)),
);

/** Version 1 kept the draft of an unreadable pack under the file's whole path. */
function draftOf({ folder }: LibraryPack, edits: Edits, path: string): string | undefined {
  return edits?.drafts.findLast((draft) => folder + draft.path === path || draft.path === path)?.text;
}

const filesFor = memoWeak((_original: readonly InputFile[]) => {
  let last: { edits: Edits; files: readonly InputFile[] } | undefined;
  return (pack: LibraryPack, edits: Edits): readonly InputFile[] => {
    if (last?.edits === edits) return last.files;
    const files = withChanged(pack, edits?.files ?? []).map((file, at) => {
      const text = draftOf(pack, edits, file.path);
      return text === undefined ? file : encoderOf(pack.original[at] ?? file)(text);
    });
    last = { edits, files: last?.files.every((file, at) => file === files[at]) ? last.files : files };
    return last.files;
  };
});

/** The pack's files as the editor has them, readable or not. */
export function draftFiles(pack: LibraryPack, edits = work.shown(editsSlot(pack))): readonly InputFile[] {
  return filesFor(pack.original)(pack, edits);
}

export function useDraftFiles(pack: LibraryPack): readonly InputFile[] {
  return useWork(() => draftFiles(pack));
}

export function draftText(pack: LibraryPack, path: string): string {
  const file = draftFiles(pack).find((candidate) => candidate.path === path);
  return draftOf(pack, work.shown(editsSlot(pack)), path) ?? (file && textOfFile(file)) ?? '';
}

export function sameFile(a: InputFile, b: InputFile | undefined): boolean {
  return sameData(a.bytes, b?.bytes);
}

export function sameFiles(a: readonly InputFile[], b: readonly InputFile[]): boolean {
  return a.every((file, at) => sameFile(file, b[at]));
}
