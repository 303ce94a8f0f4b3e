import * as v from 'valibot';
import { PROVINCE_RULE_SETS } from '../../core/provinces/rules/ruleSets.ts';
import { ruleSetsIn, type Fields } from './address.ts';
import { choice, flag, readFields, text } from './fields.ts';

const PROVINCE_TABS = ['orders', 'borders', 'rules', 'position', 'play', 'workshop'] as const;

const count = v.nullish(v.pipe(v.string(), v.digits('This must be a number.'), v.transform(Number)), null);

const ProvinceFieldsSchema = v.object({
  pack: text,
  packName: text,
  variant: text,
  map: text,
  /** It is read by the variant's calendar. */
  phase: text,
  rules: v.pipe(
    v.optional(v.string(), ''),
    v.transform((rules) => ruleSetsIn({ rules })),
    v.array(v.picklist(PROVINCE_RULE_SETS.map(({ id }) => id))),
  ),
  tab: choice(PROVINCE_TABS),
  section: choice(['chain', 'house', 'sets', 'rulebook']),
  workshop: v.nullish(v.picklist(['draw', 'powers', 'problems', 'edit', 'changes', 'balance']), null),
  labels: choice(['full', 'brief', 'none']),
  select: text,
  target: text,
  attackedFrom: text,
  order: v.optional(v.string(), ''),
  reach: flag,
  line: count,
  compare: count,
  cases: text,
  case: count,
});

export type ProvinceFields = v.InferOutput<typeof ProvinceFieldsSchema>;

export function readProvinceFields(fields: Fields): ProvinceFields {
  return readFields(ProvinceFieldsSchema, fields);
}
