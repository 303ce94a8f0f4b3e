import type { ReactNode } from 'react';
import { samePhase } from '../../../core/provinces/phase.ts';
import { Callout } from '../../ui/Callout.tsx';
import { reportError } from '../../ui/notices.ts';
import { work } from '../../work/openWork.ts';
import { currentSituation, useDerived } from '../selectors.ts';
import { variantSlot } from '../store.ts';

/** The sliders may have followed a game here, whose units stay in its own tab. */
export function NotTheGame(): ReactNode {
  const isApart = useDerived(() => {
    const { phase, variant } = currentSituation();
    return (
      !samePhase(phase, variant.start) &&
      Boolean(work.shown(variantSlot('game'))) &&
      !work.shown(variantSlot('position'))
    );
  });
  const show = async (): Promise<void> => (await import('../play/actions.ts')).exploreTurn();
  return (
    isApart && (
      <Callout tone="info">
        These are the starting units, not your game’s.{' '}
        <button type="button" className="link-button" onClick={() => void show().catch(reportError)}>
          Show the game’s position
        </button>
      </Callout>
    )
  );
}
