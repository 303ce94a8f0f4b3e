import {
  BORDER_ATTRIBUTES,
  type BorderAttributes,
  type BorderConditions,
  InvalidBorderException,
  type LooseSpelling,
  parseBorder,
  type Years,
} from './borderAttributes.ts';
import { type OrderType, provinceIdOf, type Unit, type UnitType } from './order.ts';
import type { Phase } from './phase.ts';
import { locationId, spellLocation } from './spelling.ts';

/** As much of an order as a border looks at. */
export interface BorderOrder {
  readonly type: OrderType;
  readonly unit: Pick<Unit, 'type' | 'at'>;
}

/** Limits movement and support into, or out of, the province that lists it. Immutable. */
export class Border {
  readonly id: string;
  readonly attributes: BorderAttributes;
  readonly conditions: BorderConditions;
  readonly modifier: number;
  readonly looseSpellings: readonly LooseSpelling[];
  /** Whether it has any of jDip's conditions other than `from`. */
  readonly isConditional: boolean;

  constructor(attributes: BorderAttributes) {
    this.attributes = checkedCopy(attributes);
    this.id = this.attributes.id;
    const { conditions, modifier, looseSpellings } = parseBorder(this.attributes);
    const { unitTypes, orderTypes, years, seasons, phases } = conditions;
    this.conditions = conditions;
    this.modifier = modifier;
    this.looseSpellings = looseSpellings;
    this.isConditional =
      years !== null || [unitTypes, orderTypes, seasons, phases].some((list) => list.length > 0);
    freeze(this);
  }

  /** False when every condition that the border has is met. */
  canTransit(phase: Phase, order: BorderOrder): boolean;
  canTransit(from: string, unit: UnitType, phase: Phase, order: OrderType): boolean;
  canTransit(...args: [Phase, BorderOrder] | [string, UnitType, Phase, OrderType]): boolean {
    const [from, unit, phase, order] =
      args.length === 2 ? [args[1]?.unit?.at, args[1]?.unit?.type, args[0], args[1]?.type] : args;
    if (!from || !unit || !phase || !order) {
      throw new TypeError(
        'canTransit takes (from, unitType, phase, orderType) or (phase, order), none of them null.',
      );
    }
    return !this.blocks(canonical(from), unit, phase, order);
  }

  /** Depends only on `from`, never on the time or the unit. */
  getBaseMoveModifier(from: string): number {
    if (!from) throw new TypeError('getBaseMoveModifier needs the location that the move comes from.');
    return this.appliesFrom(canonical(from)) ? this.modifier : 0;
  }

  getDescription(): string {
    return this.attributes.description;
  }

  /** A border that only changes strength never blocks. */
  get canBlock(): boolean {
    return this.isConditional || this.modifier === 0;
  }

  /** The opposite of `canTransit`, for a location id that is known to be well formed. */
  blocks(from: string, unit: UnitType, { year, season, phase }: Phase, order: OrderType): boolean {
    const { unitTypes, orderTypes, years, seasons, phases } = this.conditions;
    return (
      this.canBlock &&
      matches(seasons, season) &&
      matches(phases, phase) &&
      matches(unitTypes, unit) &&
      matches(orderTypes, order) &&
      matchesYear(years, year) &&
      this.appliesFrom(from)
    );
  }

  /** A province in `from` stands for all its coasts. */
  appliesFrom(location: string): boolean {
    const { from } = this.conditions;
    return matches(from, location) || from.includes(provinceIdOf(location));
  }

  toJSON(): BorderAttributes {
    return this.attributes;
  }
}

function matches<Value>(listed: readonly Value[], value: Value): boolean {
  return listed.length === 0 || listed.includes(value);
}

function matchesYear(years: Years | null, year: number): boolean {
  if (years === null) return true;
  if (typeof years === 'string') return (year % 2 === 0) === (years === 'even');
  return years.first <= year && year <= years.last;
}

function canonical(location: string): string {
  const spelt = spellLocation(location);
  return spelt ? locationId(spelt.value) : location;
}

/** Callers without types may pass anything. */
function checkedCopy(given: BorderAttributes): BorderAttributes {
  const copy: Record<string, string> = {};
  const id = typeof given?.id === 'string' ? given.id : '';
  for (const name of BORDER_ATTRIBUTES) {
    const value: unknown = given?.[name];
    if (typeof value === 'string' || typeof value === 'number') copy[name] = String(value);
    else if (value !== undefined && value !== null) {
      throw new InvalidBorderException(id, name, JSON.stringify(value), 'it must be text.');
    }
  }
  if (id.trim() === '') throw new InvalidBorderException(id, 'id', id, 'every border needs an id.');
  if (copy.description === undefined) {
    throw new InvalidBorderException(
      id,
      'description',
      '',
      'every border needs a description, even an empty one.',
    );
  }
  return { ...copy, id, description: copy.description };
}

function freeze(value: unknown): void {
  if (typeof value !== 'object' || value === null) return;
  for (const part of Object.values(Object.freeze(value))) freeze(part);
}
