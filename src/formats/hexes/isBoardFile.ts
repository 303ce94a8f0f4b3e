import type { InputFile } from '../files.ts';
import { asAscii } from '../text.ts';

export const BOARD_FORMAT = 'rulescope-board';

const HEAD_BYTES = 16_384;

function headOf({ bytes }: InputFile): string {
  return asAscii(bytes.subarray(0, HEAD_BYTES));
}

export function isJson(file: InputFile): boolean {
  return /\.json$/i.test(file.path) || /^\s*\{/.test(headOf(file));
}

/** By its extension, or by its content when it was saved under another name. */
export function isBoardFile(file: InputFile): boolean {
  if (/\.game$/i.test(file.path)) return true;
  const head = headOf(file);
  if (isJson(file)) {
    // Nothing else claims a blank one, and the reader can say that it is empty.
    if (head.trim() === '') return true;
    // Other formats of ours hold boards too, so tiles count only where no format is named.
    const format = /"format"\s*:\s*"([^"]*)"/i.exec(head)?.[1];
    return format === undefined ? /"tiles"\s*:/i.test(head) : format === BOARD_FORMAT;
  }
  return /^[ \t]*chits[ \t]+\d/im.test(head) && /^[ \t]*map[ \t]*$/im.test(head);
}
