import { withText } from './encodeText.ts';
import type { InputFile } from './files.ts';
import { decodeText } from './text.ts';
import { applyEdits, type TextEdit } from './textEdits.ts';

/** The files with the edits made. One that no edit touches stays the same object. */
export function editFiles(files: readonly InputFile[], edits: readonly TextEdit[]): InputFile[] {
  return files.map((file) => {
    const own = edits.filter((edit) => edit.file === file.path);
    return own.length === 0 ? file : withText(file, applyEdits(decodeText(file.bytes, file.path).text, own));
  });
}
