import type { InputFile } from '../files.ts';
import type { BoardFile } from './boardFile.ts';
import { readBoardJson } from './boardJson.ts';
import { isJson } from './isBoardFile.ts';
import { readPioneers } from './readPioneers.ts';

/** Reads a Pioneers board or a Rulescope one. */
export function readBoardFile(file: InputFile): BoardFile {
  return isJson(file) ? readBoardJson(file) : readPioneers(file);
}
