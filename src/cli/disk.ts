import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { checkFileSize, isLitter, type InputFile } from '../formats/files.ts';
import { InputError, messageOf } from '../formats/InputError.ts';
import { LIMITS, megabytes } from '../formats/limits.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EACCES: 'Permission to read it is denied.',
};

function located<Value>(file: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError({ file }, CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error));
  }
}

/** The path is kept as it was given, so that messages lead an editor to the file. */
export function readInputFile(path: string): InputFile {
  return located(path, () => {
    const stats = statSync(path);
    if (!stats.isFile())
      throw new InputError({ file: path }, `This is ${stats.isDirectory() ? 'a folder, ' : ''}not a file.`);
    checkFileSize(path, stats.size);
    return { path: path.replaceAll(sep, '/'), bytes: new Uint8Array(readFileSync(path)) };
  });
}

/** Whether a path, with its links followed, lies below a folder. */
export function isInside(folder: string, path: string): boolean {
  try {
    return realpathSync(path).startsWith(join(realpathSync(folder), sep));
  } catch {
    return false;
  }
}

/** Every file below a folder, without hidden ones and without links that lead out of it. */
export function readFolder(folder: string): InputFile[] {
  const files: InputFile[] = [];
  const pending = [folder];
  let bytes = 0;
  for (const current of pending) {
    const entries = located(current, () => readdirSync(current, { withFileTypes: true }));
    for (const entry of entries.toSorted((a, b) => a.name.localeCompare(b.name, 'en'))) {
      const path = join(current, entry.name);
      if (entry.name.startsWith('.') || entry.name === 'node_modules' || isLitter(entry.name)) continue;
      if (entry.isDirectory()) pending.push(path);
      else if (isInside(folder, path) && statSync(path).isFile()) {
        const file = readInputFile(path);
        files.push(file);
        bytes += file.bytes.length;
      }
      if (files.length + pending.length > LIMITS.entries || bytes > LIMITS.unpackedBytes) {
        const limits = `${LIMITS.entries} files or ${megabytes(LIMITS.unpackedBytes)}`;
        throw new InputError({ file: folder }, `The folder holds more than the limit of ${limits}.`);
      }
    }
  }
  return files;
}

/** Writes all of the files below a folder, or none if one of them is there already. Gives their paths. */
export function writeNewFiles(folder: string, given: readonly InputFile[]): string[] {
  const files = given.map(({ path, bytes }) => ({ path: join(folder, path), bytes }));
  const taken = files.find(({ path }) => existsSync(path));
  if (taken)
    throw new InputError(
      { file: taken.path },
      'This file is there already, so nothing was written. Choose another --out.',
    );
  try {
    for (const { path, bytes } of files) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, bytes, { flag: 'wx' });
    }
  } catch (error) {
    throw new InputError({ file: folder }, `The files could not be written here: ${messageOf(error)}`);
  }
  return files.map(({ path }) => path);
}
