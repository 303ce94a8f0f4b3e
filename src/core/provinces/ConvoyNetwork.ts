import { canCarry, type Piece, touches } from './piece.ts';
import type { Province } from './ProvinceMap.ts';

/** Each fleet that a chain from some shore reaches -> the fleets that every such chain needs, itself included. */
type Approach = ReadonlyMap<Piece, readonly Piece[]>;

/** Most convoys need one fleet, and no search. */
function spans(fleet: Piece, from: Province, to: Province): boolean {
  return touches(fleet, from) && touches(fleet, to);
}

/** The routes that some fleets could carry an army along. A route uses no fleet twice. */
export class ConvoyNetwork {
  readonly fleets: readonly Piece[];
  private links: Map<Piece, readonly Piece[]> | undefined;
  private approaches: Map<Province, Approach> | undefined;

  constructor(pieces: readonly Piece[]) {
    this.fleets = pieces.filter(canCarry);
  }

  /** The shores on which an army from this one could be landed. */
  destinations(from: Province): Province[] {
    const shores = new Set<Province>();
    for (const fleet of this.approach(from, null).keys()) {
      for (const province of fleet.location.touching.fleet.all) {
        if (province.kind === 'coastal' && province !== from) shores.add(province);
      }
    }
    return [...shores];
  }

  /** Whether some chain from the shore gets as far as the fleet. */
  reaches(shore: Province, fleet: Piece): boolean {
    return this.approach(shore, null).has(fleet);
  }

  connects(from: Province, to: Province, without: Piece | null = null): boolean {
    if (this.fleets.some((fleet) => fleet !== without && spans(fleet, from, to))) return true;
    for (const [fleet, needed] of this.approach(from, to)) {
      if (touches(fleet, to) && (without === null || !needed.includes(without))) return true;
    }
    return false;
  }

  /** A fleet lies on a route unless one other fleet stands between it and both shores (Menger's theorem). */
  runsThrough(from: Province, to: Province, fleet: Piece): boolean {
    if (spans(fleet, from, to) && this.fleets.includes(fleet)) return true;
    const behind = this.approach(from, to).get(fleet);
    const ahead = behind && this.approach(to, from).get(fleet);
    if (!behind || !ahead) return false;
    return behind.every((needed) => needed === fleet || !ahead.includes(needed));
  }

  /** The fleets of a shortest route, in order; null if there is none. */
  route(from: Province, to: Province): Piece[] | null {
    const ferry = this.fleets.find((fleet) => spans(fleet, from, to));
    if (ferry) return [ferry];
    const usable = (fleet: Piece): boolean => fleet.province !== from && fleet.province !== to;
    const routes = new Map<Piece, Piece[]>();
    for (const fleet of this.fleets) if (usable(fleet) && touches(fleet, from)) routes.set(fleet, [fleet]);
    for (const [fleet, route] of routes) {
      if (touches(fleet, to)) return route;
      for (const next of this.linksOf(fleet)) {
        if (usable(next) && !routes.has(next)) routes.set(next, [...route, next]);
      }
    }
    return null;
  }

  linksOf(fleet: Piece): readonly Piece[] {
    this.links ??= new Map();
    let links = this.links.get(fleet);
    if (!links) {
      const { exits } = fleet.location;
      links = this.fleets.filter((other) => exits.fleet.includes(other.location));
      this.links.set(fleet, links);
    }
    return links;
  }

  /** A fleet on a convoyable coast is no part of a route that ends there. */
  private approach(shore: Province, end: Province | null): Approach {
    if (end?.convoyableCoast) return this.explore(shore, end);
    this.approaches ??= new Map();
    let approach = this.approaches.get(shore);
    if (!approach) this.approaches.set(shore, (approach = this.explore(shore, null)));
    return approach;
  }

  private explore(shore: Province, end: Province | null): Approach {
    const needs = new Map<Piece, readonly Piece[]>();
    const queue: Piece[] = [];
    const arrive = (fleet: Piece, by: readonly Piece[]): void => {
      if (fleet.province === shore || fleet.province === end) return;
      const before = needs.get(fleet);
      const now = before
        ? before.filter((needed) => needed === fleet || by.includes(needed))
        : [...by, fleet];
      if (now.length === before?.length) return;
      needs.set(fleet, now);
      queue.push(fleet);
    };
    for (const fleet of this.fleets) if (touches(fleet, shore)) arrive(fleet, []);
    for (const fleet of queue) {
      for (const next of this.linksOf(fleet)) arrive(next, needs.get(fleet) ?? []);
    }
    return needs;
  }
}
