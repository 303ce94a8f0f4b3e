import { Border } from './Border.ts';
import type { BorderAttributes, BorderVocabulary } from './borderAttributes.ts';
import type { Unit } from './order.ts';
import { ProvinceMap, type ProvinceDefinition } from './ProvinceMap.ts';
import { PLAIN_RULES, type ProvinceRules } from './rules/ruleSets.ts';
import { EMPTY_POSITION, type Variant } from './variant.ts';

export interface ProvinceDocument extends Omit<ProvinceDefinition, 'borders'> {
  /** The ids of the borders that it lists. */
  readonly borders: readonly string[];
}

export interface CentreDocument {
  readonly id: string;
  readonly home: string | null;
  /** At the start. */
  readonly owner: string | null;
}

/** All the rules of a variant as plain JSON, whatever format it came in. */
export interface VariantDocument extends Omit<Variant, 'map' | 'centres' | 'position'> {
  readonly provinces: readonly ProvinceDocument[];
  readonly borders: readonly BorderAttributes[];
  readonly centres: readonly CentreDocument[];
  readonly units: readonly Unit[];
  readonly rules: ProvinceRules;
  /** A sentence for each special rule of the source that Rulescope does not apply. */
  readonly notModelled: readonly string[];
  /** The name of the variant that it was duplicated from. */
  readonly basedOn?: string;
}

export function vocabularyOf({
  provinces,
  calendar,
}: Pick<VariantDocument, 'provinces' | 'calendar'>): BorderVocabulary {
  const places = provinces.flatMap(({ id, fleet }) => [
    id,
    ...fleet.flatMap(({ coast }) => (coast ? `${id}/${coast}` : [])),
  ]);
  return { calendar, places: new Set(places) };
}

/** The document's references must hold; a format's reader sees to that. */
export function variantOf(document: VariantDocument): Variant {
  const { name, aliases, description, powers, start, calendar, builds, wings, victory, centres, units } =
    document;
  const vocabulary = vocabularyOf(document);
  const borders = new Map(
    document.borders.map((attributes) => [attributes.id, new Border(attributes, vocabulary)]),
  );
  const provinces = document.provinces.map((province) => ({
    ...province,
    borders: province.borders.flatMap((id) => borders.get(id) ?? []),
  }));
  const owners = Object.fromEntries(
    centres.flatMap(({ id, owner }) => (owner === null ? [] : [[id, owner]])),
  );
  return {
    name,
    aliases,
    description,
    powers,
    start,
    calendar,
    builds,
    wings,
    victory,
    map: new ProvinceMap(provinces, [...borders.values()]),
    centres: new Map(centres.map(({ id, home }) => [id, home])),
    position: { ...EMPTY_POSITION, units, owners },
  };
}

export function documentOf({ map, centres, position, ...settings }: Variant): VariantDocument {
  const owners = new Map(Object.entries(position.owners));
  return {
    ...settings,
    rules: PLAIN_RULES,
    notModelled: [],
    centres: [...centres].map(([id, home]) => ({ id, home, owner: owners.get(id) ?? null })),
    units: position.units,
    borders: map.borders.map(({ attributes }) => attributes),
    provinces: map.definitions.map((province) => ({
      ...province,
      borders: province.borders.map(({ id }) => id),
    })),
  };
}
