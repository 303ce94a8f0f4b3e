import * as v from 'valibot';
import { PROVINCE_RULE_SETS } from '../../core/provinces/rules/ruleSets.ts';
import { messageOf } from '../InputError.ts';
import { parsePhase } from '../orders/phaseText.ts';
import { choice, flag, text } from './fields.ts';

const location = v.nullish(v.pipe(v.string(), v.toLowerCase()), null);

const phase = v.pipe(
  v.string(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return parsePhase(dataset.value);
    } catch (error) {
      addIssue({ message: messageOf(error) });
      return NEVER;
    }
  }),
);

export const ProvinceViewSchema = v.object({
  pack: text,
  packName: text,
  variant: text,
  map: text,
  phase: v.nullish(phase, null),
  rules: v.pipe(
    v.optional(v.string(), ''),
    v.transform((list) => list.toLowerCase().split(',').filter(Boolean)),
    v.array(v.picklist(PROVINCE_RULE_SETS.map(({ id }) => id))),
  ),
  tab: choice(['orders', 'borders', 'position', 'play', 'workshop']),
  labels: choice(['full', 'brief', 'none']),
  select: location,
  target: location,
  attackedFrom: location,
  order: v.optional(v.string(), ''),
  reach: flag,
});

export type ProvinceView = v.InferOutput<typeof ProvinceViewSchema>;
