import type { RuleEngine, RuleSet } from '../../logic/RuleEngine.ts';
import { engineFor, type Rulebook, type Rules } from '../../logic/rules.ts';
import { accessRules } from './access.ts';
import { diplomacyRules } from './diplomacy.ts';
import { jdipRules } from './jdip.ts';

export const PROVINCE_RULE_SETS: readonly RuleSet[] = [diplomacyRules, accessRules, jdipRules];

/** The province map has no vocabulary for house rules, so their list is empty. */
export type ProvinceRules = Rules<never>;

export const PROVINCE_RULEBOOK: Rulebook<never> = {
  ruleSets: PROVINCE_RULE_SETS,
  usual: [diplomacyRules, accessRules],
};

export const PLAIN_RULES: ProvinceRules = { ruleSets: [], chains: [], houseRules: [] };

/** An engine with the default rules, the chosen sets, and then sets of your own. */
export function provinceEngine(chosen: readonly string[] = [], extra: readonly RuleSet[] = []): RuleEngine {
  return engineFor(PROVINCE_RULEBOOK, { ...PLAIN_RULES, ruleSets: chosen }, extra);
}
