import { zipSync } from 'fflate';
import { listOf } from '../../../../core/words.ts';
import { editFiles } from '../../../editFiles.ts';
import { type InputFile, findFile } from '../../../files.ts';
import type { Problem, FixableProblem } from '../../../problem.ts';
import { type TextEdit, compatible } from '../../../textEdits.ts';
import { descendants } from '../../../xml/svg.ts';
import { wellFormednessOf } from '../../../xml/wellFormed.ts';
import { attribute, childrenNamed } from '../../../xml/xml.ts';
import type { PackFiles } from '../../VariantFormat.ts';
import { adjacencyObstacles, cutOffImpassables } from '../program/adjacencyObstacles.ts';
import { withGraphMaps } from '../program/graphMap.ts';
import { indexObstacles, NOT_IN_URI } from '../program/indexObstacles.ts';
import { shippedZipOf, isShippedName } from '../program/installed.ts';
import { mapsInUse, isMadeForJdip, mapObstacles, dressMap } from '../program/mapObstacles.ts';
import { type Obstacle, Obstacles } from '../program/Obstacles.ts';
import { adjacenciesOf, type Pack, readPack } from '../readPack.ts';
import { variantName, aliasesOf } from '../readVariant.ts';
import { declareUsedBorders } from './declarations.ts';
import { completeOrderClasses, respellBorder, type ClassPrefix } from './respell.ts';
import { setAttribute } from './xmlEdits.ts';

export interface JdipExport extends PackFiles {
  /** Without ".zip". jDip passes over any other ending. */
  readonly zipName: string;
  /** It has the name of the zip that jDip ships with these variants, and is to take its place. */
  readonly replaces: boolean;
  /** A sentence for each thing that was changed for jDip. */
  readonly changes: readonly string[];
  /** What jDip still cannot work with. */
  readonly obstacles: readonly Problem[];
}

/** One fix can bring the next obstacle to light. */
const MOST_PASSES = 8;

/** The pack's XML files and drawings that are not well formed. */
export function malformedIn(pack: Pack): FixableProblem[] {
  const used = new Set([
    pack.index.path,
    ...pack.variants.flatMap(({ adjacency }) => adjacency.file.path),
    ...pack.variants.flatMap(({ maps }) => maps.map(({ file }) => file.path)),
  ]);
  return pack.files.filter(({ path }) => used.has(path)).flatMap(wellFormednessOf);
}

/** What jDip cannot work with in the pack's rules, and in those of its maps that were made for it. */
export function obstaclesIn(pack: Pack): Obstacle[] {
  return [
    ...indexObstacles(pack),
    ...adjacenciesOf(pack).flatMap(adjacencyObstacles),
    ...mapsInUse(pack).filter(isMadeForJdip).flatMap(mapObstacles),
  ];
}

/** A pack on its way to jDip, and what has been done to it. */
class Fitting {
  pack: Pack;
  readonly changes = new Set<string>();

  constructor(pack: Pack) {
    this.pack = pack;
  }

  replace(files: readonly InputFile[], change?: string): void {
    if (files.length === this.pack.files.length && files.every((file, at) => file === this.pack.files[at]))
      return;
    this.pack = readPack({ ...this.pack, files });
    if (change) this.changes.add(change);
  }

  edit(edits: readonly TextEdit[], change?: string): void {
    this.replace(editFiles(this.pack.files, edits), change);
  }

  /** Makes each problem's first fix, until none is left that has one. */
  mend(find: (pack: Pack) => FixableProblem[], describe: (problem: Problem) => string): void {
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const problems = find(this.pack).filter(({ fixes }) => fixes?.length);
      if (problems.length === 0) return;
      for (const problem of problems) this.changes.add(describe(problem));
      this.edit(compatible(problems.flatMap(({ fixes }) => fixes?.[0]?.edits ?? [])));
    }
  }
}

/**
 * The pack as one of the two jDips needs it, to load it, draw it and play it.
 * One of jDip's own packs takes the place of the original, unless it is to stand `beside` it.
 */
export function forJdip(pack: Pack, prefix: ClassPrefix, { beside = false } = {}): JdipExport {
  const fitting = new Fitting(pack);
  const short = (path: string): string => path.slice(pack.folder.length);
  const mended = ({ file, message }: Problem): string =>
    `In ${short(file)}, mended: ${message.replace(/^(This is not well[^.]*\.|jDip[^:]*:|For jDip,) /, '')}`;
  fitting.mend(malformedIn, mended);
  const shipped = !beside && mapsInUse(fitting.pack).some(isMadeForJdip) ? shippedZipOf(pack, prefix) : null;
  renameFiles(fitting);
  fitting.mend((now) => [...indexObstacles(now), ...adjacenciesOf(now).flatMap(adjacencyObstacles)], mended);
  for (const { file, borders } of adjacenciesOf(fitting.pack)) {
    const edits = [...borders.values()].flatMap(({ element }) => respellBorder(file, element, prefix));
    fitting.edit(
      edits,
      `In ${short(file.path)}, the borders are spelt as this jDip needs them, as in ${prefix}Move.`,
    );
  }
  for (const { file, borders } of adjacenciesOf(fitting.pack)) {
    fitting.edit(
      [...borders.values()].flatMap(({ element }) => completeOrderClasses(file, element, prefix)),
      `In ${short(file.path)}, orderTypes also names the classes of jDip’s window, such as GUIMove. Without them a border stops no order there.`,
    );
  }
  fitting.edit(adjacenciesOf(fitting.pack).flatMap(({ file }) => declareUsedBorders(file)));
  if (prefix === 'dip.order.') {
    const change = 'The original jDip knows no impassable provinces, so their links are taken away.';
    fitting.edit(adjacenciesOf(fitting.pack).flatMap(cutOffImpassables), change);
  }
  fitting.replace(withGraphMaps(fitting.pack), 'A variant without a map gets a graph of its adjacencies.');
  fitMaps(fitting, prefix);
  const renamed = !shipped && renameVariants(fitting);
  const { name, folder, files } = fitting.pack;
  const stem = (folder === '' ? (pack.variants[0]?.variant.name ?? name) : name).replace(
    /\s*Variants?$/i,
    '',
  );
  return {
    name,
    folder,
    files,
    zipName: shipped ?? `${stem}${renamed ? 'Rulescope' : ''}Variants`.replace(/[^\p{L}\p{N}_-]+/gu, '_'),
    replaces: shipped !== null,
    changes: [...fitting.changes],
    obstacles: [...malformedIn(fitting.pack), ...obstaclesIn(fitting.pack)].filter(
      ({ severity }) => severity !== 'note',
    ),
  };
}

