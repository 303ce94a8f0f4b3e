import { counted, listOf } from '../../core/words.ts';
import { baseName, type InputFile } from '../../formats/files.ts';
import type { Launch } from '../../formats/launch.ts';
import { BOARD_KINDS } from '../../formats/links/address.ts';
import { ownerOf } from '../../formats/saved/item.ts';
import { isWorkFile } from '../../formats/saved/workFile.ts';
import { isEditsFile } from '../../formats/variants/foreign/editsFile.ts';
import { sortFiles, whyNoPack } from '../../formats/variants/sortFiles.ts';
import { fetchFile } from '../ui/fetchFile.ts';
import { clearNotices, notify, reportError } from '../ui/notices.ts';
import type { Opening } from '../work/BoardModule.ts';
import { work } from '../work/openWork.ts';
import { showBoard, useRoute } from '../work/route.ts';
import { takeIn } from '../work/workFiles.ts';
import { SHOW_SAVED_WORK, type Shell } from './shell.ts';

/** Packs larger than this may not fit in the journal, so opening them waits until they are saved. */
const JOURNAL_BYTES = 1.5 * 1024 * 1024;

export async function openChosenFiles(shell: Shell, files: readonly InputFile[]): Promise<void> {
  clearNotices();
  await shell.started;
  if (files.length > 0) await openFiles(shell, files);
  if (files.reduce((sum, { bytes }) => sum + bytes.length, 0) > JOURNAL_BYTES) await shell.saver.save();
  await useRoute.getState().waiting?.retry(false);
}

/** Opens what the command was started with. Unless it is to be shown, only packs that are new are taken in. */
export async function openLaunch(shell: Shell, launch: Launch, show: boolean): Promise<void> {
  const files = await Promise.all(launch.paths.map((path, index) => fetchFile(`source/${index}`, path)));
  if (!show) {
    const { packs } = sortFiles(files);
    if (packs.length > 0) await (await shell.boards('provinces')).open({ packs, others: [], quietly: true });
    return;
  }
  showBoard(launch.board === null ? 'provinces' : 'hexes');
  const opened = files.length > 0 ? await openFiles(shell, files) : { packs: [], others: [] };
  await (await shell.boards(useRoute.getState().board)).launch(launch, opened);
}

/** A bad file is reported, and leaves what was open as it was. */
async function openFiles(shell: Shell, files: readonly InputFile[]): Promise<Opening> {
  const found = sortFiles(files);
  const { symbolPacks, errors } = found;
  // Loose files all count as one pack's, but a board, a case file or saved work among them is still wanted.
  const loose = found.packs.filter(({ folder }) => folder === '').flatMap((pack) => pack.files);
  const others = [
    ...found.others,
    ...loose.filter((file) => /\.(game|json|txt)$/i.test(file.path) && !isEditsFile(file)),
  ];
  const workFiles = others.filter(isWorkFile);
  for (const file of workFiles) await openWorkFile(shell, file).catch(reportError);

  let rest: Opening = { packs: found.packs, others: others.filter((file) => !workFiles.includes(file)) };
  for (const kind of new Set([useRoute.getState().board, ...BOARD_KINDS])) {
    if (rest.packs.length + rest.others.length > 0) rest = await (await shell.boards(kind)).open(rest);
  }
  if (found.packs.length + errors.length === 0 && rest.others.length === others.length)
    throw whyNoPack(listOf(files.slice(0, 3).map(({ path }) => baseName(path))), found);
  errors.forEach(reportError);
  if (symbolPacks.length > 0)
    notify('info', `Passed over ${listOf(symbolPacks)}: unit symbols, with no variant.`);
  return found;
}

async function openWorkFile({ saver, guard }: Shell, file: InputFile): Promise<void> {
  const [{ readWork }, here] = await Promise.all([
    import('../../formats/saved/readSaved.ts'),
    saver.readAside(),
  ]);
  const contents = readWork(file);
  guard.watch(contents.items.flatMap((item) => ownerOf(item) ?? []));
  const more = takeIn(work, contents, here);
  const kept = more > 0 ? ` ${counted(more, 'other version is', 'other versions are')} set aside.` : '';
  notify(
    more > 0 ? 'caution' : 'yes',
    `Opened ${counted(contents.items.length, 'piece')} of saved work.${kept}`,
    SHOW_SAVED_WORK,
  );
}
