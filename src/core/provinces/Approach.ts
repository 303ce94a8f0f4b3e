import type { Piece } from './piece.ts';

/** One of a network's fleets. */
export interface Carrier {
  readonly fleet: Piece;
  readonly index: number;
  /** The carriers that it can hand an army on to. */
  readonly links: Carrier[];
}

/** A carrier that a chain from the shore gets to. */
interface Stop {
  readonly carrier: Carrier;
  /** In the order of finding, nearest first. */
  readonly rank: number;
  /** The stop before it on a shortest chain. */
  readonly before: Stop | null;
  /** How many fleets that chain has. */
  readonly length: number;
  /** The nearest other stop that every chain to it passes: its immediate dominator. */
  needs: Stop | null;
}

function lastInCommon(one: Stop | null, other: Stop | null): Stop | null {
  let a = one;
  let b = other;
  while (a && b && a !== b) {
    if (a.rank > b.rank) a = a.needs;
    else b = b.needs;
  }
  return a && b;
}

/** The chains of fleets that lead away from one shore. */
export class Approach {
  /** Nearest first. */
  readonly stops: Stop[] = [];
  private readonly byCarrier: (Stop | undefined)[];
  private settled = false;

  /** `first` lie beside the shore, and `all` are the network's carriers. */
  constructor(all: readonly Carrier[], first: readonly Carrier[], isUsable: (fleet: Piece) => boolean) {
    const { stops } = this;
    const byCarrier = (this.byCarrier = all.map((): Stop | undefined => undefined));
    const arrive = (carrier: Carrier, before: Stop | null): void => {
      if (byCarrier[carrier.index] || !isUsable(carrier.fleet)) return;
      const length = (before?.length ?? 0) + 1;
      stops.push((byCarrier[carrier.index] = { carrier, rank: stops.length, before, length, needs: before }));
    };
    for (const carrier of first) arrive(carrier, null);
    for (const before of stops) for (const carrier of before.carrier.links) arrive(carrier, before);
  }

  reaches(carrier: Carrier): boolean {
    return this.byCarrier[carrier.index] !== undefined;
  }

  /** A shortest chain to any of these carriers. */
  shortestTo(carriers: readonly Carrier[]): Piece[] | null {
    const nearest = this.stops.find(({ carrier }) => carriers.includes(carrier));
    const chain: Piece[] = [];
    for (let stop = nearest ?? null; stop; stop = stop.before) chain.push(stop.carrier.fleet);
    return nearest ? chain.reverse() : null;
  }

  /** The last other carrier that no chain to this one can do without. */
  bottleneck(carrier: Carrier): Carrier | null {
    if (!this.settled) this.settle();
    return this.byCarrier[carrier.index]?.needs?.carrier ?? null;
  }

  reachesWithout(carrier: Carrier, without: Piece): boolean {
    let needed: Carrier | null = carrier;
    while (needed && needed.fleet !== without) needed = this.bottleneck(needed);
    return needed === null && this.reaches(carrier);
  }

  /** Passes run outwards and inwards in turn, so that a second way round is soon known all along it. */
  private settle(): void {
    const order = [...this.stops];
    for (let changed = true; changed; order.reverse()) {
      changed = false;
      for (const from of order) {
        for (const { index } of from.carrier.links) {
          const stop = this.byCarrier[index];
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
