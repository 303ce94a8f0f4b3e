import { counted, listOf } from '../../core/words.ts';
import { isCaseFile } from '../../formats/cases/isCaseFile.ts';
import { baseName, checkFileSize, type InputFile, isLitter, normalisePath } from '../../formats/files.ts';
import { InputError } from '../../formats/InputError.ts';
import { findPacks, whyNoPack } from '../../formats/jdip/findPacks.ts';
import { LIMITS, megabytes } from '../../formats/limits.ts';
import { isWorkFile } from '../../formats/saved/workFile.ts';
import { contentsOf, type LibraryPack } from '../provinces/library.ts';
import { openVariant, takeInPack } from '../provinces/openPacks.ts';
import { JOURNAL_BYTES } from '../saving/journal.ts';
import { saveNow } from '../saving/saver.ts';
import { useWaiting } from '../sharing/waiting.ts';
import { type ChosenFile, useProgress } from './chosenFiles.ts';
import { clearNotices, notify, reportError } from './notices.ts';
import { showBoard } from './route.ts';
import { whenStarted } from './started.ts';

async function showProgress(label: string, done: number, total: number): Promise<void> {
  useProgress.setState({ label, done, total }, true);
  // With one pack there is no progress to see, and waiting for a paint would only delay it.
  if (total > 1) await new Promise((resolve) => setTimeout(resolve));
}

export async function openChosenFiles(chosen: readonly ChosenFile[]): Promise<void> {
  clearNotices();
  try {
    await whenStarted;
    const wanted = chosen.filter(({ path }) => !isLitter(path));
    const bytes = wanted.reduce((sum, { file }) => sum + file.size, 0);
    for (const { path, file } of wanted) checkFileSize(path, file.size);
    if (wanted.length > LIMITS.entries || bytes > LIMITS.unpackedBytes) {
      const limits = `${LIMITS.entries} files or ${megabytes(LIMITS.unpackedBytes)}`;
      throw new InputError(
        { file: wanted[0]?.path.split('/')[0] ?? '' },
        `That is more than the limit of ${limits}.`,
      );
    }
    const read = async ({ path, file }: ChosenFile): Promise<InputFile> => ({
      path: normalisePath(path),
      bytes: new Uint8Array(await file.arrayBuffer()),
    });
    if (wanted.length > 0) await openFiles(await Promise.all(wanted.map(read)));
    await useWaiting.getState()?.retry(false);
  } catch (error) {
    reportError(error);
  }
}

/** Opens packs, boards, case files and work files. A bad one is reported, and leaves what was open as it was. */
export async function openFiles(files: readonly InputFile[]): Promise<void> {
  const findings = findPacks(files);
  const { packs, symbolPacks, errors } = findings;
  const opened: LibraryPack[] = [];
  try {
    for (const [index, pack] of packs.entries()) {
      await showProgress(pack.name, index, packs.length);
      opened.push(...[takeInPack(pack) ?? []].flat());
    }
    const size = opened.flatMap((pack) => pack.files).reduce((sum, { bytes }) => sum + bytes.length, 0);
    if (size > JOURNAL_BYTES) await saveNow();
  } finally {
    useProgress.setState(null, true);
  }
  if (opened[0]) openVariant(opened[0]);
  // Loose files all count as one pack's, but a board or a case file among them is still wanted.
  const loose = packs.filter(({ folder }) => folder === '').flatMap((pack) => pack.files);
  const others = await openOthers([
    ...findings.others,
    ...loose.filter(({ path }) => /\.(game|json|txt)$/i.test(path)),
  ]);
  if (packs.length + others + errors.length === 0) {
    throw whyNoPack(listOf(files.slice(0, 3).map(({ path }) => baseName(path))), findings);
  }
  errors.forEach(reportError);
  if (symbolPacks.length > 0)
    notify('info', `Passed over ${listOf(symbolPacks)}: unit symbols, with no variant.`);
  const variants = opened.reduce((sum, pack) => sum + contentsOf(pack).variants.length, 0);
  if (variants > 1) {
    notify(
      'yes',
      `Opened ${counted(variants, 'variant')} from ${counted(opened.length, 'pack')}. Click the variant's name above to choose another.`,
    );
  }
}

/** Gives the number of files that were of a known kind. */
async function openOthers(files: readonly InputFile[]): Promise<number> {
  if (files.length === 0) return 0;
  const { isBoardFile } = await import('../../formats/hexes/readBoardFile.ts');
  let known = 0;
  for (const file of files) {
    try {
      if (isWorkFile(file)) {
        known++;
        await (await import('../saving/workFiles.ts')).openWorkFile(file);
      } else if (isBoardFile(file)) {
        known++;
        (await import('../hexes/openBoardFile.ts')).openBoardFile(file);
        showBoard('hexes');
      } else if (isCaseFile(file)) {
        known++;
        await (await import('../provinces/sandbox/openCaseFile.ts')).openCaseFile(file);
      }
    } catch (error) {
      reportError(error);
    }
  }
  return known;
}
