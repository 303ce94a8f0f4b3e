import type { RuleEngine, RuleSet } from '../../logic/RuleEngine.ts';
import { engineFor, type Rulebook, type Rules } from '../../logic/rules.ts';
import { provinceHouseSet } from '../house/houseSet.ts';
import type { ProvinceRule } from '../house/provinceRule.ts';
import { accessRules } from './access.ts';
import { RULEBOOK_CHOICES, RULEBOOK_PRESETS } from './choices.ts';
import { diplomacyRules } from './diplomacy.ts';
import { jdipRules } from './jdip.ts';
import { READY_SETS } from './readySets.ts';

export const PROVINCE_RULE_SETS: readonly RuleSet[] = [
  diplomacyRules,
  accessRules,
  jdipRules,
  ...READY_SETS,
  ...RULEBOOK_CHOICES,
  ...RULEBOOK_PRESETS,
];

export type ProvinceRules = Rules<ProvinceRule>;

export const PROVINCE_RULEBOOK: Rulebook<ProvinceRule> = {
  house: provinceHouseSet,
  ruleSets: PROVINCE_RULE_SETS,
  usual: [diplomacyRules, accessRules],
};

export const PLAIN_RULES: ProvinceRules = { ruleSets: [], chains: [], houseRules: [] };

/** An engine with the default rules, the chosen sets, and then sets of your own. */
export function provinceEngine(chosen: readonly string[] = [], extra: readonly RuleSet[] = []): RuleEngine {
  return engineFor(PROVINCE_RULEBOOK, { ...PLAIN_RULES, ruleSets: chosen }, extra);
}
