import type { Logic } from '../../logic/logic.ts';
import type { Unit, UnitOrder } from '../order.ts';
import type { Piece } from '../piece.ts';
import type { Location } from '../ProvinceMap.ts';
import { type OrderQuestion, orderQuestion } from '../rules/question.ts';
import type { Situation } from '../Situation.ts';
import { type Weighing, UNCHANGED } from '../strength.ts';
import { sameOrder } from './sameOrder.ts';

/** One yes or no that a movement phase turns on. Null until it is known. */
export interface Decision {
  value: boolean | null;
}

const YES: Decision = { value: true };
export const NO: Decision = { value: false };
export const NOBODY: readonly OrderedUnit[] = [];

const NO_LANDINGS: readonly { readonly fleet: OrderedUnit; readonly weighing: Weighing }[] = [];

/** A unit in a movement phase: its order, the orders that bear on it, and what is known of its fate. */
export class OrderedUnit {
  readonly situation: Situation;
  readonly piece: Piece;
  readonly unit: Unit;
  /** Whether any order was given to it, legal or not. */
  addressed = false;
  private confused = false;
  /** The legal order that it follows. Without one it holds. */
  order: UnitOrder | null = null;
  /** Where that order acts. */
  target: Location;
  /** Whether its move gets there, or its support is given. */
  success = NO;

  moving = false;
  transforming = false;
  /** Whether its order says "by convoy". */
  asksForConvoy = false;
  /** Whether the chains let it make its move without a convoy. */
  mayWalk = false;
  /** Whether a moving unit has a way to its target. Only a convoy can lose it. */
  path = YES;
  modifier = 0;
  /** Whether rules were asked about its strength. The built-in ones change none. */
  weighed = false;
  /** What rules add to its strength where it stands, and to that of its move or its support. */
  standing = UNCHANGED;
  acting = UNCHANGED;
  /** The last fleets of a convoy that would land it with more strength than `acting`, the best first. */
  landings = NO_LANDINGS;
  /** Whether it walks after all, should its convoy be broken. */
  fallsBack = false;
  /** The fleets that are ordered to carry it; null unless it goes by convoy. */
  fleets: readonly OrderedUnit[] | null = null;
  /** The shortest way that those fleets offer. */
  route: readonly Piece[] | null = null;
  /** The unit that stands in its target. */
  occupant: OrderedUnit | null = null;
  /** The occupant, if the two meet head to head. */
  opponent: OrderedUnit | null = null;
  /** Every move to its target, its own included. */
  contenders = NOBODY;

  /** The moves into its own province. */
  attackers = NOBODY;
  /** The supports that match what it does. */
  supporters = NOBODY;
  /** The unit that it supports or convoys, if that unit does as this order says. */
  helped: OrderedUnit | null = null;
  /** The move that drove it out, once all is settled. */
  dislodgedBy: OrderedUnit | null = null;
  /** Set when the rules alone could not decide its order. */
  settledAs: 'circle' | 'paradox' | null = null;

  constructor(situation: Situation, piece: Piece, unit: Unit) {
    this.situation = situation;
    this.piece = piece;
    this.unit = unit;
    this.target = piece.location;
  }

  /** Puts one of the questions on which the rulebooks differ. */
  mayBy({ name }: Logic<OrderQuestion>): boolean {
    return this.situation.engine.decide(name, orderQuestion(this.situation, 'move', this.piece, this.target));
  }

  /** Takes a legal order. A unit that is given two different ones follows neither. */
  accept(order: UnitOrder, target: Location, helped: OrderedUnit | null, mayWalk: boolean): void {
    if (this.order && !sameOrder(this.order, order)) this.confused = true;
    this.order = this.confused ? null : order;
    const type = this.confused ? null : order.type;
    this.moving = type === 'move';
    this.transforming = type === 'hold' && 'transforms' in order && order.transforms !== undefined;
    this.helped = this.confused ? null : helped;
    this.target = target;
    this.mayWalk = mayWalk;
  }
}

/** A list with one more item. Nearly all of these lists end up with one or none, so the empty one is shared. */
export function plus<Item>(list: readonly Item[], item: Item): readonly Item[] {
  if (list.length === 0) return [item];
  (list as Item[]).push(item);
  return list;
}
