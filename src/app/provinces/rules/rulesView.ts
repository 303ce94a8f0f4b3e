import * as v from 'valibot';
import { create } from 'zustand';
import { withHouseRule } from '../../../core/logic/houseRules.ts';
import { memoLast } from '../../../core/memo.ts';
import type { Act, ProvinceRule } from '../../../core/provinces/house/provinceRule.ts';
import type { ProvinceRules } from '../../../core/provinces/rules/ruleSets.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import type { Schema } from '../../../formats/schemas.ts';
import { DraftRuleSchema } from '../../../formats/variants/ruleSchemas.ts';
import { work } from '../../work/openWork.ts';
import { engineOf, currentSituation, currentRules } from '../selectors.ts';
import { variantSlot, useProvinces } from '../store.ts';
import type { PointedRule } from './inquiries.ts';

/** The field of the form that clicks on the map fill. */
interface Picking {
  readonly id: string;
  readonly label: string;
  readonly places: readonly string[];
  readonly toggle: (province: string) => void;
}

interface RulesView {
  /** The kind of order whose chain is shown, if the phase has it. */
  readonly act: Act;
  /** The rule of a chain that is pointed at. */
  readonly member: PointedRule | null;
  readonly picking: Picking | null;
}

/** What the pointer and the form are at. It is never saved. */
export const useRulesView = create<RulesView>(() => ({ act: 'move', member: null, picking: null }));

/** `start` is the rule as it was when the form opened. */
export interface RuleDraft {
  readonly start: ProvinceRule;
  readonly rule: ProvinceRule;
}

export const DraftSchema: Schema<RuleDraft> = v.object({ start: DraftRuleSchema, rule: DraftRuleSchema });

export function draftId(): string {
  return `${variantSlot('rules').id}/house rule`;
}

const checked = memoLast((value: unknown): RuleDraft | null =>
  v.is(DraftSchema, value) ? (value as RuleDraft) : null,
);

/** The rule in the form, while that is on screen. */
export function draftRule(): RuleDraft | null {
  return useProvinces.getState().section === 'house'
    ? checked(work.own({ kind: 'form', id: draftId() })?.value)
    : null;
}

/** A name that no saved rule has, since names are trimmed. */
export const UNNAMED = ' ';

const withDraft = memoLast(
  (situation: Situation, rules: ProvinceRules, { start, rule }: RuleDraft): Situation => {
    const taken = rules.houseRules.some(({ name }) => name === rule.name && name !== start.name);
    const trial = { ...rule, name: taken ? UNNAMED : rule.name, enabled: true };
    return situation.with({ engine: engineOf(withHouseRule(rules, start.name, trial)) });
  },
);

/** The map shows a rule as it is being written. */
export function situationWithDraft(): Situation {
  const draft = draftRule();
  return draft ? withDraft(currentSituation(), currentRules(), draft) : currentSituation();
}
