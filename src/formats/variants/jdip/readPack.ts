import type { Variant } from '../../../core/provinces/variant.ts';
import { findFile, type InputFile } from '../../files.ts';
import { InputError } from '../../InputError.ts';
import { attribute, childrenNamed, type XmlElement } from '../../xml/xml.ts';
import type { PackFiles } from '../VariantFormat.ts';
import { readAdjacency, type Adjacency } from './readAdjacency.ts';
import { readVariant, variantName } from './readVariant.ts';
import { isTrue, ProblemLog, readXmlFile, type ReadingProblem, type XmlFile } from './XmlFile.ts';

/** A drawing that a variant can be shown on. */
export interface PackMap {
  readonly id: string;
  readonly title: string;
  readonly file: InputFile;
  readonly thumbnail: InputFile | null;
}

export interface PackVariant {
  readonly variant: Variant;
  /** The default one first. Empty if the pack holds none. */
  readonly maps: readonly PackMap[];
  /** What reading it and its adjacency file had to work around. */
  readonly problems: readonly ReadingProblem[];
  readonly element: XmlElement;
  readonly adjacency: Adjacency;
}

export interface Pack extends PackFiles {
  /** variants.xml. */
  readonly index: XmlFile;
  readonly variants: readonly PackVariant[];
  /** The variants that could not be read at all. */
  readonly broken: readonly { readonly name: string; readonly error: InputError }[];
}

/** Throws only if variants.xml cannot be read: one broken variant does not stop the others. */
export function readPack(source: PackFiles): Pack {
  const indexFile = findFile(source.files, `${source.folder}variants.xml`);
  if (!indexFile)
    throw new InputError({ file: source.folder || source.name }, 'This pack has no variants.xml.');
  const index = readXmlFile(indexFile, 'VARIANTS');
  const elements = childrenNamed(index.root, 'VARIANT');
  if (elements.length === 0)
    throw new InputError({ file: index.path, line: index.root.line }, 'This file defines no VARIANT.');
  const variants: PackVariant[] = [];
  const broken: { name: string; error: InputError }[] = [];
  for (const element of elements) {
    try {
      variants.push(readPackVariant(source, index, element));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      broken.push({ name: variantName(element), error });
    }
  }
  return {
    name: source.name,
    folder: source.folder,
    files: source.files,
    index,
    variants: newestFirst(variants),
    broken,
  };
}

/** Of several versions of a variant, the name means the newest, as in jDip. The others follow, named by their version. */
function newestFirst(entries: readonly PackVariant[]): PackVariant[] {
  const versionOf = ({ element }: PackVariant): string => attribute(element, 'version') ?? '';
  const newest = new Map<string, number>();
  for (const entry of entries) {
    const name = entry.variant.name.toLowerCase();
    newest.set(name, Math.max(newest.get(name) ?? 0, parseFloat(versionOf(entry)) || 0));
  }
  const isOlder = (entry: PackVariant): boolean =>
    parseFloat(versionOf(entry)) < (newest.get(entry.variant.name.toLowerCase()) ?? 0);
  const older = entries.filter(isOlder).map((entry) => ({
    ...entry,
    variant: { ...entry.variant, name: `${entry.variant.name} (version ${versionOf(entry)})`, aliases: [] },
  }));
  return [...entries.filter((entry) => !isOlder(entry)), ...older];
}

function readPackVariant(source: PackFiles, index: XmlFile, element: XmlElement): PackVariant {
  const [mapElement = element] = childrenNamed(element, 'MAP');
  const place = { file: index.path, line: mapElement.line };
  const reference = attribute(mapElement, 'adjacencyURI');
  if (!reference) throw new InputError(place, 'This VARIANT has no MAP with an adjacencyURI.');
  const file = fileNamed(source, reference);
  if (!file)
    throw new InputError(
      place,
      `The adjacency file "${reference}" is missing. Open it along with this file.`,
    );
  const adjacency = readAdjacency(file);
  const log = new ProblemLog(index.path);
  const variant = readVariant(element, adjacency, log);
  const maps = readMaps(source, index, mapElement, log);
  return { variant, maps, problems: [...adjacency.problems, ...log.problems], element, adjacency };
}

function fileNamed({ folder, files }: PackFiles, reference: string | undefined): InputFile | undefined {
  return reference ? findFile(files, folder + reference) : undefined;
}

function readMaps(source: PackFiles, index: XmlFile, mapElement: XmlElement, log: ProblemLog): PackMap[] {
  const definitions = childrenNamed(index.root, 'MAP_DEFINITION');
  const graphics = childrenNamed(mapElement, 'MAP_GRAPHIC');
  const defaultFirst = graphics.toSorted(
    (a, b) => Number(isTrue(b, 'default')) - Number(isTrue(a, 'default')),
  );
  return defaultFirst.flatMap((graphic) => {
    const id = attribute(graphic, 'ref') ?? '';
    const definition = definitions.find(
      (candidate) => attribute(candidate, 'id')?.toLowerCase() === id.toLowerCase(),
    );
    const reference = attribute(definition, 'URI');
    const file = fileNamed(source, reference);
    if (!file) {
      const message = definition
        ? `The map "${reference ?? ''}" is missing from the pack. Add the file, or correct the URI.`
        : `No MAP_DEFINITION has the id "${id}". Define it, or correct the ref.`;
      log.add('warning', 'pack/missing-map', definition ?? graphic, message);
      return [];
    }
    const thumbnail = fileNamed(source, attribute(definition, 'thumbURI')) ?? null;
    return { id, title: attribute(definition, 'title') || id, file, thumbnail };
  });
}

export function adjacenciesOf({ variants }: Pack): Adjacency[] {
  return [...new Set(variants.map(({ adjacency }) => adjacency))];
}
