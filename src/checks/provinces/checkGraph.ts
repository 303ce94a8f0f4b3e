import { listWords } from '../../core/provinces/borderAttributes.ts';
import { pluralOf, provinceIdOf } from '../../core/provinces/order.ts';
import { type Location, placesFor, type Province } from '../../core/provinces/ProvinceMap.ts';
import { listOf } from '../../core/words.ts';
import {
  addLink,
  isLinked,
  type Link,
  listFor,
  referenceTo,
  removeLink,
  reversed,
} from '../../formats/jdip/edit/linkEdits.ts';
import { editList, removeElement } from '../../formats/jdip/edit/xmlEdits.ts';
import type { Adjacency, AdjacencyType } from '../../formats/jdip/readAdjacency.ts';
import { attribute, childrenNamed, type XmlElement } from '../../formats/xml/xml.ts';
import type { Fix, FixableProblem } from '../problem.ts';
import { named, problemAt } from './findings.ts';

/** One word of a `refs` list that names a real province. */
interface Reference {
  readonly unit: Link['unit'];
  readonly from: Location;
  readonly list: XmlElement;
  readonly word: string;
  /** The location id that it spells, which may not exist. */
  readonly id: string;
  readonly target: Province;
}

export function checkGraph(adjacency: Adjacency): FixableProblem[] {
  const lists = [...adjacency.provinces.values()].flatMap((entry) =>
    [...entry.lists].map(([type, list]) => referencesIn(adjacency, entry.id, type, list)),
  );
  return [...lists.flatMap((references) => checkList(adjacency, references)), ...checkNames(adjacency)];
}

function referencesIn(
  { map, names }: Adjacency,
  own: string,
  type: AdjacencyType,
  list: XmlElement,
): Reference[] {
  const from = map.find(`${own}/${type}`) ?? map.location(own);
  const unit = type === 'mv' ? 'army' : 'fleet';
  return listWords(attribute(list, 'refs') ?? '').flatMap((word) => {
    const id = names.resolve(word);
    if (!id) return [];
    const target = map.province(provinceIdOf(id));
    return { unit, from, list, word, id: unit === 'army' ? target.id : id, target };
  });
}

function checkList(adjacency: Adjacency, references: readonly Reference[]): FixableProblem[] {
  const seen = new Set<string>();
  return references.flatMap((reference) => {
    const { unit, from, id, target } = reference;
    if (seen.has(id)) return repeatedNeighbour(adjacency, reference);
    seen.add(id);
    // An island lists itself.
    if (target === from.province)
      return unit === 'fleet' && references.length > 1 ? ownNeighbour(adjacency, reference) : [];
    const to = adjacency.map.find(id);
    if (!to || !placesFor(target, unit).includes(to)) {
      return (unit === 'army' ? armyAtSea : unknownCoast)(adjacency, reference);
    }
    const link = { unit, from, to };
    return isLinked(reversed(link)) ? [] : oneWay(adjacency, link, reference.list);
  });
}

function rewrite({ file }: Adjacency, { list, word }: Reference, to: string | null): Fix {
  const edits = editList(file, list, 'refs', { map: (found) => (found === word ? to : found) });
  return { label: to === null ? `Remove "${word}"` : `Write "${to}"`, edits };
}

function oneWay(adjacency: Adjacency, link: Link, list: XmlElement): FixableProblem {
  const { unit, from, to } = link;
  const back = reversed(link);
  const harmless = from.province.impassable || to.province.impassable;
  const line = listFor(adjacency, back)?.line;
  const fault = harmless
    ? `${named(from)} lists ${named(to)} for ${pluralOf(unit)}, but is not listed in return.`
    : `${pluralOf(unit)} can go from ${named(from)} to ${named(to)}, but not back.`;
  return problemAt(adjacency.file, list, [harmless ? 'warning' : 'error', 'graph/one-way'], {
    message: `One-way adjacency: ${fault} Add ${from.id} to the list of ${to.id}${line ? ` on line ${line}` : ''}, or remove ${to.id} here.`,
    provinces: [from.province.id, to.province.id],
    fixes: [
      { label: 'Add the way back', edits: addLink(adjacency, back) },
      { label: 'Remove the link', edits: removeLink(adjacency, link) },
    ],
  });
}

