import * as v from 'valibot';
import { BORDER_ATTRIBUTES } from '../../../core/provinces/borderAttributes.ts';
import type { VariantDocument } from '../../../core/provinces/document.ts';
import { provinceIdOf, UNIT_TYPES } from '../../../core/provinces/order.ts';
import { PHASE_TYPES, samePhase, type Calendar, type Phase } from '../../../core/provinces/phase.ts';
import type { Power } from '../../../core/provinces/variant.ts';
import { LIMITS } from '../../limits.ts';
import { atMost, base64, distinct, list, name, whole, word, type Schema } from '../../schemas.ts';
import { FARTHEST } from '../../xml/svg.ts';
import { isColour } from '../art.ts';
import { YearSchema, ProvinceRulesSchema } from '../ruleSchemas.ts';

export const UnitSchema = v.object({ power: v.string(), type: word(UNIT_TYPES), at: v.string() });

const season = v.pipe(name, v.toLowerCase(), v.regex(/^\D+$/, 'The name of a season holds no digit.'));
export const PhaseSchema = v.object({ year: YearSchema, season, phase: word(PHASE_TYPES) });

/** Orders and borders are lists of words, so an id holds nothing that parts them. */
const id = v.pipe(
  v.string(),
  v.trim(),
  v.toLowerCase(),
  v.regex(/^[^\s/(),;:#]+$/, 'An id is one word, without / ( ) , ; : or #.'),
);
const place = v.pipe(v.string(), v.trim(), v.toLowerCase());
const flag = v.optional(v.boolean(), false);
const limit = v.nullish(whole(1, 1e9), null);

function inOrder({ phases, years }: Calendar): boolean {
  const keys = new Set(phases.map((each) => `${each.year} ${each.season} ${each.phase}`));
  const follows = (each: Phase, at: number): boolean => {
    const before = phases[at - 1];
    if (before?.phase === 'movement') return samePhase(each, { ...before, phase: 'retreat' });
    return (
      each.year >= (before?.year ?? 0) &&
      (each.phase === 'movement' || (each.phase === 'adjustment' && before?.phase === 'retreat'))
    );
  };
  return (
    keys.size === phases.length &&
    phases.every(follows) &&
    phases.every((each) => each.year < years) &&
    phases.at(-1)?.phase !== 'movement'
  );
}

const step = v.strictObject({ ...PhaseSchema.entries, year: v.optional(whole(0, 1000), 0) });
export const CalendarSchema: Schema<Calendar> = v.pipe(
  v.strictObject({
    phases: v.pipe(v.tupleWithRest([step], step), v.maxLength(60, 'A round has 60 phases at most.')),
    years: v.optional(whole(1, 1000), 1),
    origin: v.optional(YearSchema, 1),
  }),
  v.check(
    (calendar) => inOrder(calendar),
    'A round lists each phase once, in order and within its years: a movement, the retreat of the same season, and then perhaps an adjustment.',
  ),
);

const ProvinceSchema = v.pipe(
  v.strictObject({
    id,
    name,
    aliases: list(name),
    spelt: v.optional(name),
    impassable: flag,
    convoyableCoast: flag,
    borders: list(v.string()),
    army: v.nullish(v.array(place), null),
    fleet: distinct(
      list(v.strictObject({ coast: v.nullish(id, null), spelt: v.optional(name), to: list(place) })),
      ({ coast }) => coast ?? 'without a name',
      'coast',
    ),
  }),
  v.check(
    ({ fleet }) => fleet.length !== 1 || fleet[0]?.coast === null,
    'A coast has a name only where a province has several.',
  ),
);

const attribute = v.optional(v.union([v.string(), v.pipe(v.number(), v.transform(String))]));
export const BorderSchema = v.strictObject({
  ...v.entriesFromList(BORDER_ATTRIBUTES, attribute),
  id: name,
  description: v.nullish(v.string(), ''),
});

const PowerSchema = v.pipe(
  v.strictObject({
    name,
    adjective: v.optional(name),
    aliases: list(name),
    active: v.optional(v.boolean(), true),
    emergency: v.optional(v.boolean()),
  }),
  v.transform((power): Power => ({ ...power, adjective: power.adjective ?? power.name })),
);

/** A field that it does not know is refused: a misspelt one would change the rules in silence. */
export const DocumentSchema: Schema<VariantDocument> = v.strictObject({
  name,
  aliases: list(name),
  description: v.nullish(v.string(), ''),
  powers: distinct(
    v.pipe(v.array(PowerSchema), v.nonEmpty('A variant needs a power.')),
    (power) => power.name,
    'power',
  ),
  start: PhaseSchema,
  calendar: v.optional(CalendarSchema),
  builds: v.optional(word(['home-only', 'any-owned', 'any-if-home-owned']), 'home-only'),
  wings: flag,
  victory: v.optional(v.strictObject({ centres: limit, yearsWithoutCapture: limit, gameLength: limit }), {}),
  rules: v.optional(ProvinceRulesSchema, {}),
  notModelled: list(v.string()),
  basedOn: v.optional(name),
  centres: distinct(
    list(v.strictObject({ id, home: v.nullish(name, null), owner: v.nullish(name, null) })),
    (centre) => centre.id,
    'centre',
  ),
  units: distinct(
    list(v.strictObject({ ...UnitSchema.entries, at: place })),
    ({ at }) => `in ${provinceIdOf(at)}`,
    'unit',
  ),
  borders: distinct(list(BorderSchema), (border) => border.id, 'border'),
  provinces: distinct(
    v.pipe(
      atMost(ProvinceSchema, LIMITS.provinces, 'provinces'),
      v.check((all) => all.length > 0, 'A variant needs a province.'),
    ),
    (province) => province.id,
    'province',
  ),
});

const length = v.pipe(
  v.number(),
  v.minValue(-FARTHEST, 'This is too far out.'),
  v.maxValue(FARTHEST, 'This is too far out.'),
);
const size = v.pipe(length, v.gtValue(0, 'This must be more than 0.'));
const point = v.strictTuple([length, length]);

/** A ring lists its arcs. As in TopoJSON, -1 is arc 0 backwards, -2 is arc 1 backwards, and so on. */
const rings = v.array(v.array(whole(-1e9, 1e9)));

export const DrawingSchema = v.strictObject({
  id: name,
  title: v.optional(name),
  box: v.strictObject({ x: length, y: length, width: size, height: size }),
  unitSize: size,
  colours: list(
    v.strictObject({
      power: name,
      colour: v.pipe(
        v.string(),
        v.toLowerCase(),
        v.check(isColour, 'This is not a colour. Write one like #2f8f4a.'),
      ),
    }),
  ),
  places: list(
    v.strictObject({ id: place, unit: point, dislodged: v.optional(point), centre: v.optional(point) }),
  ),
  /** Each is x, y, x, y and so on. */
  arcs: list(
    v.pipe(
      v.array(length),
      v.check((numbers) => numbers.length % 2 === 0, 'An arc is pairs of x and y.'),
    ),
  ),
  shapes: list(v.strictObject({ id: place, rings })),
  /** Ground that is no province. It is drawn only where there is no picture. */
  scenery: v.optional(v.strictObject({ land: rings, water: rings })),
  /** The shapes were found in an image, so they may be a little off. */
  traced: v.optional(v.boolean()),
  svg: v.optional(v.string()),
  images: list(v.strictObject({ path: v.string(), base64 })),
});

export type DrawingDocument = v.InferOutput<typeof DrawingSchema>;
