import { unzipSync } from 'fflate';
import { InputError, messageOf } from './InputError.ts';
import { LIMITS, megabytes } from './limits.ts';

/** A file that a user brought. The path uses forward slashes. */
export interface InputFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** With its closing slash; empty at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** Forward slashes, and no `.`, `..` or empty steps. */
export function normalisePath(path: string): string {
  const steps: string[] = [];
  for (const step of path.split(/[\\/]/)) {
    if (step === '..') steps.pop();
    else if (step !== '' && step !== '.') steps.push(step);
  }
  return steps.join('/');
}

/** What operating systems and version control leave in folders and zips. */
export function isLitter(path: string): boolean {
  return /(^|\/)(__MACOSX|\.git|\.svn|\.DS_Store|Thumbs\.db|desktop\.ini|\._[^/]*)(\/|$)/i.test(path);
}

export function isZip({ path, bytes }: InputFile): boolean {
  return /\.(zip|jar)$/i.test(path) || (bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9);
}

export function checkFileSize(file: string, size: number): void {
  if (size <= LIMITS.fileBytes) return;
  throw new InputError(
    { file },
    `The file is ${megabytes(size)}; the limit is ${megabytes(LIMITS.fileBytes)}.`,
  );
}

/** Finds the file that another one names, forgiving letter case and a wrong folder. */
export function findFile(files: readonly InputFile[], reference: string): InputFile | undefined {
  const exact = normalisePath(reference);
  const fold = (path: string): string => path.normalize().toLowerCase();
  const wanted = [fold(exact), fold(exact.replaceAll('%20', ' '))];
  return (
    files.find(({ path }) => path === exact) ??
    files.find(({ path }) => wanted.includes(fold(path))) ??
    files.find(({ path }) => wanted.map(baseName).includes(fold(baseName(path))))
  );
}

/** A zip's files, by their paths within it. Sizes are checked before anything is unpacked. */
export function unzip({ path: file, bytes }: InputFile): InputFile[] {
  checkFileSize(file, bytes.length);
  const wanted = (name: string): boolean => !/[\\/]$/.test(name) && !isLitter(normalisePath(name));
  let entries = 0;
  let total = 0;
  try {
    unzipSync(bytes, {
      filter: ({ name, size, originalSize }) => {
        if (++entries > LIMITS.entries) {
          throw new InputError(
            { file },
            `The zip holds more than ${LIMITS.entries} entries, which is the limit.`,
          );
        }
        checkFileSize(`${file}/${name}`, originalSize);
        total += Math.max(size, originalSize);
        if (total > LIMITS.unpackedBytes) {
          throw new InputError(
            { file },
            `The zip unpacks past the limit of ${megabytes(LIMITS.unpackedBytes)}.`,
          );
        }
        return false;
      },
    });
    const unpacked = unzipSync(bytes, { filter: ({ name }) => wanted(name) });
    return Object.entries(unpacked).map(([name, content]) => ({ path: normalisePath(name), bytes: content }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      { file },
      `This is not a readable zip (${messageOf(error)}). It may be cut short or encrypted.`,
    );
  }
}
