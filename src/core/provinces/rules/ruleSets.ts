import { excludeEachOther, type RuleEngine, type RuleSet } from '../../logic/RuleEngine.ts';
import { createEngine, resolveRuleSets } from '../../logic/ruleSets.ts';
import { accessRules } from './access.ts';
import { diplomacyRules } from './diplomacy.ts';
import { jdipRules } from './jdip.ts';

export const PROVINCE_RULE_SETS: readonly RuleSet[] = [diplomacyRules, accessRules, jdipRules];

/** On unless a chosen set excludes them. */
const DEFAULT_RULE_SETS = [diplomacyRules, accessRules];

/** An engine with the default rules and the chosen sets. */
export function provinceEngine(chosen: readonly string[] = []): RuleEngine {
  const sets = resolveRuleSets(PROVINCE_RULE_SETS, chosen);
  const defaults = DEFAULT_RULE_SETS.filter((set) => !sets.some((other) => excludeEachOther(set, other)));
  return createEngine(PROVINCE_RULE_SETS, [...defaults.map(({ id }) => id), ...chosen]);
}
