import type { ReactNode } from 'react';
import type { Border } from '../../core/provinces/Border.ts';
import { conditionsOf, describeBorder } from '../../core/provinces/borderWords.ts';
import type { Phase } from '../../core/provinces/phase.ts';
import type { Situation } from '../../core/provinces/Situation.ts';
import { signed } from '../../core/words.ts';
import { NO_MOVES, type BorderState } from './borderStates.ts';

export function stateWords(state: BorderState, { modifier }: Border, { phase }: Phase): string {
  if (phase === 'adjustment' && state !== 'blocked') return NO_MOVES;
  return { blocked: 'Blocked', modified: `Strength ${signed(modifier)}`, open: 'Open for now' }[state];
}

/** A border's state, description and conditions. `brief` leaves out the first two, which were just said. */
export function BorderFacts(props: {
  situation: Situation;
  border: Border;
  state: BorderState;
  brief?: boolean;
}): ReactNode {
  const {
    situation: { map, phase },
    border,
    state,
  } = props;
  const words = stateWords(state, border, phase);
  const tone = words === NO_MOVES ? '' : { blocked: 'no', modified: 'caution', open: '' }[state];
  // The tag and the conditions say all that a sentence made for such a border would.
  const said = tone === 'caution' && !border.canBlock && border.getDescription().trim() === '';
  return (
    <div>
      {!props.brief && (
        <>
          <span className={`tag ${tone}`}>{words}</span> {!said && describeBorder(border, map)}
        </>
      )}
      <div className="soft small">
        {border.canBlock ? 'Blocks' : 'Applies'}: {conditionsOf(border, map).join(' · ') || 'always'}
      </div>
    </div>
  );
}
