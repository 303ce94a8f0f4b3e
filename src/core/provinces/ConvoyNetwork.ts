import { memoWeak } from '../memo.ts';
import { Approach, type Carrier } from './Approach.ts';
import type { Piece } from './piece.ts';
import type { ProvinceMap, Province } from './ProvinceMap.ts';
import { CARRIES, orderQuestion } from './rules/question.ts';
import type { Situation } from './Situation.ts';
import { provincesFrom, stepsFrom } from './steps.ts';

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

/** The carriers as a graph. Its tables are by province index. */
interface Graph {
  readonly all: readonly Carrier[];
  readonly on: readonly (readonly Carrier[] | undefined)[];
  readonly beside: readonly (readonly Carrier[] | undefined)[];
  readonly approaches: (Approach | undefined)[];
}

const NO_CARRIERS: readonly Carrier[] = [];

function graphOf(situation: Situation, fleets: readonly Piece[]): Graph {
  const { map } = situation;
  const all = fleets.map((fleet, index): Carrier => ({ fleet, index, links: [] }));
  const on = map.table<Carrier[]>();
  const beside = map.table<Carrier[]>();
  for (const carrier of all) {
    (on[carrier.fleet.province.index] ??= []).push(carrier);
    for (const { index } of provincesFrom(situation, carrier.fleet, 'convoy').all)
      (beside[index] ??= []).push(carrier);
  }
  for (const to of all) {
    for (const from of beside[to.fleet.province.index] ?? NO_CARRIERS)
      if (stepsFrom(situation, from.fleet, 'convoy').includes(to.fleet.location)) from.links.push(to);
  }
  return { all, on, beside, approaches: map.table() };
}

/** The routes that some fleets could carry an army along. A route uses no fleet twice. */
export class ConvoyNetwork {
  readonly fleets: readonly Piece[];
  private readonly situation: Situation;
  private knownGraph: Graph | null = null;
  /** Those that depend on where the route ends. */
  private endApproaches: Map<string, Approach> | null = null;

  constructor(situation: Situation, fleets: readonly Piece[]) {
    this.situation = situation;
    this.fleets = fleets;
  }

  touches(fleet: Piece, province: Province): boolean {
    return provincesFrom(this.situation, fleet, 'convoy').has(province);
  }

  /** The provinces that chains of at most so many fleets reach from this one. */
  destinations(from: Province, mostFleets: number): Province[] {
    const shores: Province[] = [];
    if (this.beside(from).length === 0) return shores;
    const isListed = this.situation.map.table<boolean>();
    isListed[from.index] = true;
    for (const { carrier, length } of this.approach(from, from).stops) {
      if (length > mostFleets) break;
      for (const shore of provincesFrom(this.situation, carrier.fleet, 'convoy').all) {
        if (!isListed[shore.index]) shores.push(shore);
        isListed[shore.index] = true;
      }
    }
    return shores;
  }

  /** Whether some chain from the shore gets as far as the fleet. */
  reaches(shore: Province, fleet: Piece): boolean {
    const carrier = this.carrierOf(fleet);
    return carrier !== null && this.approach(shore, shore).reaches(carrier);
  }

  connects(from: Province, to: Province, without: Piece | null = null): boolean {
    if (this.ferry(from, to, without)) return true;
    const last = this.beside(to);
    if (last.length === 0 || this.beside(from).length === 0) return false;
    const approach = this.approach(from, to);
    const avoided = without && this.holds(without) ? without : null;
    for (const carrier of last)
      if (avoided ? approach.reachesWithout(carrier, avoided) : approach.reaches(carrier)) return true;
    return false;
  }

  /** A fleet lies on a route unless one other fleet stands between it and both shores (Menger's theorem). */
  runsThrough(from: Province, to: Province, fleet: Piece): boolean {
    const carrier = this.carrierOf(fleet);
    if (!carrier) return false;
    if (this.touches(fleet, from) && this.touches(fleet, to)) return true;
    const behind = this.approach(from, to);
    const ahead = behind.reaches(carrier) ? this.approach(to, from) : null;
    if (!ahead?.reaches(carrier)) return false;
    // If there is such a fleet, it is the last bottleneck from either side.
    const bottleneck = behind.bottleneck(carrier);
    return bottleneck === null || bottleneck !== ahead.bottleneck(carrier);
  }

  /** The fleets of a shortest route, in order; null if there is none. */
  route(from: Province, to: Province): Piece[] | null {
    const ferry = this.ferry(from, to, null);
    return ferry ? [ferry] : this.approach(from, to).shortestTo(this.beside(to));
  }

  /** A shortest route on which this fleet, which lies beside `to`, is the last. */
  routeEndingIn(from: Province, to: Province, last: Piece): Piece[] | null {
    const carrier = this.carrierOf(last);
    return carrier && this.approach(from, to).shortestTo([carrier]);
  }

  /** Whether a piece is one of its fleets. */
  holds(piece: Piece): boolean {
    return this.carrierOf(piece) !== null;
  }

  linksOf(fleet: Piece): readonly Piece[] {
    return this.carrierOf(fleet)?.links.map((link) => link.fleet) ?? [];
  }

  private get graph(): Graph {
    return (this.knownGraph ??= graphOf(this.situation, this.fleets));
  }

  /** A fleet that spans the way alone. Most convoys need no more, and so no graph. */
  private ferry(from: Province, to: Province, without: Piece | null): Piece | null {
    const spans = (fleet: Piece): boolean => fleet !== without && this.touches(fleet, to);
    if (!this.knownGraph)
      return this.fleets.find((fleet) => spans(fleet) && this.touches(fleet, from)) ?? null;
    for (const { fleet } of this.beside(from)) if (spans(fleet)) return fleet;
    return null;
  }

  private carrierOf(piece: Piece): Carrier | null {
    for (const carrier of this.graph.on[piece.province.index] ?? NO_CARRIERS)
      if (carrier.fleet === piece) return carrier;
    return null;
  }

  private beside(shore: Province): readonly Carrier[] {
    return this.graph.beside[shore.index] ?? NO_CARRIERS;
  }

  private approach(shore: Province, end: Province): Approach {
    const { on, approaches } = this.graph;
    if (!on[end.index]) return (approaches[shore.index] ??= this.explore(shore, shore));
    const key = `${shore.id} ${end.id}`;
    const approach = this.endApproaches?.get(key) ?? this.explore(shore, end);
    (this.endApproaches ??= new Map()).set(key, approach);
    return approach;
  }

  /** A fleet that convoys from a coast is no part of a route that begins or ends there. */
  private explore(shore: Province, end: Province): Approach {
    const isUsable = ({ province }: Piece): boolean => province !== shore && province !== end;
    return new Approach(this.graph.all, this.beside(shore), isUsable);
  }
}
