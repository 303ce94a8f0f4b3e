import { memoWeak } from '../memo.ts';
import { Approach } from './Approach.ts';
import type { Piece } from './piece.ts';
import type { ProvinceMap, Province } from './ProvinceMap.ts';
import type { ProvinceSet } from './ProvinceSet.ts';
import { CARRIES, orderQuestion } from './rules/question.ts';
import type { Situation } from './Situation.ts';
import { provincesFrom, stepsFrom } from './steps.ts';

/** Up to this many fleets, looking at each is quicker than any index. */
const FEW = 32;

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
  private approaches: Map<Province | string, Approach> | undefined;
  private index: { readonly beside: Map<Province, Piece[]>; readonly on: Map<Province, Piece> } | undefined;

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
    for (let at = 0; at < shores.length && at < FEW; at++) {
      const reached = shores[at];
      if (reached?.has(from) && reached.has(to) && fleets[at] !== without) return fleets[at];
    }
    return undefined;
  }

  /** Most pairs of shores lack a fleet beside one of them, and need no search either. */
  private isOutOfReach(from: Province, to: Province): boolean {
    return (
      this.fleets.length <= FEW &&
      !(this.shores.some((reached) => reached.has(from)) && this.shores.some((reached) => reached.has(to)))
    );
  }

  /** The provinces that chains of at most so many fleets reach from this one. */
  destinations(from: Province, mostFleets: number): Province[] {
    const shores = new Set<Province>();
    const lengths = new Map(this.beside(from).map((fleet) => [fleet, 1]));
    for (const [fleet, length] of lengths) {
      if (length > mostFleets) break;
      if (fleet.province === from) continue;
      for (const province of provincesFrom(this.situation, fleet, 'convoy').all) shores.add(province);
      if (length < mostFleets)
        for (const next of this.linksOf(fleet)) if (!lengths.has(next)) lengths.set(next, length + 1);
    }
    shores.delete(from);
    return [...shores];
  }

  /** Whether some chain from the shore gets as far as the fleet. */
  reaches(shore: Province, fleet: Piece): boolean {
    return this.approach(shore, null).reaches(fleet);
  }

  connects(from: Province, to: Province, without: Piece | null = null): boolean {
    if (this.ferry(from, to, without)) return true;
    if (this.isOutOfReach(from, to)) return false;
    const approach = this.approach(from, to);
    return this.beside(to).some((fleet) =>
      without ? approach.reachesWithout(fleet, without) : approach.reaches(fleet),
    );
  }

  /** A fleet lies on a route unless one other fleet stands between it and both shores (Menger's theorem). */
  runsThrough(from: Province, to: Province, fleet: Piece): boolean {
    if (this.touches(fleet, from) && this.touches(fleet, to) && this.holds(fleet)) return true;
    const behind = this.approach(from, to);
    const ahead = behind.reaches(fleet) && this.approach(to, from);
    if (!ahead || !ahead.reaches(fleet)) return false;
    // If there is such a fleet, it is the last bottleneck from either side.
    const bottleneck = behind.bottleneck(fleet);
    return bottleneck === null || bottleneck !== ahead.bottleneck(fleet);
  }

  /** The fleets of a shortest route, in order; null if there is none. */
  route(from: Province, to: Province): Piece[] | null {
    const ferry = this.ferry(from, to);
    if (ferry || this.isOutOfReach(from, to)) return ferry ? [ferry] : null;
    return this.approach(from, to).shortestTo(this.beside(to));
  }

  /** A shortest route on which this fleet, which lies beside `to`, is the last. */
  routeEndingIn(from: Province, to: Province, last: Piece): Piece[] | null {
    return this.approach(from, to).shortestTo([last]);
  }

  /** Whether a piece is one of its fleets. */
  holds(piece: Piece): boolean {
    return this.fleetIn(piece.province) === piece;
  }

  linksOf(fleet: Piece): readonly Piece[] {
    this.links ??= new Map();
    let links = this.links.get(fleet);
    if (!links) {
      const steps = stepsFrom(this.situation, fleet, 'convoy');
      const near =
        this.fleets.length > FEW
          ? steps.flatMap(({ province }) => this.fleetIn(province) ?? [])
          : this.fleets;
      this.links.set(fleet, (links = near.filter((other) => steps.includes(other.location))));
    }
    return links;
  }

  private fleetIn(province: Province): Piece | undefined {
    return this.fleets.length > FEW
      ? this.indexed().on.get(province)
      : this.fleets.find((fleet) => fleet.province === province);
  }

  private beside(shore: Province): readonly Piece[] {
    if (this.fleets.length > FEW) return this.indexed().beside.get(shore) ?? [];
    return this.fleets.filter((_, at) => this.shores[at]?.has(shore));
  }

  private indexed(): NonNullable<ConvoyNetwork['index']> {
    if (this.index) return this.index;
    const beside = new Map<Province, Piece[]>();
    this.fleets.forEach((fleet, at) => {
      for (const shore of this.shores[at]?.all ?? [])
        if (!beside.get(shore)?.push(fleet)) beside.set(shore, [fleet]);
    });
    return (this.index = { beside, on: new Map(this.fleets.map((fleet) => [fleet.province, fleet])) });
  }

  /** A fleet that convoys from a coast is no part of a route that begins or ends there. */
  private approach(shore: Province, end: Province | null): Approach {
    const ends = [this.fleetIn(shore), end && this.fleetIn(end)];
    const key = ends[1] ? `${shore.id} ${end?.id}` : shore;
    this.approaches ??= new Map();
    let approach = this.approaches.get(key);
    if (!approach) {
      const usable = (fleets: readonly Piece[]): readonly Piece[] =>
        ends.some(Boolean) ? fleets.filter((fleet) => !ends.includes(fleet)) : fleets;
      approach = new Approach(usable(this.beside(shore)), (fleet) => usable(this.linksOf(fleet)));
      this.approaches.set(key, approach);
    }
    return approach;
  }
}
