import { crossingsByHost, phasesOf, blockedBy } from '../../../core/provinces/borderLives.ts';
import { type BlockedCrossing, borderCrossings } from '../../../core/provinces/crossings.ts';
import { phaseIndex } from '../../../core/provinces/phase.ts';
import { provinceEngine } from '../../../core/provinces/rules/ruleSets.ts';
import { Situation } from '../../../core/provinces/Situation.ts';
import { type Variant, EMPTY_POSITION, unitTypesOf } from '../../../core/provinces/variant.ts';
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
  const under = (sets: readonly string[]): Situation =>
    new Situation(variant, provinceEngine(sets), variant.start, EMPTY_POSITION);
  const [described, inJdip] = [under([]), under(['jdip'])];
  const types = unitTypesOf(variant);
  const crossings = borderCrossings(described).filter(({ unit }) => types.includes(unit));
  const candidates = [...crossingsByHost(variant.map, crossings)].flatMap((around) =>
    around[0].borders.flatMap((border) =>
      phasesOf(described, border).map((phase) => ({ around, border, phase })),
    ),
  );
  return candidates
    .sort((a, b) => phaseIndex(a.phase, variant) - phaseIndex(b.phase, variant))
    .find(({ around, border, phase }) => {
      const [one, other] = [described, inJdip].map((empty) =>
        blockedBy(empty, border, around, phase).map(keyOf).join(),
      );
      // Another border may block the same crossings under both readings.
      return one !== other && differencesIn(described.with({ phase })).length > 0;
    })?.phase;
});
