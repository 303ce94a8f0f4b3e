import type { LogicName } from '../logic/logic.ts';
import type { RuleEngine } from '../logic/RuleEngine.ts';
import type { HexSpot } from './layout.ts';
import { type Random, shuffled } from './random.ts';
import type { DealQuestion } from './rules/dealing.ts';

export interface Deal<Value> {
  readonly chain: LogicName<DealQuestion<Value>>;
  /** What lies on the hexes that take no part. */
  readonly fixed: ReadonlyMap<HexSpot, Value>;
  readonly spots: readonly HexSpot[];
  readonly values: readonly Value[];
}

/** The search gives up after this many swaps without progress, or this many in all. */
const PATIENCE = 12_000;
const MOST_SWAPS = 150_000;
/** One swap in this many is kept although it made things worse, to get out of dead ends. */
const NOISE = 200;

/**
 * Shuffles the values onto the spots, then swaps pairs until the chain accepts every spot.
 * `refused` is empty if that worked.
 */
export function deal<Value>(
  engine: RuleEngine,
  { chain, fixed, spots, values }: Deal<Value>,
  random: Random,
): { dealt: Map<HexSpot, Value>; refused: HexSpot[] } {
  const dealt = new Map(fixed);
  for (const [index, value] of shuffled(values, random).entries()) {
    const spot = spots[index];
    if (spot) dealt.set(spot, value);
  }
  const isRefused = (spot: HexSpot): boolean => !fixed.has(spot) && !engine.decide(chain, { spot, dealt });
  const swap = (a: HexSpot, b: HexSpot): void => {
    const [first, second] = [dealt.get(a), dealt.get(b)];
    if (first !== undefined && second !== undefined) dealt.set(a, second).set(b, first);
  };
  const trySwap = (a: HexSpot, b: HexSpot): void => {
    const around = [a, b, ...a.neighbours, ...b.neighbours];
    const before = around.filter(isRefused).length;
    swap(a, b);
    if (around.filter(isRefused).length > before && random(NOISE) > 0) swap(a, b);
  };

  let refused = spots.filter(isRefused);
  let best = { count: refused.length, at: 0 };
  for (let swaps = 0; refused.length > 0 && swaps - best.at < PATIENCE && swaps < MOST_SWAPS;) {
    // A round costs a look at every spot, so it makes enough swaps to be worth that.
    const round = Math.max(refused.length, spots.length >> 4);
    for (let step = 0; step < round; step++, swaps++) {
      const [a, b] = [refused[step % refused.length], spots[random(spots.length)]];
      if (a && b && isRefused(a)) trySwap(a, b);
    }
    refused = spots.filter(isRefused);
    if (refused.length < best.count * 0.95) best = { count: refused.length, at: swaps };
  }
  return { dealt, refused };
}
