import { useDeferredValue, type ReactNode } from 'react';
import type { Scenario } from '../../../core/hexes/scenario.ts';
import { faultsOf } from '../state/insight.ts';
import { usePointer } from '../state/pointer.ts';
import { outlines, FAULT } from './marks.ts';
import { Ring } from './Ring.tsx';

/** The hexes that have a problem, and a ring on those of the one that is shown. */
export function FaultMarks({ scenario }: { readonly scenario: Scenario }): ReactNode {
  const faults = faultsOf(useDeferredValue(scenario));
  const shown = usePointer((state) => state.fault);
  const all = outlines(
    faults.flatMap(({ hexes }) => hexes),
    0.8,
  );
  return (
    <g pointerEvents="none" aria-hidden>
      <path d={all} fill="none" stroke="#fff" strokeWidth={7} />
      <path d={all} {...FAULT} data-faults={faults.length} />
      <Ring d={outlines(faults.find(({ message }) => message === shown)?.hexes ?? [], 0.95)} />
    </g>
  );
}
