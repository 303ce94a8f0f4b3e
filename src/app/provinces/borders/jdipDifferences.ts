import { tellingPhases } from '../../../core/provinces/borderYears.ts';
import type { BlockedCrossing } from '../../../core/provinces/crossings.ts';
import { provinceEngine } from '../../../core/provinces/rules/ruleSets.ts';
import { Situation } from '../../../core/provinces/Situation.ts';
import type { Variant } from '../../../core/provinces/variant.ts';
import { memoWeak } from '../../../core/memo.ts';
import { blockedIn } from '../borderStates.ts';
import { followsJdip, underOtherRules } from '../selectors.ts';

export interface Difference extends BlockedCrossing {
  /** What jDip does. The default rules do the opposite. */
  readonly jdip: 'allows' | 'refuses';
}

const keyOf = ({ order, unit, from, to }: BlockedCrossing): string => `${order} ${unit} ${from.id} ${to.id}`;

function blockedOnlyIn(situation: Situation, other: Situation): Difference[] {
  const shared = new Set(blockedIn(other).map(keyOf));
  const jdip = followsJdip(situation) ? 'refuses' : 'allows';
  return blockedIn(situation).flatMap((row) => (shared.has(keyOf(row)) ? [] : { ...row, jdip }));
}

/** The crossings on which the jDip switch changes the answer in this phase. */
export const differencesIn = memoWeak((situation: Situation): Difference[] => {
  const other = underOtherRules(situation);
  return [...blockedOnlyIn(situation, other), ...blockedOnlyIn(other, situation)];
});

/** The first phase of the game in which it does, if there is one. */
export const firstDifference = memoWeak((variant: Variant) => {
  const start = new Situation(variant, provinceEngine());
  return tellingPhases(variant).find((phase) => differencesIn(start.with({ phase })).length > 0);
});
