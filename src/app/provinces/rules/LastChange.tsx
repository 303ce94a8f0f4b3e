import { type ReactNode, useDeferredValue, useMemo } from 'react';
import type { ProvinceRules } from '../../../core/provinces/rules/ruleSets.ts';
import { work } from '../../work/openWork.ts';
import { currentScene, useSituation, useDerived, engineOf } from '../selectors.ts';
import { variantSlot } from '../store.ts';
import { changeOfOrders } from './orderChanges.ts';

function previousRules(): ProvinceRules | null {
  const item = work.stepsAt(variantSlot('rules')).past.at(-1);
  return item === undefined
    ? null
    : item?.kind === 'rules'
      ? item.rules
      : currentScene().entry.document.rules;
}

/** What the last change of rules does to the legal orders of the position on screen. */
export function LastChange(): ReactNode {
  const situation = useDeferredValue(useSituation());
  const before = useDeferredValue(useDerived(previousRules));
  const change = useMemo(
    () => before && changeOfOrders(situation.with({ engine: engineOf(before) }), situation),
    [before, situation],
  );
  return (
    <p className="grow small soft" role="status">
      {change === null
        ? 'Saved as you go.'
        : change
          ? `Here, the last change ${change}.`
          : 'The last change leaves the same orders legal here.'}
    </p>
  );
}
