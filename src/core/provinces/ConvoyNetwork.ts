import { memoWeak } from '../memo.ts';
import type { Piece } from './piece.ts';
import type { ProvinceMap, Province } from './ProvinceMap.ts';
import type { ProvinceSet } from './ProvinceSet.ts';
import { CARRIES, orderQuestion } from './rules/question.ts';
import type { Situation } from './Situation.ts';
import { provincesFrom, stepsFrom } from './steps.ts';

/** Each fleet that a chain from some shore reaches -> the fleets that every such chain needs, itself included. */
type Approach = ReadonlyMap<Piece, readonly Piece[]>;

/** By province index. Built-in rules look only at the kind of unit and its province. */
const knownCarriers = memoWeak((map: ProvinceMap) => ({
  army: map.table<boolean>(),
  fleet: map.table<boolean>(),
  wing: map.table<boolean>(),
}));

/** The pieces that the rules let be links in a convoy, whoever is carried. */
export function carriersAmong(situation: Situation, pieces: readonly Piece[]): Piece[] {
  const ask = (piece: Piece): boolean =>
    situation.engine.decide(CARRIES, orderQuestion(situation, 'convoy', piece));
  if (!situation.leeway.builtIn) return pieces.filter(ask);
  const { army, fleet, wing } = knownCarriers(situation.map);
  return pieces.filter(
    (piece) =>
      ((piece.type === 'army' ? army : piece.type === 'fleet' ? fleet : wing)[piece.province.index] ??=
        ask(piece)),
  );
}

/** The routes that some fleets could carry an army along. A route uses no fleet twice. */
export class ConvoyNetwork {
  readonly fleets: readonly Piece[];
  private readonly situation: Situation;
  /** The provinces that each of the fleets reaches into. */
  private readonly shores: readonly ProvinceSet<Province>[];
  private links: Map<Piece, readonly Piece[]> | undefined;
  private approaches: Map<Province, Approach> | undefined;

  constructor(situation: Situation, fleets: readonly Piece[]) {
    this.situation = situation;
    this.fleets = fleets;
    this.shores = fleets.map((fleet) => provincesFrom(situation, fleet, 'convoy'));
  }

  touches(fleet: Piece, province: Province): boolean {
    return provincesFrom(this.situation, fleet, 'convoy').has(province);
  }

  /** A fleet that spans the way alone. Most convoys need no more, and no search. */
  private ferry(from: Province, to: Province, without: Piece | null = null): Piece | undefined {
    const { fleets, shores } = this;
    for (let at = 0; at < shores.length; at++) {
      const reached = shores[at];
      if (reached?.has(from) && reached.has(to) && fleets[at] !== without) return fleets[at];
    }
    return undefined;
  }

  /** The provinces that chains of at most so many fleets reach from this one. */
  destinations(from: Province, mostFleets: number): Province[] {
    const shores = new Set<Province>();
    const near =
      mostFleets >= this.fleets.length
        ? this.approach(from, null).keys()
        : this.fleetsWithin(from, mostFleets);
    for (const fleet of near)
      for (const province of provincesFrom(this.situation, fleet, 'convoy').all) shores.add(province);
    shores.delete(from);
    return [...shores];
  }

  private *fleetsWithin(from: Province, most: number): Generator<Piece> {
    for (const [fleet, route] of this.routesFrom(from, null)) {
      if (route.length > most) return;
      yield fleet;
    }
  }

  /** Whether some chain from the shore gets as far as the fleet. */
  reaches(shore: Province, fleet: Piece): boolean {
    return this.approach(shore, null).has(fleet);
  }

  connects(from: Province, to: Province, without: Piece | null = null): boolean {
    if (this.ferry(from, to, without)) return true;
    for (const [fleet, needed] of this.approach(from, to)) {
      if (this.touches(fleet, to) && (without === null || !needed.includes(without))) return true;
    }
    return false;
  }

  /** A fleet lies on a route unless one other fleet stands between it and both shores (Menger's theorem). */
  runsThrough(from: Province, to: Province, fleet: Piece): boolean {
    if (this.touches(fleet, from) && this.touches(fleet, to) && this.fleets.includes(fleet)) return true;
    const behind = this.approach(from, to).get(fleet);
    const ahead = behind && this.approach(to, from).get(fleet);
    if (!behind || !ahead) return false;
    return behind.every((needed) => needed === fleet || !ahead.includes(needed));
  }

  /** The fleets of a shortest route, in order; null if there is none. */
  route(from: Province, to: Province): Piece[] | null {
    const ferry = this.ferry(from, to);
    if (ferry) return [ferry];
    for (const [fleet, route] of this.routesFrom(from, to)) if (this.touches(fleet, to)) return route;
    return null;
  }

  /** Each fleet that a chain from the shore gets to, nearest first, with that chain. */
  private *routesFrom(from: Province, to: Province | null): Generator<[Piece, Piece[]]> {
    const usable = (fleet: Piece): boolean => fleet.province !== from && fleet.province !== to;
    const routes = new Map<Piece, Piece[]>();
    for (const fleet of this.fleets)
      if (usable(fleet) && this.touches(fleet, from)) routes.set(fleet, [fleet]);
    for (const [fleet, route] of routes) {
      yield [fleet, route];
      for (const next of this.linksOf(fleet)) {
        if (usable(next) && !routes.has(next)) routes.set(next, [...route, next]);
      }
    }
  }

  linksOf(fleet: Piece): readonly Piece[] {
    this.links ??= new Map();
    let links = this.links.get(fleet);
    if (!links) {
      const steps = stepsFrom(this.situation, fleet, 'convoy');
      links = this.fleets.filter((other) => steps.includes(other.location));
      this.links.set(fleet, links);
    }
    return links;
  }

  /** A fleet that convoys from a coast is no part of a route that ends there. */
  private approach(shore: Province, end: Province | null): Approach {
    if (end && this.standsIn(end)) return this.explore(shore, end);
    this.approaches ??= new Map();
    let approach = this.approaches.get(shore);
    if (!approach) this.approaches.set(shore, (approach = this.explore(shore, null)));
    return approach;
  }

  private standsIn(province: Province): boolean {
    const piece = this.situation.pieceAt(province);
    return piece !== undefined && this.fleets.includes(piece);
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
    for (const fleet of this.fleets) if (this.touches(fleet, shore)) arrive(fleet, []);
    for (const fleet of queue) {
      for (const next of this.linksOf(fleet)) arrive(next, needs.get(fleet) ?? []);
    }
    return needs;
  }
}
