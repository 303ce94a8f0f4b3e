import { type ReactNode, useState } from 'react';
import { nameOf } from '../../../core/provinces/names.ts';
import { formatPhase } from '../../../core/provinces/phase.ts';
import { counted, withArticle } from '../../../core/words.ts';
import { Callout } from '../../ui/Callout.tsx';
import { pointsAt } from '../pointer.ts';
import { useSituation } from '../selectors.ts';
import { setPhase } from '../store.ts';
import { differencesIn, firstDifference } from './jdipDifferences.ts';

/** Says where the jDip program and its description of borders part ways for this variant. */
export function JdipNote(): ReactNode {
  const situation = useSituation();
  const [open, setOpen] = useState(false);
  const now = differencesIn(situation);
  if (now.length === 0) {
    const phase = firstDifference(situation.variant);
    return (
      phase && (
        <p className="small soft">
          The jDip program answers differently in{' '}
          <button type="button" className="link-button" onClick={() => setPhase(phase)}>
            {formatPhase(phase)}
          </button>
          .
        </p>
      )
    );
  }
  return (
    <Callout tone="caution">
      <details className="small" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          The jDip program answers {counted(now.length, 'crossing')} differently in this phase
        </summary>
        <ul className="plain-list stack tight">
          {open &&
            now.map(({ jdip, order, unit, from, to, border }, index) => (
              <li key={index} {...pointsAt('border', border.id)}>
                jDip <strong>{jdip}</strong> a {order} by {withArticle(unit)}{' '}
                {from === to ? `in ${nameOf(to)}` : `from ${nameOf(from)} into ${nameOf(to)}`}.
              </li>
            ))}
        </ul>
      </details>
    </Callout>
  );
}
