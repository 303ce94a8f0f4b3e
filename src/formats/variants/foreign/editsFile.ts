import { baseName, folderOf, type InputFile } from '../../files.ts';
import type { PackFiles } from '../VariantFormat.ts';

/** Other sites' formats cannot hold every edit, so a pack keeps those made by forms in a file named after its main one. */
export const EDITS_ENDING = '.edits.json';

export function isEditsFile({ path }: InputFile): boolean {
  return path.endsWith(EDITS_ENDING);
}

/** The file that a pack is read from, if it has one with such a name. */
export function mainFileOf({ files }: Pick<PackFiles, 'files'>, name: RegExp): InputFile | undefined {
  const paths = new Set(files.map(({ path }) => path));
  const named = files.filter(({ path }) => name.test(baseName(path)));
  return files.some(({ path }) => /^variants\.xml$/i.test(baseName(path)))
    ? undefined
    : (named.find(({ path }) => paths.has(path + EDITS_ENDING)) ?? named[0]);
}

/** A pack of a main file, those that it needs, and its file of edits. */
export function packAround(
  name: string,
  main: InputFile,
  needed: readonly InputFile[],
  all: readonly InputFile[],
): PackFiles {
  const path = main.path + EDITS_ENDING;
  const edits = all.find((file) => file.path === path) ?? { path, bytes: new TextEncoder().encode('[]\n') };
  const files = [...new Set([main, ...needed, edits])];
  let folder = folderOf(path);
  while (!files.every((file) => file.path.startsWith(folder))) folder = folderOf(folder.slice(0, -1));
  return { name, folder, files };
}

export function outside(packs: readonly PackFiles[], files: readonly InputFile[]): InputFile[] {
  const taken = new Set(packs.flatMap((pack) => pack.files));
  return files.filter((file) => !taken.has(file));
}

/** Of the files with a name, the one nearest to another file. */
export function nearest(files: readonly InputFile[], name: string, to: InputFile): InputFile | undefined {
  const alike = files.filter(({ path }) => baseName(path).toLowerCase() === baseName(name).toLowerCase());
  return (
    alike.find(({ path }) => folderOf(path) === folderOf(to.path)) ??
    alike.find(({ path }) => path.startsWith(folderOf(to.path))) ??
    alike[0]
  );
}
