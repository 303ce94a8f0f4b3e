import type { InputFile } from '../files.ts';
import type { BoardFile } from './boardFile.ts';
import { BOARD_FORMAT, readBoardJson } from './boardJson.ts';
import { readPioneers } from './readPioneers.ts';

const HEAD_BYTES = 16_384;

/** The start of a file, good enough to find ASCII in under any encoding. */
function headOf({ bytes }: InputFile): string {
  return String.fromCharCode(...bytes.subarray(0, HEAD_BYTES).filter((byte) => byte > 0 && byte < 0x80));
}

/** By its extension, or by its content when it was saved under another name. */
export function isBoardFile(file: InputFile): boolean {
  if (/\.game$/i.test(file.path)) return true;
  const head = headOf(file);
  if (/^\s*\{/.test(head)) return head.includes(`"${BOARD_FORMAT}"`) || /"tiles"\s*:/.test(head);
  return /^[ \t]*chits[ \t]+\d/im.test(head) && /^[ \t]*map[ \t]*$/im.test(head);
}

/** Reads a Pioneers board or a Rulescope one. */
export function readBoardFile(file: InputFile): BoardFile {
  const json = /\.json$/i.test(file.path) || /^\s*\{/.test(headOf(file));
  return json ? readBoardJson(file) : readPioneers(file);
}
