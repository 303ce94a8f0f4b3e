import { memoWeak } from '../../../core/memo.ts';
import type { Border } from '../../../core/provinces/Border.ts';
import { listWords } from '../../../core/provinces/borderAttributes.ts';
import { coastName } from '../../../core/provinces/names.ts';
import { provinceIdOf } from '../../../core/provinces/order.ts';
import { ProvinceMap, type ProvinceDefinition } from '../../../core/provinces/ProvinceMap.ts';
import { COASTS, type Coast } from '../../../core/provinces/spelling.ts';
import type { InputFile } from '../../files.ts';
import { InputError } from '../../InputError.ts';
import { LIMITS } from '../../limits.ts';
import { attribute, childrenNamed, type XmlElement } from '../../xml/xml.ts';
import { PlaceNames, type NamedProvince } from '../PlaceNames.ts';
import { readBorders, type BorderEntry } from './readBorders.ts';
import { isTrue, ProblemLog, readXmlFile, type ReadingProblem, type XmlFile } from './XmlFile.ts';

export type AdjacencyType = 'mv' | 'xc' | Coast;

const ADJACENCY_TYPES: readonly AdjacencyType[] = ['mv', 'xc', ...COASTS];

export interface ProvinceEntry extends NamedProvince {
  readonly element: XmlElement;
  /** The ADJACENCY elements that count. */
  readonly lists: ReadonlyMap<AdjacencyType, XmlElement>;
}

/** An adjacency file: its map, and where in the text each part of it comes from. */
export interface Adjacency {
  readonly file: XmlFile;
  readonly map: ProvinceMap;
  readonly names: PlaceNames;
  readonly provinces: ReadonlyMap<string, ProvinceEntry>;
  readonly borders: ReadonlyMap<string, BorderEntry>;
  readonly problems: readonly ReadingProblem[];
}

/** Throws only if there is no map to be had; lesser faults are listed in `problems`. */
export const readAdjacency = memoWeak((input: InputFile): Adjacency => read(readXmlFile(input, 'PROVINCES')));

function read(file: XmlFile): Adjacency {
  const log = new ProblemLog(file.path);
  const provinces = readEntries(file, log);
  const names = new PlaceNames([...provinces.values()]);
  const exists = (location: string): boolean => {
    const [id = '', coast] = location.split('/');
    const entry = provinces.get(id);
    return entry !== undefined && (coast === undefined || entry.lists.has(coast as Coast));
  };
  const borders = readBorders(file.root, names, exists, log);
  const definitions = [...provinces.values()].map((entry) => define(entry, names, borders, log));
  const valid = [...borders.values()].flatMap(({ border }) => border ?? []);
  const problems = log.problems.toSorted((a, b) => a.line - b.line);
  return { file, map: new ProvinceMap(definitions, valid), names, provinces, borders, problems };
}

function readEntries({ root, path }: XmlFile, log: ProblemLog): Map<string, ProvinceEntry> {
  const elements = childrenNamed(root, 'PROVINCE');
  const excess = elements[LIMITS.provinces];
  if (excess) {
    const reason = `The map has ${elements.length} provinces; the limit is ${LIMITS.provinces}.`;
    throw new InputError({ file: path, line: excess.line }, reason);
  }
  const entries = new Map<string, ProvinceEntry>();
  for (const element of elements) {
    const id = attribute(element, 'shortname')?.toLowerCase() ?? '';
    const earlier = entries.get(id);
    if (!/^[^\s/(),;]+$/.test(id)) {
      log.add(
        'blocking',
        'graph/bad-name',
        element,
        `A PROVINCE needs a shortname of one word, not "${id}".`,
      );
    } else if (earlier) {
      const message = `The short name "${id}" is already used on line ${earlier.element.line}. Rename one.`;
      log.add('blocking', 'graph/duplicate-name', element, message, [id]);
    } else {
      const lists = readLists(element, id, log);
      const [first, second] = [...lists.keys()].filter((type) => type !== 'mv');
      const aliases = childrenNamed(element, 'UNIQUENAME').flatMap((alias) => attribute(alias, 'name') || []);
      const onlyCoast = first && first !== 'xc' && !second ? first : null;
      entries.set(id, { id, name: attribute(element, 'fullname') || id, aliases, onlyCoast, element, lists });
    }
  }
  if (entries.size === 0)
    throw new InputError({ file: path, line: root.line }, 'This file defines no province.');
  return entries;
}

