import { readCaseFile } from '../../../formats/cases/readCaseFile.ts';
import type { InputFile } from '../../../formats/files.ts';
import { showBoard } from '../../shell/route.ts';
import { loadBundledPacks } from '../library.ts';
import { choose } from '../store.ts';
import { useCases } from './store.ts';

/** Lists a case file in the Play tab, in place of an earlier copy of it. Throws an `InputError` if it holds no case. */
export async function openCaseFile(input: InputFile): Promise<void> {
  const file = readCaseFile(input);
  await loadBundledPacks();
  useCases.setState(({ files, viewed }) => ({
    files: [...files.filter(({ path }) => path !== file.path), file],
    viewed: viewed?.text.file === file.path ? null : viewed,
  }));
  choose({ tab: 'play' });
  showBoard('provinces');
}
