import { adjustmentDue } from '../../../core/provinces/centres.ts';
import { buildOptions, type Options } from '../../../core/provinces/legalOrders.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import { memoWeak } from '../../../core/memo.ts';

/** Each power's builds. Empty outside an adjustment phase. */
export const buildsIn = memoWeak((situation: Situation): ReadonlyMap<string, Options> => {
  const powers =
    situation.phase.phase === 'adjustment'
      ? situation.variant.powers.filter(({ active, name }) => active || adjustmentDue(situation, name) !== 0)
      : [];
  return new Map(powers.map(({ name }) => [name, buildOptions(situation, name)]));
});
