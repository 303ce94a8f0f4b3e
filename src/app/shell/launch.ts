import { withRuleSets } from '../../core/hexes/scenario.ts';
import type { InputFile } from '../../formats/files.ts';
import { findPacks } from '../../formats/jdip/findPacks.ts';
import { findVariant } from '../../formats/jdip/readPack.ts';
import type { Launch } from '../../formats/launch.ts';
import { fetchFile } from '../fetchFile.ts';
import { contentsOf, findPack, libraryPackFor, useLibrary } from '../provinces/library.ts';
import { openVariant, takeInPack } from '../provinces/openPacks.ts';
import { choose } from '../provinces/store.ts';
import { notify } from './notices.ts';
import { openFiles } from './opening.ts';
import { currentBoard, showBoard } from './route.ts';

/** Opens what the command was started with. Unless it is to be shown, only packs that are new are taken in. */
export async function openLaunch(launch: Launch, show: boolean): Promise<void> {
  const files = await Promise.all(launch.paths.map((path, index) => fetchFile(`source/${index}`, path)));
  if (!show) return offerNewPacks(files);
  showBoard('provinces');
  if (files.length > 0) await openFiles(files);
  if (launch.board !== null || currentBoard() === 'hexes') return showHexes(launch);
  choose({ rules: launch.rules });
  const { packs } = useLibrary.getState();
  const own = findPacks(files).packs.flatMap((pack) => findPack(libraryPackFor(pack).id) ?? []);
  for (const pack of files.length > 0 ? own : packs.filter(({ bundled }) => bundled)) {
    const entry =
      launch.variant === null ? undefined : findVariant(contentsOf(pack).variants, launch.variant);
    if (entry) return openVariant(pack, entry);
  }
}

async function showHexes({ board, rules }: Launch): Promise<void> {
  const [{ openBundledBoard }, { currentScenario, edit, useHexes }] = await Promise.all([
    import('../hexes/openBoardFile.ts'),
    import('../hexes/state/store.ts'),
  ]);
  if (board !== null) await openBundledBoard(board);
  showBoard('hexes');
  const before = currentScenario(useHexes.getState())?.rules;
  const after = before && withRuleSets(before, rules);
  if (after !== before) edit(() => ({ rules: after }));
}

function offerNewPacks(files: readonly InputFile[]): void {
  const fresh = findPacks(files).packs.filter((pack) => !findPack(libraryPackFor(pack).id));
  const [first] = fresh.flatMap((pack) => takeInPack(pack) ?? []);
  if (!first) return;
  notify('info', `The command has opened ${first.name}.`, {
    label: 'Show it',
    run: () => openVariant(first),
  });
}