function readLists(province: XmlElement, id: string, log: ProblemLog): Map<AdjacencyType, XmlElement> {
  const lists = new Map<AdjacencyType, XmlElement>();
  let mistyped: XmlElement | undefined;
  for (const element of childrenNamed(province, 'ADJACENCY')) {
    const written = attribute(element, 'type') ?? 'mv';
    const type = ADJACENCY_TYPES.find((known) => known === written.toLowerCase());
    if (!type) {
      const message = `"${written}" is not an adjacency type. Use ${ADJACENCY_TYPES.join(', ')}.`;
      log.add('blocking', 'graph/unknown-type', element, message, [id]);
      mistyped = element;
      continue;
    }
    const earlier = lists.get(type);
    if (earlier) {
      const lost = `Only the last counts, so "${attribute(earlier, 'refs') ?? ''}" on line ${earlier.line} is lost.`;
      const message = `${id} repeats the adjacency type "${type}". ${lost} Merge the two lists.`;
      log.add('error', 'graph/repeated-type', element, message, [id]);
    }
    lists.set(type, element);
  }
  // Without its armies' list a shore would be water, and the one slip would seem to be many.
  if (
    mistyped &&
    lists.size > 0 &&
    !lists.has('mv') &&
    (typeMeant(attribute(mistyped, 'type') ?? '') ?? 'mv') === 'mv'
  )
    lists.set('mv', mistyped);
  if (lists.size === 0)
    log.add('error', 'graph/no-adjacency', province, `${id} has no ADJACENCY. Give it one.`, [id]);
  return lists;
}

const TYPE_WORDS = [
  ['mv', /^(land|arm(y|ies)|a)$/],
  ['xc', /^(sea|water|coast|fleets?|f)$/],
  ...COASTS.map((coast) => [coast, new RegExp(`^${coastName(coast)}`)] as const),
] as const;

/** The adjacency type that a word plainly stands for. */
export function typeMeant(word: string): AdjacencyType | undefined {
  const lower = word.toLowerCase();
  return TYPE_WORDS.find(([type, words]) => type === lower || words.test(lower))?.[0];
}

/** The names in an ADJACENCY. Colons part them too, unless a name holds one. */
export function referencesIn(list: XmlElement, names: PlaceNames): string[] {
  return listWords(attribute(list, 'refs') ?? '').flatMap((word) =>
    word.includes(':') && !names.resolve(word) ? word.split(':').filter(Boolean) : word,
  );
}

function define(
  entry: ProvinceEntry,
  names: PlaceNames,
  borders: ReadonlyMap<string, BorderEntry>,
  log: ProblemLog,
): ProvinceDefinition {
  const { id, name, aliases, element, lists, onlyCoast } = entry;
  const refsOf = (list: XmlElement): string[] =>
    referencesIn(list, names).flatMap((word) => {
      const to = names.resolve(word);
      if (to) return to;
      const message = `${id} lists "${word}" as a neighbour, but there is no such province.${names.hint(word)}`;
      log.add('blocking', 'graph/unknown-province', list, message, [id]);
      return [];
    });
  const overland = lists.get('mv');
  const army = overland ? refsOf(overland).map(provinceIdOf) : null;
  const fleet = [...lists]
    .flatMap(([type, list]) =>
      type === 'mv' ? [] : { coast: type === 'xc' || type === onlyCoast ? null : type, to: refsOf(list) },
    )
    // An empty list gives a land province no coast.
    .filter(({ coast, to }) => to.length > 0 || coast !== null || army === null);
  const [impassable, convoyableCoast] = [
    isTrue(element, 'isImpassable'),
    isTrue(element, 'isConvoyableCoast'),
  ];
  return {
    id,
    name,
    aliases,
    impassable,
    convoyableCoast,
    borders: bordersOf(entry, borders, log),
    army,
    fleet,
  };
}

function bordersOf(
  { id, element }: ProvinceEntry,
  borders: ReadonlyMap<string, BorderEntry>,
  log: ProblemLog,
): Border[] {
  const listed = listWords(attribute(element, 'borders') ?? '').flatMap((word) => {
    const entry =
      borders.get(word) ?? [...borders].find(([key]) => key.toLowerCase() === word.toLowerCase())?.[1];
    if (!entry) {
      const message = `${id} lists the border "${word}", which is not defined. Define it, or take it off the list.`;
      log.add('blocking', 'border/undefined', element, message, [id]);
    }
    return entry?.border ?? [];
  });
  return [...new Set(listed)];
}
