import * as v from 'valibot';
import { COMPARISONS, type Compound } from '../../core/logic/conditions.ts';
import {
  type ProvinceTest,
  ACTS,
  HOLDERS,
  type Effect,
  WEIGHED_ACTS,
  type ProvinceRule,
} from '../../core/provinces/house/provinceRule.ts';
import { UNIT_TYPES } from '../../core/provinces/order.ts';
import { PHASE_TYPES } from '../../core/provinces/phase.ts';
import { PROVINCE_RULEBOOK } from '../../core/provinces/rules/ruleSets.ts';
import { name, atMost, word, whole, type Schema, rulesSchema, distinct } from '../schemas.ts';

export const MOST_HOUSE_RULES = 200;
export const MOST_PLACES = 100;
export const MOST_STRENGTH = 9;

export const YearSchema = v.pipe(
  v.number(),
  v.safeInteger('A year is a whole number.'),
  v.notValue(0, 'There is no year 0.'),
);

const lowerCase = v.pipe(v.string(), v.trim(), v.toLowerCase());
const places = atMost(lowerCase, MOST_PLACES, 'places in a list');
const powers = v.array(v.string());
const way = { from: places, to: places, bothWays: v.optional(v.boolean(), true) };
const amount = { compare: word(COMPARISONS), value: whole(0, 9999) };

const WhenSchema: Schema<Compound<ProvinceTest>> = v.variant('kind', [
  v.strictObject({ kind: v.picklist(['all', 'any', 'not']), of: v.array(v.lazy(() => WhenSchema)) }),
  v.strictObject({ kind: v.literal('power'), powers }),
  v.strictObject({ kind: v.literal('unit'), types: v.array(word(UNIT_TYPES)) }),
  v.strictObject({ kind: v.literal('order'), orders: v.array(word(ACTS)) }),
  v.strictObject({ kind: v.picklist(['origin', 'destination']), places }),
  v.strictObject({ kind: v.literal('crossing'), ...way }),
  v.strictObject({
    kind: v.literal('year'),
    first: v.nullish(YearSchema, null),
    last: v.nullish(YearSchema, null),
  }),
  v.strictObject({ kind: v.literal('parity'), years: word(['odd', 'even']) }),
  v.strictObject({ kind: v.literal('season'), seasons: v.array(lowerCase) }),
  v.strictObject({ kind: v.literal('phase'), phases: v.array(word(PHASE_TYPES)) }),
  v.strictObject({
    kind: v.picklist(['owner', 'occupant']),
    places: v.optional(places, []),
    holder: v.optional(word(HOLDERS), 'own'),
    powers: v.optional(powers, []),
  }),
  v.strictObject({ kind: v.picklist(['centres', 'homeCentres']), ...amount }),
]);

const halves = v.pipe(
  v.number(),
  v.check(
    (by) => Number.isInteger(by * 2) && Math.abs(by) <= MOST_STRENGTH,
    `This must be in halves, from -${MOST_STRENGTH} to ${MOST_STRENGTH}.`,
  ),
);

const EffectSchema: Schema<Effect> = v.variant('kind', [
  v.strictObject({ kind: v.literal('forbid'), orders: v.array(word(ACTS)) }),
  v.strictObject({ kind: v.literal('link'), ...way }),
  v.strictObject({
    kind: v.literal('strength'),
    orders: v.array(word(WEIGHED_ACTS)),
    by: halves,
    cuts: v.optional(v.boolean(), true),
  }),
  v.strictObject({ kind: v.picklist(['convoy', 'build', 'noBuild']), places }),
  v.strictObject({ kind: v.literal('keep'), units: whole(-99, 99) }),
]);

/** A house rule as a form holds it, which may still lack a name. */
export const DraftRuleSchema = v.strictObject({
  name: v.string(),
  effect: EffectSchema,
  when: v.optional(WhenSchema, { kind: 'all', of: [] }),
  enabled: v.optional(v.boolean(), true),
});

export const ProvinceRulesSchema = rulesSchema<ProvinceRule>(
  PROVINCE_RULEBOOK,
  distinct(
    atMost(v.strictObject({ ...DraftRuleSchema.entries, name }), MOST_HOUSE_RULES, 'house rules'),
    (rule) => rule.name,
    'house rule',
  ),
);
