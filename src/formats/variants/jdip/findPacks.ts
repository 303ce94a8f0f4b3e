import { baseName, folderOf, type InputFile } from '../../files.ts';
import { unpack } from '../../zip.ts';
import type { SortedFiles } from '../VariantFormat.ts';

/** Sorts files, folders and zips into jDip packs. */
export function findPacks(given: readonly InputFile[]): SortedFiles {
  const { files, errors } = unpack(given);
  return { ...packsAmong(files), errors };
}

/** A pack is a variants.xml with all that lies beside and below it. */
export function packsAmong(files: readonly InputFile[]): Omit<SortedFiles, 'errors'> {
  const foldersWith = (name: string): string[] =>
    files.filter(({ path }) => baseName(path).toLowerCase() === name).map(({ path }) => folderOf(path));
  const packFolders = new Set(foldersWith('variants.xml'));
  const members = new Map<string, InputFile[]>(
    [...packFolders, ...foldersWith('symbols.xml')].map((folder) => [folder, []]),
  );
  const others: InputFile[] = [];
  for (const file of files) {
    let folder = folderOf(file.path);
    while (folder !== '' && !members.has(folder)) folder = folderOf(folder.slice(0, -1));
    (members.get(folder) ?? others).push(file);
  }
  const all = [...members].map(([folder, inside]) => ({ name: packName(folder), folder, files: inside }));
  return {
    packs: all.filter(({ folder }) => packFolders.has(folder)),
    symbolPacks: all.filter(({ folder }) => !packFolders.has(folder)).map(({ name }) => name),
    others,
  };
}

function packName(folder: string): string {
  const steps = folder.split('/').filter(Boolean);
  const zip = steps.findLast((step) => /\.(zip|jar)$/i.test(step));
  return zip?.slice(0, -4) ?? steps.at(-1) ?? 'Loose files';
}
