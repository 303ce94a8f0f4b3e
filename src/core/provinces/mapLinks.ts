import type { Location, Province } from './ProvinceMap.ts';
import type { LinkEdit } from './variantEdits.ts';

/** One direction of an adjacency, as a map lists it. Wings use the other two's. */
export interface MapLink {
  readonly unit: 'army' | 'fleet';
  readonly from: Location;
  readonly to: Location;
}

export function reversed({ unit, from, to }: MapLink): MapLink {
  return { unit, from: to, to: from };
}

export function isLinked({ unit, from, to }: MapLink): boolean {
  return from.exits[unit].includes(to);
}

/** Every way in which two provinces could be adjacent. An inland one gains a coast by being joined to a sea. */
export function possibleLinks(a: Province, b: Province): MapLink[] {
  const atSea = a.kind === 'sea' || b.kind === 'sea';
  const berths = (at: Province): readonly Location[] =>
    atSea && at.kind === 'inland' ? [at.location] : at.berths;
  const afloat = berths(a).flatMap((from) => berths(b).map((to): MapLink => ({ unit: 'fleet', from, to })));
  return atSea ? afloat : [{ unit: 'army', from: a.location, to: b.location }, ...afloat];
}

/** Adds or removes one direction. */
export function setLinked(link: MapLink, linked: boolean): LinkEdit[] {
  const { unit, from, to } = link;
  return linked && isLinked(link)
    ? []
    : [{ kind: 'link', unit, from: from.id, [linked ? 'add' : 'remove']: to.id }];
}

export function setAdjacent(link: MapLink, adjacent: boolean): LinkEdit[] {
  return [link, reversed(link)].flatMap((way) => setLinked(way, adjacent));
}
