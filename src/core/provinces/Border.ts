import {
  attributeMeant,
  BORDER_ATTRIBUTES,
  InvalidBorderException,
  parseBorder,
  type BorderAttributes,
  type BorderConditions,
  type BorderVocabulary,
  type LooseSpelling,
  type Years,
} from './borderAttributes.ts';
import { provinceIdOf, type OrderType, type Unit, type UnitType } from './order.ts';
import type { Calendar, Phase } from './phase.ts';
import {
  locationId,
  spellLocation,
  spellOrderType,
  spellPhaseType,
  spellSeason,
  spellUnitType,
  type Spelt,
} from './spelling.ts';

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
  /** Of the variant that it is for, if that has its own. */
  readonly calendar?: Calendar;

  constructor(attributes: BorderAttributes, vocabulary: BorderVocabulary = {}) {
    this.calendar = vocabulary.calendar && structuredClone(vocabulary.calendar);
    this.attributes = checkedCopy(attributes);
    this.id = this.attributes.id;
    const { conditions, modifier, looseSpellings } = parseBorder(this.attributes, vocabulary);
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
    if (!Number.isInteger(phase.year)) {
      throw new TypeError(
        `canTransit needs a phase with a year, a season and a phase, not ${JSON.stringify(phase)}.`,
      );
    }
    const when = {
      year: phase.year,
      season: spelt('season', phase.season, (word) => spellSeason(word, this)),
      phase: spelt('phase', phase.phase, spellPhaseType),
    };
    return !this.blocks(
      canonical(from),
      spelt('unit type', unit, spellUnitType),
      when,
      spelt('order type', order, spellOrderType),
    );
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
  blocks(from: string, unit: UnitType, phase: Phase, order: OrderType): boolean {
    return (
      this.canBlock &&
      this.appliesIn(phase) &&
      matches(this.conditions.orderTypes, order) &&
      this.appliesTo(from, unit)
    );
  }

  /** Whether it bears on this phase, for any unit. */
  appliesIn({ year, season, phase }: Phase): boolean {
    const { years, seasons, phases } = this.conditions;
    return matches(seasons, season) && matches(phases, phase) && matchesYear(years, year);
  }

  /** Whether it bears on this kind of unit from this place, at any time. */
  appliesTo(from: string, unit: UnitType): boolean {
    return matches(this.conditions.unitTypes, unit) && this.appliesFrom(from);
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
  if (typeof location !== 'string') throw new TypeError('A location is given as text, such as "spa/nc".');
  const place = spellLocation(location);
  return place ? locationId(place.value) : location.trim().toLowerCase();
}

/** An argument may be spelt in any way that an attribute may. A word that means nothing would match nothing. */
function spelt<Value>(what: string, word: unknown, spell: (word: string) => Spelt<Value> | undefined): Value {
  const found = typeof word === 'string' ? spell(word.trim()) : undefined;
  if (!found) throw new TypeError(`canTransit does not know the ${what} ${JSON.stringify(word)}.`);
  return found.value;
}

/** Whether it has a condition that only the `access` rule set reads. */
export function isAccessBorder({ conditions }: Border): boolean {
  return conditions.powers.length + conditions.openToOwnerOf.length > 0;
}

/** Callers without types may pass anything. */
function checkedCopy(given: BorderAttributes): BorderAttributes {
  const copy: Record<string, string> = {};
  const id = typeof given?.id === 'string' ? given.id : '';
  for (const [key, value] of Object.entries(given ?? {})) {
    const meant = attributeMeant(key);
    if (meant && meant !== key && value !== undefined) {
      throw new InvalidBorderException(
        id,
        meant,
        String(value),
        `it is misspelt as "${key}". Write "${meant}".`,
      );
    }
  }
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
