import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join, normalize, resolve } from 'node:path';
import { squash } from '../core/closest.ts';
import { createHexEngine, plainRules } from '../core/hexes/scenario.ts';
import { provinceEngine } from '../core/provinces/rules/ruleSets.ts';
import type { InputFile } from '../formats/files.ts';
import { BUNDLED_BOARDS } from '../formats/hexes/bundledBoards.ts';
import { isBoardFile } from '../formats/hexes/isBoardFile.ts';
import { InputError } from '../formats/InputError.ts';
import { BUNDLED_PACKS } from '../formats/variants/bundledPacks.ts';
import { findVariant } from '../formats/variants/chooseVariant.ts';
import { EDITS_ENDING } from '../formats/variants/foreign/editsFile.ts';
import { openPack } from '../formats/variants/formats.ts';
import { sortFiles, wantedBeside, whyNoPack } from '../formats/variants/sortFiles.ts';
import type { OpenPack, PackFiles, SortedFiles } from '../formats/variants/VariantFormat.ts';
import { ruleSetsIn, type Flags } from './command.ts';
import { readFolder, readInputFile } from './disk.ts';
import { BUNDLE_FOLDER } from './paths.ts';

export interface BoardSource {
  readonly kind: 'board';
  readonly file: InputFile;
  /** Its name, if it is a bundled board. */
  readonly bundled: string | null;
}

/** Packs that are found but not yet read. There is at least one. */
export interface PackSource extends SortedFiles {
  readonly kind: 'packs';
  readonly files: readonly InputFile[];
  /** Its name, if it is a bundled variant. */
  readonly bundled: string | null;
}

export type Source = BoardSource | PackSource;

let bundled: (PackFiles & OpenPack)[] | undefined;

export function bundledPacks(): (PackFiles & OpenPack)[] {
  return (bundled ??= BUNDLED_PACKS.flatMap(
    ({ folder }) => sortFiles(readFolder(join(BUNDLE_FOLDER, folder))).packs,
  ).map((pack) => ({ ...pack, ...openPack(pack) })));
}

function bundledSource(name: string): Source | undefined {
  const board = BUNDLED_BOARDS.find((candidate) => squash(candidate.name) === squash(name));
  if (board)
    return { kind: 'board', file: readInputFile(join(BUNDLE_FOLDER, board.path)), bundled: board.name };
  for (const pack of bundledPacks()) {
    const variant = findVariant(pack.variants, name)?.variant;
    if (variant) return { kind: 'packs', ...sortFiles(pack.files), files: pack.files, bundled: variant.name };
  }
  return undefined;
}

export function isSource(name: string): boolean {
  return existsSync(name) || bundledSource(name) !== undefined;
}

/** A path, or else a bundled name. One of a pack's XML or PHP files stands for its folder. */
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
  return packSource(
    name,
    /\.(xml|php)$/i.test(name) && standsForFolder(name) ? readFolder(dirname(name)) : [file],
  );
}

function standsForFolder(path: string): boolean {
  const files = readdirSync(dirname(path)).map((name) => ({ path: name, bytes: new Uint8Array() }));
  return sortFiles(files).packs.some((pack) => pack.files.some((file) => /\.(xml|php)$/i.test(file.path)));
}

/** The files and folders that lie beside these, and that they build on. */
function readBeside(given: readonly InputFile[]): InputFile[] {
  const known = new Set(given.map(({ path }) => resolve(path)));
  const isNew = (path: string): boolean => {
    if (known.has(resolve(path))) return false;
    known.add(resolve(path));
    return true;
  };
  const read = (path: string): InputFile[] =>
    statSync(path).isDirectory()
      ? readFolder(path).filter((file) => isNew(file.path))
      : [readInputFile(path)];
  const added: InputFile[] = [];
  let last = given;
  while (last.length > 0) {
    last = [...wantedBeside(last), ...last.map(({ path }) => path + EDITS_ENDING)]
      .map((path) => normalize(path))
      .filter((path) => isNew(path) && existsSync(path))
      .flatMap(read);
    added.push(...last);
  }
  return added;
}

function packSource(name: string, given: readonly InputFile[]): PackSource {
  const beside = new Set(readBeside(given));
  const files = [...given, ...beside];
  const found = sortFiles(files);
  const sorted = { ...found, packs: found.packs.filter(({ files: [main] }) => !main || !beside.has(main)) };
  if (sorted.packs.length === 0) throw whyNoPack(name, sorted);
  return { kind: 'packs', ...sorted, files, bundled: null };
}

/** Throws if --rules names a set that this kind of source does not have. */
export function checkRuleSets({ kind }: Pick<Source, 'kind'>, flags: Flags): void {
  if (kind === 'board') createHexEngine(plainRules(ruleSetsIn(flags)));
  else provinceEngine(ruleSetsIn(flags));
}
