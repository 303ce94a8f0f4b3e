import { type InputFile, baseName, folderOf } from '../../files.ts';
import { nearest, packAround, outside } from '../foreign/editsFile.ts';
import type { PackFinder, Wants } from '../VariantFormat.ts';

export const DVAR_FILE = /\.dvar(\.json)?$/i;

export function stemOf({ path }: InputFile): string {
  return baseName(path).replace(DVAR_FILE, '');
}

/** The drawing with its name, or else the only one beside it. */
export function drawingFor(dvar: InputFile, files: readonly InputFile[]): InputFile | undefined {
  const beside = files.filter(({ path }) => folderOf(path) === folderOf(dvar.path));
  const drawings = beside.filter(({ path }) => /\.d?svg$/i.test(path));
  const alone = drawings.length === 1 && beside.filter(({ path }) => DVAR_FILE.test(path)).length === 1;
  return nearest(files, `${stemOf(dvar)}.d.svg`, dvar) ?? (alone ? drawings[0] : undefined);
}

export const dvarsAmong: PackFinder = (files) => {
  const packs = files
    .filter(({ path }) => DVAR_FILE.test(path))
    .map((dvar) => packAround(stemOf(dvar), dvar, [drawingFor(dvar, files) ?? dvar], files));
  return { packs, others: outside(packs, files) };
};

export const wantedByDvars: Wants = (files) =>
  files.flatMap(({ path }) => (DVAR_FILE.test(path) ? path.replace(DVAR_FILE, '.d.svg') : []));
