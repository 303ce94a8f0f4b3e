import { baseName, folderOf, type InputFile, isLitter } from '../files.ts';
import { InputError } from '../InputError.ts';
import { LIMITS, megabytes } from '../limits.ts';
import { isZip, unzip } from '../zip.ts';

/** A pack's files, not yet read. */
export interface PackFiles {
  readonly name: string;
  /** What every file's path begins with: `loeb9.zip/`. It is empty for loose files. */
  readonly folder: string;
  readonly files: readonly InputFile[];
}

export interface Findings {
  readonly packs: PackFiles[];
  /** The names of packs of unit symbols, which hold no variant. */
  readonly symbolPacks: string[];
  /** Files that belong to no pack. */
  readonly others: InputFile[];
  /** Zips that could not be opened. */
  readonly errors: InputError[];
}

/** A zip of zips is opened, but no deeper. */
const DEEPEST_ZIP = 2;

/** Sorts files, folders and zips into packs: a pack is a variants.xml with all that lies beside and below it. */
export function findPacks(given: readonly InputFile[]): Findings {
  const errors: InputError[] = [];
  const files = given.flatMap((file) => {
    try {
      return isLitter(file.path) ? [] : expand(file, 0, { bytes: 0, entries: 0 });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(error);
      return [];
    }
  });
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
    errors,
  };
}

function expand(file: InputFile, depth: number, total: { bytes: number; entries: number }): InputFile[] {
  if (!isZip(file)) return [file];
  const place = { file: file.path };
  if (depth >= DEEPEST_ZIP)
    throw new InputError(place, `Zips are nested more than ${DEEPEST_ZIP} deep, which is the limit.`);
  return unzip(file).flatMap(({ path, bytes }) => {
    total.bytes += bytes.length;
    if (total.bytes > LIMITS.unpackedBytes || ++total.entries > LIMITS.entries) {
      const limits = `${megabytes(LIMITS.unpackedBytes)} or ${LIMITS.entries} entries`;
      throw new InputError(place, `The zips unpack past the limit of ${limits}.`);
    }
    return expand({ path: `${file.path}/${path}`, bytes }, depth + 1, total);
  });
}

function packName(folder: string): string {
  const steps = folder.split('/').filter(Boolean);
  const zip = steps.findLast((step) => /\.(zip|jar)$/i.test(step));
  return zip?.slice(0, -4) ?? steps.at(-1) ?? 'Loose files';
}

/** What to tell someone whose files held no pack. */
export function whyNoPack(name: string, { errors: [error], symbolPacks }: Findings): InputError {
  const reason =
    symbolPacks.length > 0
      ? 'This is a pack of unit symbols, which holds no variant.'
      : 'This is neither a hex board nor a jDip pack. A pack needs its variants.xml, with the adjacency file and map that it names.';
  return error ?? new InputError({ file: name }, reason);
}
