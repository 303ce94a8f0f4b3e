import { findVariant } from '../../formats/jdip/readPack.ts';
import { type Launch, LAUNCH_FILE } from '../../formats/launch.ts';
import { fetchFile } from '../fetchFile.ts';
import { contentsOf, loadBundledPacks, useLibrary } from '../provinces/library.ts';
import { openVariant } from '../provinces/openPacks.ts';
import { choose } from '../provinces/store.ts';
import { openFiles } from './opening.ts';
import { showBoard } from './route.ts';

/** Loads the bundled packs, then opens whatever the command was started with. */
export async function start(): Promise<void> {
  const [launch] = await Promise.all([readLaunch(), loadBundledPacks()]);
  if (launch) await follow(launch);
}

async function readLaunch(): Promise<Launch | null> {
  try {
    return (await (await fetch(LAUNCH_FILE)).json()) as Launch | null;
  } catch {
    return null;
  }
}

async function follow({ paths, variant, board, rules }: Launch): Promise<void> {
  if (paths.length > 0)
    await openFiles(await Promise.all(paths.map((path, index) => fetchFile(`source/${index}`, path))));
  if (board !== null) {
    await (await import('../hexes/openBoardFile.ts')).openBundledBoard(board);
    showBoard('hexes');
    return;
  }
  choose({ rules });
  for (const pack of useLibrary.getState().packs.filter(({ bundled }) => bundled === (paths.length === 0))) {
    const entry = variant === null ? undefined : findVariant(contentsOf(pack).variants, variant);
    if (entry) return openVariant(pack, entry);
  }
}
