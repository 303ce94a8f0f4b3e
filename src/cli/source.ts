import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { squash } from '../formats/closest.ts';
import type { InputFile } from '../formats/files.ts';
import { BUNDLED_BOARDS } from '../formats/hexes/bundledBoards.ts';
import { isBoardFile } from '../formats/hexes/readBoardFile.ts';
import { InputError } from '../formats/InputError.ts';
import { BUNDLED_PACKS } from '../formats/jdip/bundledPacks.ts';
import { type Findings, findPacks, whyNoPack } from '../formats/jdip/findPacks.ts';
import { findVariant, type Pack, readPack } from '../formats/jdip/readPack.ts';
import { readFolder, readInputFile } from './disk.ts';
import { BUNDLE_FOLDER } from './paths.ts';

export interface BoardSource {
  readonly kind: 'board';
  readonly file: InputFile;
  /** Its name, if it is a bundled board. */
  readonly bundled: string | null;
}

/** Packs that are found but not yet read. There is at least one. */
export interface PackSource extends Findings {
  readonly kind: 'packs';
  readonly files: readonly InputFile[];
  /** Its name, if it is a bundled variant. */
  readonly bundled: string | null;
}

export type Source = BoardSource | PackSource;

let bundled: Pack[] | undefined;

export function bundledPacks(): Pack[] {
  return (bundled ??= BUNDLED_PACKS.flatMap(
    ({ folder }) => findPacks(readFolder(join(BUNDLE_FOLDER, folder))).packs,
  ).map(readPack));
}

function bundledSource(name: string): Source | undefined {
  const board = BUNDLED_BOARDS.find((candidate) => squash(candidate.name) === squash(name));
  if (board)
    return { kind: 'board', file: readInputFile(join(BUNDLE_FOLDER, board.path)), bundled: board.name };
  for (const pack of bundledPacks()) {
    const variant = findVariant(pack.variants, name)?.variant;
    if (variant) return { kind: 'packs', ...findPacks(pack.files), files: pack.files, bundled: variant.name };
  }
  return undefined;
}

export function isSource(name: string): boolean {
  return existsSync(name) || bundledSource(name) !== undefined;
}

/** A path, or else a bundled name. One of a pack's XML files stands for its folder. */
export function loadSource(name: string): Source {
  if (!existsSync(name)) {
    const source = /[\\/]/.test(name) ? undefined : bundledSource(name);
    if (source) return source;
    const variants = bundledPacks().flatMap((pack) => pack.variants.map(({ variant }) => variant.name));
    const names = [...variants, ...BUNDLED_BOARDS.map((board) => board.name)].join(', ');
    throw new InputError({ file: name }, `There is no such file or folder. The bundled names are: ${names}.`);
  }
  if (statSync(name).isDirectory()) return packSource(name, readFolder(name));
  const file = readInputFile(name);
  if (isBoardFile(file)) return { kind: 'board', file, bundled: null };
  const inPack =
    /(^|\/)variants\.xml$/i.test(file.path) ||
    (/\.xml$/i.test(name) && existsSync(join(dirname(name), 'variants.xml')));
  return packSource(name, inPack ? readFolder(dirname(name)) : [file]);
}

function packSource(name: string, files: readonly InputFile[]): PackSource {
  const findings = findPacks(files);
  if (findings.packs.length === 0) throw whyNoPack(name, findings);
  return { kind: 'packs', ...findings, files, bundled: null };
}
