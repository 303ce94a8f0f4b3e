import type { InputFile } from '../files.ts';
import { InputError } from '../InputError.ts';
import { unpack } from '../zip.ts';
import { dvarsAmong, wantedByDvars } from './diplicity/findDvars.ts';
import { mapsAmong, wantedByMaps } from './dpjudge/findMaps.ts';
import { packsAmong } from './jdip/findPacks.ts';
import { variantFilesAmong } from './rulescope/findVariantFiles.ts';
import type { PackFinder, SortedFiles, Wants } from './VariantFormat.ts';
import { foldersAmong, wantedByFolders } from './vdiplomacy/findFolders.ts';

/** Each format's finder; an earlier one has the first pick. They stand apart from the readers, which a page fetches only for a pack that needs them. */
const FINDERS: readonly PackFinder[] = [variantFilesAmong, packsAmong, foldersAmong, dvarsAmong, mapsAmong];

/** The paths of the files and folders that these build on. */
export const wantedBeside: Wants = (files) =>
  [wantedByFolders, wantedByDvars, wantedByMaps].flatMap((wants) => wants(files));

/** Sorts files, folders and zips into packs. */
export function sortFiles(given: readonly InputFile[]): SortedFiles {
  const { files, errors } = unpack(given);
  return FINDERS.reduce<SortedFiles>(
    (sorted, find) => {
      const { packs, others, symbolPacks = [] } = find(sorted.others);
      return {
        packs: [...sorted.packs, ...packs],
        symbolPacks: [...sorted.symbolPacks, ...symbolPacks],
        others,
        errors,
      };
    },
    { packs: [], symbolPacks: [], others: files, errors },
  );
}

/** What to tell someone whose files held no pack. */
export function whyNoPack(name: string, { errors: [error], symbolPacks }: SortedFiles): InputError {
  const reason =
    symbolPacks.length > 0
      ? 'This is a pack of unit symbols, which holds no variant.'
      : 'This is neither a hex board nor a variant, and holds no orders of a game. A jDip pack needs its variants.xml, a webDiplomacy folder its variant.php, a Diplicity variant its .dvar, and a DPjudge variant its .map.';
  return error ?? new InputError({ file: name }, reason);
}
