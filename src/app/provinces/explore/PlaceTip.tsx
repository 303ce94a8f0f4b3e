import type { ReactNode } from 'react';
import { judge } from '../../../core/provinces/judge.ts';
import { whyFutile } from '../../../core/provinces/orderWords.ts';
import type { Location } from '../../../core/provinces/ProvinceMap.ts';
import { counted } from '../../../core/words.ts';
import { PlaceFacts } from '../map/PlaceFacts.tsx';
import { useSituation } from '../selectors.ts';
import { useProvinces } from '../store.ts';
import { reachFrom } from './ReachShading.tsx';
import { orderToward, useSelection } from './selection.ts';

/** A province's facts, and whether the selected unit may go there. */
export function PlaceTip({ place }: { readonly place: Location }): ReactNode {
  const situation = useSituation();
  const selection = useSelection();
  const showReach = useProvinces((choices) => choices.showReach);
  const order = selection && orderToward(selection, place);
  const verdict = order && judge(selection.situation, order);
  const futile = order && verdict?.legal && whyFutile(selection.situation, order);
  const turns = order && showReach ? reachFrom(selection).get(place.province.id) : undefined;
  // The panel already names the selected province, and a tip would hide the unit's marks.
  if (selection?.province === place.province) return null;
  return (
    <>
      <PlaceFacts situation={situation} place={place} />
      {verdict && (
        <div>
          <span className={`tag ${futile ? 'caution' : verdict.legal ? 'yes' : 'no'}`}>
            {futile ? 'Sure to fail' : verdict.legal ? 'May go' : 'May not'}
          </span>{' '}
          {futile || verdict.reason}
        </div>
      )}
      {turns !== undefined && <div>{counted(turns, 'turn')} away</div>}
    </>
  );
}
