import { type Amount, type Compound, testsIn } from '../../logic/conditions.ts';
import type { NamedRule } from '../../logic/houseRules.ts';
import type { UnitType } from '../order.ts';
import type { Season, PhaseType } from '../phase.ts';

/** The kinds of order that a house rule tells apart. */
export const ACTS = [
  'move',
  'convoyedMove',
  'support',
  'convoy',
  'retreat',
  'hold',
  'build',
  'transform',
] as const;
export type Act = (typeof ACTS)[number];

/** Those that have a strength. */
export const WEIGHED_ACTS = ['move', 'convoyedMove', 'retreat', 'support', 'hold'] as const;

/** `own` is the power that gives the order, and `named` any of the test's `powers`. */
export const HOLDERS = ['own', 'another', 'nobody', 'named'] as const;

/** Locations. A province stands for all its coasts. */
type Places = readonly string[];

/** From any of some places to any of some others. */
export interface Way {
  readonly from: Places;
  readonly to: Places;
  readonly bothWays: boolean;
}

export type ProvinceTest =
  | { readonly kind: 'power'; readonly powers: readonly string[] }
  | { readonly kind: 'unit'; readonly types: readonly UnitType[] }
  | { readonly kind: 'order'; readonly orders: readonly Act[] }
  | { readonly kind: 'origin' | 'destination'; readonly places: Places }
  /** The step into the destination. For a convoyed army it is the step from its last fleet. */
  | (Way & { readonly kind: 'crossing' })
  | { readonly kind: 'year'; readonly first: number | null; readonly last: number | null }
  | { readonly kind: 'parity'; readonly years: 'odd' | 'even' }
  | { readonly kind: 'season'; readonly seasons: readonly Season[] }
  | { readonly kind: 'phase'; readonly phases: readonly PhaseType[] }
  /** Of any of the places; with none, of the place that the order acts on. */
  | {
      readonly kind: 'owner' | 'occupant';
      readonly places: Places;
      readonly holder: (typeof HOLDERS)[number];
      readonly powers: readonly string[];
    }
  | (Amount & { readonly kind: 'centres' | 'homeCentres' });

export type Effect =
  | { readonly kind: 'forbid'; readonly orders: readonly Act[] }
  | (Way & { readonly kind: 'link' })
  /** Without `cuts`, such an attack cuts support only if it dislodges. */
  | {
      readonly kind: 'strength';
      readonly orders: readonly Act[];
      readonly by: number;
      readonly cuts: boolean;
    }
  | { readonly kind: 'convoy' | 'build' | 'noBuild'; readonly places: Places }
  | { readonly kind: 'keep'; readonly units: number };

/** A house rule of the province map. It may name places and powers that a variant lacks, which then match nothing. */
export interface ProvinceRule extends NamedRule {
  readonly effect: Effect;
  readonly when: Compound<ProvinceTest>;
}

export const TESTS_OF_PLACE = ['origin', 'destination', 'crossing'];
export const TESTS_OF_POSITION = ['owner', 'occupant', 'centres', 'homeCentres'];

export function placesIn(part: ProvinceTest | Effect): Places {
  return 'places' in part ? part.places : 'from' in part ? [...part.from, ...part.to] : [];
}

/** Every location that a rule names. */
export function placesNamedBy({ effect, when }: ProvinceRule): string[] {
  return [...new Set([effect, ...testsIn(when)].flatMap(placesIn))];
}

/** The first and last years of its ranges. */
export function yearsNamedBy({ when }: ProvinceRule): number[] {
  return testsIn(when)
    .flatMap((test) => (test.kind === 'year' ? [test.first, test.last] : []))
    .filter((year) => year !== null);
}

/** A rule that is on, and holds when all the conditions do. */
export function houseRule(name: string, effect: Effect, ...of: ProvinceRule['when'][]): ProvinceRule {
  return { name, enabled: true, effect, when: { kind: 'all', of } };
}
