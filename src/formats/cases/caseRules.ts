import { LogicError } from '../../core/logic/logic.ts';
import { engineFor } from '../../core/logic/rules.ts';
import { memoLast } from '../../core/memo.ts';
import { PROVINCE_RULEBOOK, type ProvinceRules } from '../../core/provinces/rules/ruleSets.ts';
import type { Variant } from '../../core/provinces/variant.ts';
import { InputError } from '../InputError.ts';
import type { CaseText } from './readCaseFile.ts';
import { runCase, type CaseRun } from './runCase.ts';

/** A file's cases nearly always have the same rules, and need only one engine. */
const sharedEngine = memoLast((rules: string) =>
  engineFor(PROVINCE_RULEBOOK, JSON.parse(rules) as ProvinceRules),
);

/**
 * Runs a case under the rule sets that it was saved with; if it names none, under the variant's rules.
 * An unknown set fails the case, at its line.
 */
export function runSavedCase(
  text: CaseText,
  variant: Variant,
  variantRules: ProvinceRules,
): { readonly run: CaseRun; readonly rules: ProvinceRules } {
  const { file, ruleSets: named } = text;
  // The sets that are on anyway would stand in the way of one that excludes them.
  // House rules are the variant's.
  const usual = [...PROVINCE_RULEBOOK.usual.map(({ id }) => id), 'house'];
  const ruleSets = named?.text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter((id) => id !== '' && !usual.includes(id));
  const rules = ruleSets ? { ...variantRules, ruleSets } : variantRules;
  try {
    return { run: runCase(text, variant, sharedEngine(JSON.stringify(rules))), rules };
  } catch (error) {
    if (!named || !(error instanceof LogicError)) throw error;
    return {
      run: { text, passed: false, error: new InputError({ file, line: named.line }, error.message) },
      rules,
    };
  }
}