function armyAtSea(adjacency: Adjacency, reference: Reference): FixableProblem {
  const { from, target, list } = reference;
  return problemAt(adjacency.file, list, ['error', 'graph/army-at-sea'], {
    message: `${named(from)} has an army route into the sea: ${named(target)} is water. Remove "${reference.word}" from the "mv" list, or give ${target.id} one of its own.`,
    provinces: [from.province.id, target.id],
    fixes: [rewrite(adjacency, reference, null)],
  });
}

function unknownCoast(adjacency: Adjacency, reference: Reference): FixableProblem {
  const { from, target, list, word, id } = reference;
  const answering = target.berths.filter(({ exits }) => exits.fleet.includes(from));
  const meant = (answering.length > 0 ? answering : target.berths).map((to) =>
    referenceTo(adjacency, 'fleet', to),
  );
  const listed = (to: string): boolean =>
    from.exits.fleet.some((exit) => exit.id === adjacency.names.resolve(to));
  const fault =
    meant.length === 0
      ? `has no coast. Remove it, or give ${target.id} an "xc" list`
      : `${id === target.id ? 'has several coasts, and none is named' : 'has no such coast'}. Write ${listOf(meant, 'or')}`;
  return problemAt(adjacency.file, list, ['error', 'graph/unknown-coast'], {
    message: `${named(from)} lists "${word}" for fleets, but ${named(target)} ${fault}.`,
    provinces: [from.province.id, target.id],
    fixes:
      meant.length > 0
        ? meant.map((to) => rewrite(adjacency, reference, listed(to) ? null : to))
        : inlandFixes(adjacency, reference),
  });
}

/** A province that a sea lists most likely lacks its coast; otherwise the reference is the slip. */
function inlandFixes(adjacency: Adjacency, reference: Reference): Fix[] {
  const { from, target } = reference;
  const edits = addLink(adjacency, { unit: 'fleet', from: target.location, to: from });
  const fixes = [rewrite(adjacency, reference, null), { label: `Give ${target.id} a coast`, edits }];
  const onSea =
    from.province.kind === 'sea' ||
    from.exits.fleet.some((sea) => sea.province.kind === 'sea' && sea.province.neighbours.includes(target));
  return onSea ? fixes.toReversed() : fixes;
}

function ownNeighbour(adjacency: Adjacency, reference: Reference): FixableProblem {
  const { from, list, word } = reference;
  return problemAt(adjacency.file, list, ['note', 'graph/own-neighbour'], {
    message: `${named(from)} lists its own province for fleets, which allows no move. Remove "${word}", unless another was meant.`,
    provinces: [from.province.id],
    fixes: [rewrite(adjacency, reference, null)],
  });
}

function repeatedNeighbour(
  { file, names }: Adjacency,
  { from, list, word, target }: Reference,
): FixableProblem {
  let count = 0;
  const map = (found: string): string | null =>
    names.resolve(found) === names.resolve(word) && count++ > 0 ? null : found;
  return problemAt(file, list, ['note', 'graph/repeated-neighbour'], {
    message: `${named(from)} lists ${named(target)} twice. Remove one, unless another province was meant.`,
    provinces: [from.province.id, target.id],
    fixes: [{ label: 'Remove the repeat', edits: editList(file, list, 'refs', { map }) }],
  });
}

/** Short names come first, since they are what the rest of the pack refers to. */
function checkNames({ file, provinces }: Adjacency): FixableProblem[] {
  const owners = new Map([...provinces].map(([id, { element }]) => [id, { id, line: element.line }]));
  return [...provinces.values()].flatMap(({ id, name, element }) => {
    const aliases = childrenNamed(element, 'UNIQUENAME').map((at) => ({
      at,
      text: attribute(at, 'name') ?? '',
    }));
    return [{ at: element, text: name }, ...aliases].flatMap(({ at, text }) => {
      const owner = owners.get(text.toLowerCase());
      if (!owner) owners.set(text.toLowerCase(), { id, line: at.line });
      if (!owner || text === '' || (owner.id === id && at === element)) return [];
      const fixes = at === element ? [] : [{ label: 'Remove this name', edits: [removeElement(file, at)] }];
      return owner.id === id
        ? problemAt(file, at, ['note', 'graph/repeated-name'], {
            message: `${id} already has the name "${text}". Remove this line.`,
            provinces: [id],
            fixes,
          })
        : problemAt(file, at, ['error', 'graph/duplicate-name'], {
            message: `The name "${text}" is given to ${id}, and also to ${owner.id} on line ${owner.line}. Rename one.`,
            provinces: [id, owner.id],
            fixes,
          });
    });
  });
}
