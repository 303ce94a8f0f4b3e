import { type ReactNode, useDeferredValue, useMemo } from 'react';
import type { ProvinceRules } from '../../../core/provinces/rules/ruleSets.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import { sameData } from '../../../formats/saved/item.ts';
import { work } from '../../work/openWork.ts';
import { currentScene, engineOf, useSituation, useDerived } from '../selectors.ts';
import { variantSlot } from '../store.ts';
import { changeOfOrders } from './orderChanges.ts';

function previousRules(): ProvinceRules | null {
  const item = work.stepsAt(variantSlot('rules')).past.at(-1);
  if (item === undefined) return null;
  return item?.kind === 'rules' ? item.rules : currentScene().entry.document.rules;
}

function describeChange(before: ProvinceRules, now: Situation): string {
  const then = now.with({ engine: engineOf(before) });
  if (!sameData(then.variant.position, now.variant.position))
    return 'The last change is to how the game starts.';
  const change = changeOfOrders(then, now);
  return change ? `Here, the last change ${change}.` : 'The last change leaves the same orders legal here.';
}

/** What the last change of rules does to the legal orders of the position on screen. */
export function LastChange(): ReactNode {
  const situation = useDeferredValue(useSituation());
  const before = useDeferredValue(useDerived(previousRules));
  const change = useMemo(() => before && describeChange(before, situation), [before, situation]);
  return (
    <p className="grow small soft" role="status">
      {change ?? 'Any change can be undone.'}
    </p>
  );
}
