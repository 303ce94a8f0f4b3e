import type { InputFile } from '../../formats/files.ts';
import { scenarioOf } from '../../formats/hexes/boardFile.ts';
import { readBoardFile } from '../../formats/hexes/readBoardFile.ts';
import { addBoard, fetchBundled, shelve, switchTo } from './state/shelf.ts';

/** Throws an `InputError` for a file that cannot be read, and leaves what was open. */
export function openBoardFile(file: InputFile): void {
  addBoard(scenarioOf(readBoardFile(file)));
}

/** Work already done on the board is kept. */
export async function openBundledBoard(name: string): Promise<void> {
  shelve(name, await fetchBundled(name));
  switchTo(name);
}
