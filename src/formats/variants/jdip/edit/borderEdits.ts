import {
  BORDER_ATTRIBUTES,
  listWords,
  type BorderAttributes,
} from '../../../../core/provinces/borderAttributes.ts';
import type { TextEdit } from '../../../textEdits.ts';
import { attribute, childrenNamed } from '../../../xml/xml.ts';
import type { Adjacency } from '../readAdjacency.ts';
import { declareBorders } from './declarations.ts';
import { append, editList, emptyTag, prepend, removeElement, setAttribute, wrapped } from './xmlEdits.ts';

export interface PlacedBorder {
  readonly attributes: BorderAttributes;
  /** The province that lists it. */
  readonly host: string;
}

function filledIn(attributes: BorderAttributes): Record<string, string> {
  const names = BORDER_ATTRIBUTES.filter((name) => name === 'description' || attributes[name]);
  return Object.fromEntries(names.map((name) => [name, attributes[name] ?? '']));
}

/** Defines new borders, each on a different province. */
export function addBorders({ file, provinces }: Adjacency, borders: readonly PlacedBorder[]): TextEdit[] {
  const written = borders.map(({ attributes }) => filledIn(attributes));
  const tags = written.map((attributes) => emptyTag(file, 'BORDER', attributes));
  const group = childrenNamed(file.root, 'BORDER_DEFINITIONS').at(-1);
  return [
    ...declareBorders(file, written.flatMap(Object.keys)),
    group ? append(file, group, tags) : prepend(file, file.root, wrapped(file, 'BORDER_DEFINITIONS', tags)),
    ...borders.flatMap(({ attributes, host }) => {
      const element = provinces.get(host)?.element;
      return element ? editList(file, element, 'borders', { add: [attributes.id] }) : [];
    }),
  ];
}

/** Rewrites only the attributes given. An empty one is removed. */
export function changeBorder(
  { file, borders }: Adjacency,
  id: string,
  changes: Partial<Omit<BorderAttributes, 'id'>>,
): TextEdit[] {
  const element = borders.get(id)?.element;
  if (!element) return [];
  const entries = Object.entries(changes);
  const used = entries.filter(([, value]) => value).map(([name]) => name);
  return [
    ...declareBorders(file, used),
    ...entries.flatMap(([name, value]) =>
      setAttribute(file, element, name, value || (name === 'description' ? '' : null)),
    ),
  ];
}

/** The provinces that list a border, valid or not. */
function hostsOf({ provinces }: Adjacency, id: string): string[] {
  return [...provinces.values()]
    .filter(({ element }) => listWords(attribute(element, 'borders') ?? '').some((word) => sameId(word, id)))
    .map((entry) => entry.id);
}

function sameId(word: string, id: string): boolean {
  return word.toLowerCase() === id.toLowerCase();
}

export function unlistBorder({ file, provinces }: Adjacency, id: string, host: string): TextEdit[] {
  const element = provinces.get(host)?.element;
  const map = (word: string): string | null => (sameId(word, id) ? null : word);
  return element ? editList(file, element, 'borders', { map, optional: true }) : [];
}

/** Removes a definition, and takes it off the provinces that list it. The DTD allows no empty group. */
export function removeBorder(adjacency: Adjacency, id: string): TextEdit[] {
  const { file, borders } = adjacency;
  const element = borders.get(id)?.element;
  if (!element) return [];
  const edits = hostsOf(adjacency, id).flatMap((host) => unlistBorder(adjacency, id, host));
  const group = file.root.children.find(({ start, end }) => start < element.start && element.end < end);
  if (group?.children.length !== 1) return [removeElement(file, element), ...edits];
  const comments = file.text.slice(group.start, group.end).match(/<!--[^]*?-->/g);
  const removal = comments
    ? { file: file.path, from: group.start, to: group.end, insert: comments.join(' ') }
    : removeElement(file, group);
  return [removal, ...edits];
}
