import { NameIndex } from '../closest.ts';
import { capitalise, listOf } from '../words.ts';
import { provinceIdOf, type OrderType, type UnitType } from './order.ts';
import { seasonsOf, type Dated, type PhaseType, type Season } from './phase.ts';
import {
  locationId,
  spellLocation,
  spellOrderType,
  spellPhaseType,
  spellSeason,
  spellUnitType,
  type Spelt,
} from './spelling.ts';

export const BORDER_ATTRIBUTES = [
  'id',
  'description',
  'from',
  'unitTypes',
  'orderTypes',
  'year',
  'season',
  'phase',
  'baseMoveModifier',
  // These two are Rulescope's own, and only the `access` rule set reads them.
  'powers',
  'openToOwnerOf',
] as const;

export type BorderAttribute = (typeof BORDER_ATTRIBUTES)[number];

/** The attributes of a BORDER element, as text. */
export type BorderAttributes = { readonly id: string; readonly description: string } & {
  readonly [Name in BorderAttribute]?: string | null;
};

export type Years = 'odd' | 'even' | { readonly first: number; readonly last: number };

/** An empty list, or null, matches everything. */
export interface BorderConditions {
  readonly from: readonly string[];
  readonly unitTypes: readonly UnitType[];
  readonly orderTypes: readonly OrderType[];
  readonly years: Years | null;
  readonly seasons: readonly Season[];
  readonly phases: readonly PhaseType[];
  readonly powers: readonly string[];
  readonly openToOwnerOf: readonly string[];
}

/** Something written that Rulescope understands and jDip would refuse. */
export interface LooseSpelling {
  readonly attribute: BorderAttribute;
  readonly written: string;
}

export class InvalidBorderException extends Error {
  override readonly name = 'InvalidBorderException';
  readonly border: string;
  readonly attribute: BorderAttribute;
  readonly value: string;

  constructor(border: string, attribute: BorderAttribute, value: string, cause: string) {
    super(`Border "${border}" has an invalid ${attribute}="${value}": ${cause}`);
    this.border = border;
    this.attribute = attribute;
    this.value = value;
  }
}

const INTEGER = /^[+-]?\d{1,9}$/;

/** The words of a list. A coast in brackets stays with its province. */
export function listWords(text: string): string[] {
  const words = text.split(/[\s,;]+/).filter((word) => word !== '');
  return words.join(' ').replaceAll(' (', '(').split(' ').filter(Boolean);
}

export interface ParsedBorder {
  readonly conditions: BorderConditions;
  readonly modifier: number;
  readonly looseSpellings: readonly LooseSpelling[];
}

/** What a variant adds to the words that a border may use. */
export interface BorderVocabulary extends Dated {
  /** The ids of its locations, for coasts with names of their own. */
  readonly places?: ReadonlySet<string>;
}

const ATTRIBUTE_NAMES = new NameIndex<BorderAttribute>([
  ...BORDER_ATTRIBUTES.map((name) => [name, name] as const),

  ['units', 'unitTypes'],
  ['orders', 'orderTypes'],
  ['modifier', 'baseMoveModifier'],
]);

/** The attribute that a name is, or is a near miss of. */
export function attributeMeant(name: string): BorderAttribute | undefined {
  const slips = name.length === 3 ? ATTRIBUTE_NAMES.suggest(name).filter((meant) => meant !== 'id') : [];
  return ATTRIBUTE_NAMES.match(name)[0] ?? slips[0];
}

export function parseBorder(attributes: BorderAttributes, vocabulary: BorderVocabulary = {}): ParsedBorder {
  const spellPlace = (word: string): Spelt<string> | undefined => {
    if (vocabulary.places?.has(word)) return { value: word, jdip: true };
    const spelt = spellLocation(word);
    return spelt && { ...spelt, value: locationId(spelt.value) };
  };
  const looseSpellings: LooseSpelling[] = [];
  const textOf = (attribute: BorderAttribute): string => attributes[attribute] ?? '';
  const refuse = (attribute: BorderAttribute, cause: string): never => {
    throw new InvalidBorderException(attributes.id, attribute, textOf(attribute), cause);
  };
  const wordsOf = (attribute: BorderAttribute): string[] => {
    const places = attribute === 'from' || attribute === 'openToOwnerOf';
    if (!places && textOf(attribute).includes(';')) looseSpellings.push({ attribute, written: ';' });
    return listWords(textOf(attribute));
  };
  const list = <Value>(
    attribute: BorderAttribute,
    spell: (word: string) => Spelt<Value> | undefined,
    expected: string,
  ): Value[] => {
    const values = wordsOf(attribute).map((written) => {
      const spelt = spell(written) ?? refuse(attribute, `"${written}" is not ${expected}.`);
      if (!spelt.jdip) looseSpellings.push({ attribute, written });
      return spelt.value;
    });
    return [...new Set(values)];
  };

  const place = 'a province, or a coast such as spa/nc';
  const conditions: BorderConditions = {
    from: list('from', spellPlace, place),
    unitTypes: list('unitTypes', spellUnitType, 'Army, Fleet or Wing'),
    orderTypes: list('orderTypes', spellOrderType, 'an order type such as dip.order.Move'),
    years: parseYears(wordsOf('year'), (cause) => refuse('year', cause)),
    seasons: list(
      'season',
      (word) => spellSeason(word, vocabulary),
      listOf(seasonsOf(vocabulary).map(capitalise), 'or'),
    ),
    phases: list('phase', spellPhaseType, 'Movement or Retreat'),
    powers: textOf('powers')
      .split(/[,;]/)
      .map((name) => name.trim())
      .filter(Boolean),
    openToOwnerOf: list('openToOwnerOf', spellPlace, 'a province').map(provinceIdOf),
  };
  if (conditions.phases.includes('adjustment')) {
    refuse('phase', 'no unit crosses a border in the Adjustment phase. Use Movement or Retreat.');
  }
  const modifier = textOf('baseMoveModifier').trim() || '0';
  if (!INTEGER.test(modifier)) refuse('baseMoveModifier', 'it must be one whole number, such as -1.');
  return { conditions, modifier: Number(modifier) || 0, looseSpellings };
}

function parseYears(words: readonly string[], refuse: (cause: string) => never): Years | null {
  const [first, last] = words.map((word) => word.toLowerCase());
  if (first === undefined) return null;
  if (last === undefined && (first === 'odd' || first === 'even')) return first;
  if (last === undefined && INTEGER.test(first)) {
    return refuse(`two years are needed. For that year alone, write "${first}, ${first}".`);
  }
  if (words.length !== 2 || !words.every((word) => INTEGER.test(word))) {
    return refuse('give the first and the last year, as in "1901, 1905", or "odd", or "even".');
  }
  if (Number(first) > Number(last)) return refuse(`the earlier year comes first. Write "${last}, ${first}".`);
  return { first: Number(first), last: Number(last) };
}
