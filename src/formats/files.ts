import { InputError } from './InputError.ts';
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

export function checkFileSize(file: string, size: number, limit: number = LIMITS.fileBytes): void {
  if (size > limit)
    throw new InputError({ file }, `The file is ${megabytes(size)}; the limit is ${megabytes(limit)}.`);
}

/** Finds the file that another one names, forgiving letter case and a wrong folder. */
export function findFile(files: readonly InputFile[], reference: string): InputFile | undefined {
  const exact = normalisePath(reference);
  const fold = (path: string): string => path.normalize().toLowerCase();
  // A zip does not say which code page its names are in, so their other letters may come out wrong.
  const outline = (path: string): string => fold(baseName(path)).replace(/\P{ASCII}+/gu, '?');
  const alike = (): InputFile[] => files.filter(({ path }) => outline(path) === outline(exact));
  const wanted = [fold(exact), fold(exact.replaceAll('%20', ' '))];
  return (
    files.find(({ path }) => path === exact) ??
    files.find(({ path }) => wanted.includes(fold(path))) ??
    files.find(({ path }) => wanted.map(baseName).includes(fold(baseName(path)))) ??
    (alike().length === 1 ? alike()[0] : undefined)
  );
}

export function textFile(path: string, text: string): InputFile {
  return { path, bytes: new TextEncoder().encode(text) };
}
