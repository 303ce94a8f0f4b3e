import { checkFileSize, isLitter, normalisePath, type InputFile } from '../../formats/files.ts';
import { InputError } from '../../formats/InputError.ts';
import { LIMITS, megabytes } from '../../formats/limits.ts';
import { reportError } from '../ui/notices.ts';
import { useRoute } from '../work/route.ts';
import type { Shell } from './shell.ts';

/** A file from the user's disk, with its path in the folder that was chosen. */
export interface ChosenFile {
  readonly path: string;
  readonly file: File;
}

async function readChosen(chosen: readonly ChosenFile[]): Promise<InputFile[]> {
  const wanted = chosen.filter(({ path }) => !isLitter(path));
  // Only its content tells whether a large JSON file is a work file. Its reader has the last word.
  for (const { path, file } of wanted)
    checkFileSize(path, file.size, /\.json$/i.test(path) ? LIMITS.workFileBytes : LIMITS.fileBytes);
  const bytes = wanted.reduce((sum, { file }) => sum + Math.min(file.size, LIMITS.fileBytes), 0);
  if (wanted.length > LIMITS.entries || bytes > LIMITS.unpackedBytes) {
    const limits = `${LIMITS.entries} files or ${megabytes(LIMITS.unpackedBytes)}`;
    throw new InputError(
      { file: wanted[0]?.path.split('/')[0] ?? '' },
      `That is more than the limit of ${limits}.`,
    );
  }
  return Promise.all(
    wanted.map(async ({ path, file }) => ({
      path: normalisePath(path),
      bytes: new Uint8Array(await file.arrayBuffer()),
    })),
  );
}

/** Most visitors open nothing, so the readers are fetched only now, while the files are read. Opening none fetches the board's own. */
export function openChosen(shell: Shell, chosen: readonly ChosenFile[]): void {
  const ready = shell
    .boards(useRoute.getState().board)
    .then((board) => board.open({ packs: [], others: [] }));
  Promise.all([readChosen(chosen), import('./opening.ts'), ready])
    .then(([files, { openChosenFiles }]) => openChosenFiles(shell, files))
    .catch(reportError);
}
