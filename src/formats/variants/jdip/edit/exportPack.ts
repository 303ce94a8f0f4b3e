import { zipSync } from 'fflate';
import { editFiles } from '../../../editFiles.ts';
import type { InputFile } from '../../../files.ts';
import type { PackFiles } from '../../VariantFormat.ts';
import { adjacenciesOf, type Pack } from '../readPack.ts';
import { declareUsedBorders } from './declarations.ts';
import { respellBorder, type ClassPrefix } from './respell.ts';

/** The pack as one of the two jDips wants it: borders spelt its way, and declared in the DTD. */
export function forJdip(pack: Pack, prefix: ClassPrefix): PackFiles {
  const edits = adjacenciesOf(pack).flatMap(({ file, borders }) => [
    ...declareUsedBorders(file),
    ...[...borders.values()].flatMap(({ element }) => respellBorder(file, element, prefix)),
  ]);
  return { name: pack.name, folder: pack.folder, files: editFiles(pack.files, edits) };
}

/** The files as they are, with variants.xml at the top and in lower case, where jDip looks for it. */
export function zipPack({ folder, files }: PackFiles): Uint8Array<ArrayBuffer> {
  const entry = ({ path, bytes }: InputFile): [string, Uint8Array] => [
    path.slice(folder.length).replace(/^variants\.xml$/i, 'variants.xml'),
    bytes,
  ];
  return new Uint8Array(zipSync(Object.fromEntries(files.map(entry))));
}