function renameFiles(fitting: Fitting): void {
  const { index, folder, files } = fitting.pack;
  const paths = new Map<InputFile, string>();
  const edits = descendants(index.root).flatMap((element) =>
    ['URI', 'thumbURI', 'adjacencyURI'].flatMap((name) => {
      const file = findFile(files, folder + (attribute(element, name) || '\0'));
      const path = file?.path.slice(folder.length) ?? '';
      if (!file || path.search(NOT_IN_URI) < 0) return [];
      let plain = path.replace(NOT_IN_URI, '_');
      while (files.some((other) => other.path === folder + plain)) plain = plain.replace(/[^/]*$/, '_$&');
      paths.set(file, folder + plain);
      fitting.changes.add(`"${path}" is renamed "${plain}", since jDip could not find it.`);
      return setAttribute(index, element, name, plain);
    }),
  );
  fitting.replace(
    editFiles(files, edits).map((file) =>
      paths.has(file) ? { ...file, path: paths.get(file) ?? '' } : file,
    ),
  );
}

/** A map that jDip can draw already is left alone. */
function fitMaps(fitting: Fitting, prefix: ClassPrefix): void {
  const stops = ({ severity }: Problem): boolean => severity !== 'note' || prefix === 'dip.order.';
  const unfit = mapsInUse(fitting.pack).filter((use) => mapObstacles(use).some(stops));
  const madeForJdip = new Map(unfit.map((use) => [use.input.path, isMadeForJdip(use)]));
  const { folder } = fitting.pack;
  fitting.mend(
    (pack) =>
      mapsInUse(pack)
        .filter(({ input }) => madeForJdip.has(input.path))
        .flatMap(mapObstacles),
    ({ file }) => `${file.slice(folder.length)} gets what jDip draws units, orders and owners with.`,
  );
  const { index, files } = fitting.pack;
  const list = new Obstacles(index);
  const styles = childrenNamed(index.root, 'MAP_DEFINITION').flatMap((definition) => {
    const path = findFile(files, folder + (attribute(definition, 'URI') ?? ''))?.path ?? '';
    const unstyled = madeForJdip.get(path) === false && !attribute(definition, 'preferredUnitStyle');
    return unstyled ? list.writing(definition, 'preferredUnitStyle', 'Simple').edits : [];
  });
  const dressed = mapsInUse(fitting.pack).flatMap((use) => {
    const made = madeForJdip.get(use.input.path);
    return made === undefined ? [] : dressMap(use, made);
  });
  fitting.edit(compatible([...styles, ...dressed]));
}

/** Whether any variant had a name or an alias that jDip has too. */
function renameVariants(fitting: Fitting): boolean {
  const { index } = fitting.pack;
  const variants = childrenNamed(index.root, 'VARIANT');
  const taken = variants.filter((variant) => isShippedName(variantName(variant)));
  const aliased = variants.filter((variant) => aliasesOf(variant).some(isShippedName));
  fitting.edit(
    taken.flatMap((variant) => setAttribute(index, variant, 'name', `${variantName(variant)} (Rulescope)`)),
    `jDip has its own ${listOf([...new Set(taken.map(variantName))])}, so "(Rulescope)" is added to the name here.`,
  );
  const { index: renamed } = fitting.pack;
  fitting.edit(
    childrenNamed(renamed.root, 'VARIANT').flatMap((variant) => {
      const free = aliasesOf(variant).filter((alias) => !isShippedName(alias));
      return free.length < aliasesOf(variant).length
        ? setAttribute(renamed, variant, 'aliases', free.join(', '))
        : [];
    }),
    'Aliases that jDip already uses are left out.',
  );
  return taken.length + aliased.length > 0;
}

/** The files as they are, with variants.xml at the top and in lower case, where jDip looks for it. */
export function zipPack({ folder, files }: PackFiles): Uint8Array<ArrayBuffer> {
  const entry = ({ path, bytes }: InputFile): [string, Uint8Array] => [
    path.slice(folder.length).replace(/^variants\.xml$/i, 'variants.xml'),
    bytes,
  ];
  return new Uint8Array(zipSync(Object.fromEntries(files.map(entry))));
}
