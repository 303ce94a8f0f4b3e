export const UNIT_TYPES = ['army', 'fleet', 'wing'] as const;
export type UnitType = (typeof UNIT_TYPES)[number];

/** The kinds of order that a border can name. jDip calls a disband in an adjustment phase a remove. */
export const ORDER_TYPES = [
  'move',
  'support',
  'convoy',
  'retreat',
  'hold',
  'build',
  'disband',
  'remove',
  'waive',
] as const;
export type OrderType = (typeof ORDER_TYPES)[number];

/** Here and in orders, places are location ids: `nth`, `spa/nc`. */
export interface Unit {
  readonly power: string;
  readonly type: UnitType;
  readonly at: string;
}

export interface Move {
  readonly type: 'move';
  readonly unit: Unit;
  readonly to: string;
  /** The order says "by convoy". */
  readonly byConvoy?: boolean;
  /** The seas of a convoy, where the order names them. */
  readonly route?: readonly string[];
}

export interface Support {
  readonly type: 'support';
  readonly unit: Unit;
  /** Where the supported unit stands. */
  readonly from: string;
  /** Null supports a hold. */
  readonly to: string | null;
  /** The supported unit's type, where the order names it. */
  readonly otherType?: UnitType;
  /** The power that the order wrongly gives the other unit to. It does not void the order. */
  readonly otherPower?: string;
}

export interface Convoy {
  readonly type: 'convoy';
  readonly unit: Unit;
  readonly from: string;
  readonly to: string;
  readonly otherType?: UnitType;
  /** The power that the order wrongly gives the other unit to. It does not void the order. */
  readonly otherPower?: string;
}

export interface Retreat {
  readonly type: 'retreat';
  readonly unit: Unit;
  readonly to: string;
}

export interface InPlace {
  readonly type: 'hold' | 'build' | 'disband';
  readonly unit: Unit;
  /** A hold during which an army turns into a fleet, or a fleet into an army: where the new unit stands. */
  readonly transforms?: string;
}

export interface Waive {
  readonly type: 'waive';
  readonly power: string;
}

export type UnitOrder = Move | Support | Convoy | Retreat | InPlace;

/** An order as a player gave it, which may well be illegal. Plain data. */
export type Order = UnitOrder | Waive;

/** `spa` for `spa/nc`. */
export function provinceIdOf(location: string): string {
  const slash = location.indexOf('/');
  return slash < 0 ? location : location.slice(0, slash);
}

export function pluralOf(type: UnitType): string {
  return type === 'army' ? 'armies' : `${type}s`;
}

export function transformedType(type: UnitType): UnitType {
  return type === 'army' ? 'fleet' : 'army';
}

export function powerOf(order: Order): string {
  return order.type === 'waive' ? order.power : order.unit.power;
}

/** The province of the ordered unit. A waiver has none. */
export function placeOf(order: Order): string {
  return order.type === 'waive' ? '' : provinceIdOf(order.unit.at);
}
