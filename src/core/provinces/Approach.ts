import type { Piece } from './piece.ts';

/** A fleet that a chain from the shore gets to. */
interface Stop {
  readonly fleet: Piece;
  /** In the order of finding, nearest first. */
  readonly rank: number;
  /** The stop before it on a shortest chain. */
  readonly before: Stop | null;
  /** The nearest other stop that every chain to it passes: its immediate dominator. */
  needs: Stop | null;
}

function lastInCommon(one: Stop | null, other: Stop | null): Stop | null {
  let [a, b] = [one, other];
  while (a && b && a !== b) {
    if (a.rank > b.rank) a = a.needs;
    else b = b.needs;
  }
  return a && b;
}

/** The chains of fleets that lead away from one shore. */
export class Approach {
  private readonly stops = new Map<Piece, Stop>();
  private readonly linksOf: (fleet: Piece) => readonly Piece[];
  private settled = false;

  /** `first` lie beside the shore. */
  constructor(first: readonly Piece[], linksOf: (fleet: Piece) => readonly Piece[]) {
    this.linksOf = linksOf;
    const { stops } = this;
    for (const fleet of first) stops.set(fleet, { fleet, rank: stops.size, before: null, needs: null });
    for (const before of stops.values()) {
      for (const fleet of linksOf(before.fleet))
        if (!stops.has(fleet)) stops.set(fleet, { fleet, rank: stops.size, before, needs: before });
    }
  }

  reaches(fleet: Piece): boolean {
    return this.stops.has(fleet);
  }

  /** A shortest chain to any of these fleets. */
  shortestTo(fleets: readonly Piece[]): Piece[] | null {
    const [nearest] = fleets.flatMap((fleet) => this.stops.get(fleet) ?? []).sort((a, b) => a.rank - b.rank);
    const chain: Piece[] = [];
    for (let stop = nearest ?? null; stop; stop = stop.before) chain.push(stop.fleet);
    return nearest ? chain.reverse() : null;
  }

  /** The last other fleet that no chain to this one can do without. */
  bottleneck(fleet: Piece): Piece | null {
    if (!this.settled) this.settle();
    return this.stops.get(fleet)?.needs?.fleet ?? null;
  }

  reachesWithout(fleet: Piece, without: Piece): boolean {
    let needed: Piece | null = fleet;
    while (needed && needed !== without) needed = this.bottleneck(needed);
    return needed === null && this.reaches(fleet);
  }

  /** Passes run outwards and inwards in turn, so that a second way round is soon known all along it. */
  private settle(): void {
    const order = [...this.stops.values()];
    for (let changed = true; changed; order.reverse()) {
      changed = false;
      for (const from of order) {
        for (const fleet of this.linksOf(from.fleet)) {
          const stop = this.stops.get(fleet);
          const needs = stop && lastInCommon(stop.needs, from);
          if (!stop || needs === stop.needs) continue;
          stop.needs = needs ?? null;
          changed = true;
        }
      }
    }
    this.settled = true;
  }
}
