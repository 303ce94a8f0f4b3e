import type { ReactNode } from 'react';
import type { Border } from '../../core/provinces/Border.ts';
import { conditionsOf, describeBorder } from '../../core/provinces/borderWords.ts';
import type { ProvinceMap } from '../../core/provinces/ProvinceMap.ts';
import { signed } from '../../core/words.ts';
import type { BorderState } from './borderStates.ts';

export function stateWords(state: BorderState, { modifier }: Border): string {
  return { blocked: 'Blocked', modified: `Strength ${signed(modifier)}`, open: 'Open for now' }[state];
}

export function StateTag({
  state,
  border,
}: {
  readonly state: BorderState;
  readonly border: Border;
}): ReactNode {
  const tone = { blocked: 'no', modified: 'caution', open: '' }[state];
  return <span className={`tag ${tone}`}>{stateWords(state, border)}</span>;
}

/** A border's state, description and conditions. */
export function BorderFacts(props: { map: ProvinceMap; border: Border; state: BorderState }): ReactNode {
  const { map, border, state } = props;
  return (
    <div>
      <StateTag state={state} border={border} /> {describeBorder(border, map)}
      <div className="soft small">
        {border.canBlock ? 'Blocks' : 'Applies'}: {conditionsOf(border, map).join(' · ') || 'always'}
      </div>
    </div>
  );
}
