import { provinceIdOf } from '../../../core/provinces/order.ts';
import type { Location, Province } from '../../../core/provinces/ProvinceMap.ts';
import type { XmlElement } from '../../xml/xml.ts';
import type { Adjacency, AdjacencyType } from '../readAdjacency.ts';
import type { TextEdit } from './textEdits.ts';
import { append, editList, emptyTag } from './xmlEdits.ts';

/** One direction of an adjacency. Wings use the other two's. */
export interface Link {
  readonly unit: 'army' | 'fleet';
  readonly from: Location;
  readonly to: Location;
}

export function reversed({ unit, from, to }: Link): Link {
  return { unit, from: to, to: from };
}

export function isLinked({ unit, from, to }: Link): boolean {
  return from.exits[unit].includes(to);
}

/** Every way in which two provinces could be adjacent. An inland one gains a coast by being joined to a sea. */
export function possibleLinks(a: Province, b: Province): Link[] {
  const atSea = a.kind === 'sea' || b.kind === 'sea';
  const berths = (at: Province): readonly Location[] =>
    atSea && at.kind === 'inland' ? [at.location] : at.berths;
  const afloat = berths(a).flatMap((from) => berths(b).map((to): Link => ({ unit: 'fleet', from, to })));
  return atSea ? afloat : [{ unit: 'army', from: a.location, to: b.location }, ...afloat];
}

function typeOf({ provinces }: Adjacency, { unit, from }: Link): AdjacencyType {
  return unit === 'army' ? 'mv' : (from.coast ?? provinces.get(from.province.id)?.onlyCoast ?? 'xc');
}

/** The ADJACENCY element that holds the link, or would. */
export function listFor(adjacency: Adjacency, link: Link): XmlElement | undefined {
  return adjacency.provinces.get(link.from.province.id)?.lists.get(typeOf(adjacency, link));
}

/** A location as this file writes them. jDip wants a declared coast named even where it is the only one. */
export function referenceTo(
  { file, provinces }: Adjacency,
  unit: Link['unit'],
  { province, coast }: Location,
): string {
  const named = unit === 'fleet' && (coast ?? provinces.get(province.id)?.onlyCoast);
  if (!named) return province.id;
  return `${province.id}${/refs="[^"]*?\w([-/])[nsew]c\b/.exec(file.text)?.[1] ?? '/'}${named}`;
}

export function addLink(adjacency: Adjacency, link: Link): TextEdit[] {
  if (isLinked(link)) return [];
  const { file, provinces } = adjacency;
  const refs = referenceTo(adjacency, link.unit, link.to);
  const list = listFor(adjacency, link);
  if (list) return editList(file, list, 'refs', { add: [refs] });
  const element = provinces.get(link.from.province.id)?.element;
  const tag = emptyTag(file, 'ADJACENCY', { type: typeOf(adjacency, link), refs });
  return element ? [append(file, element, [tag])] : [];
}

export function removeLink(adjacency: Adjacency, link: Link): TextEdit[] {
  const list = listFor(adjacency, link);
  const leadsThere = (word: string): boolean => {
    const id = adjacency.names.resolve(word) ?? '';
    return (link.unit === 'army' ? provinceIdOf(id) : id) === link.to.id;
  };
  return list
    ? editList(adjacency.file, list, 'refs', { map: (word) => (leadsThere(word) ? null : word) })
    : [];
}

/** Adds or removes an adjacency in both directions. */
export function setAdjacent(adjacency: Adjacency, link: Link, adjacent: boolean): TextEdit[] {
  return [link, reversed(link)].flatMap((way) => (adjacent ? addLink : removeLink)(adjacency, way));
}
