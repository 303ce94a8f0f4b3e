import type { Order, Unit } from '../order.ts';
import type { Phase } from '../phase.ts';
import type { Change } from '../rules/grants.ts';
import type { Position } from '../variant.ts';

/** A unit's weight in one clash: 1, plus its supports, plus what the border and other rules add. */
export interface Strength {
  readonly unit: Unit;
  readonly total: number;
  readonly supporters: readonly Unit[];
  /** Support that was given, but by the very power under attack. */
  readonly uncounted: readonly Unit[];
  readonly modifier: number;
  /** The id of the border that the modifier comes from. */
  readonly border: string | null;
  /** What house rules and rule sets add, to it or to its supports. */
  readonly changes: readonly Change[];
}

export interface Clash {
  readonly own: Strength;
  readonly other: Strength;
  /** What the other unit was doing: staying there, coming the other way, or making for the same province. */
  readonly role: 'defender' | 'opponent' | 'rival' | 'attacker';
}

/** Why an order came out as it did. */
export type Cause =
  | { readonly kind: 'unopposed' | 'illegal' | 'conflicting' | 'repeated' | 'unmatched' | 'paradox' }
  | { readonly kind: 'circle' | 'no-convoy' | 'dislodged' | 'no-order' }
  | { readonly kind: 'won' | 'bounced' | 'held'; readonly clash: Clash }
  | { readonly kind: 'own-unit' | 'cut'; readonly by: Unit }
  | { readonly kind: 'convoy-broken'; readonly lost: readonly Unit[] }
  | { readonly kind: 'hard-crossing'; readonly border: string }
  /** Built without an order, by this rule. */
  | { readonly kind: 'raised'; readonly rule: string }
  | { readonly kind: 'too-many'; readonly allowed: number }
  /** Null distance: the unit has no way home. */
  | { readonly kind: 'disorder'; readonly distance: number | null };

/** An illegal order is never tried. A failed one was legal, and the other orders defeated it. */
export type Status = 'succeeded' | 'failed' | 'illegal';

export interface OrderResult {
  readonly order: Order;
  /** False for what a unit does for want of an order. */
  readonly given: boolean;
  readonly status: Status;
  readonly cause: Cause;
  /** The seas that a convoyed army crossed, or set out to cross. */
  readonly route: readonly string[] | null;
  /** The clash that drove the ordered unit out. */
  readonly dislodged: Clash | null;
}

export interface Capture {
  readonly centre: string;
  readonly from: string | null;
  readonly to: string;
}

export type Ending =
  | { readonly kind: 'victory'; readonly power: string; readonly centres: number }
  | { readonly kind: 'time' | 'stalemate'; readonly years: number; readonly survivors: readonly string[] };

/** What one phase's orders do. */
export interface Resolution {
  /** One for each order, in the order given; then one for each thing that happened without an order. */
  readonly results: readonly OrderResult[];
  readonly position: Position;
}

/** Plain data throughout. `describeResult` puts a result into words. */
export interface Adjudication extends Resolution {
  /** The next phase in which anybody has something to order. */
  readonly phase: Phase;
  /** Dislodged units that had nowhere to retreat to, and so are gone already. */
  readonly destroyed: readonly Unit[];
  readonly captures: readonly Capture[];
  readonly ending: Ending | null;
}

export const UNOPPOSED: Cause = { kind: 'unopposed' };
export const ILLEGAL: Cause = { kind: 'illegal' };

export function resultOf(order: Order, status: Status, cause: Cause, given = true): OrderResult {
  return { order, given, status, cause, route: null, dislodged: null };
}
