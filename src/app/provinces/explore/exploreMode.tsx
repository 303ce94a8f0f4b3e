import { useDeferredValue, type ReactNode } from 'react';
import { houseRulesIn } from '../../../core/provinces/house/houseSet.ts';
import { judge } from '../../../core/provinces/judge.ts';
import { whyFutile } from '../../../core/provinces/orderWords.ts';
import type { Location } from '../../../core/provinces/ProvinceMap.ts';
import { counted } from '../../../core/words.ts';
import { PlaceFacts } from '../map/PlaceFacts.tsx';
import type { Mode } from '../Mode.ts';
import { NotApplied } from '../NotApplied.tsx';
import { useSituation } from '../selectors.ts';
import { choose, select, useProvinces } from '../store.ts';
import { BuildsPanel } from './BuildsPanel.tsx';
import { ExploreLegend } from './ExploreLegend.tsx';
import { ExploreOverlay, ExploreUnderlay } from './ExploreOverlay.tsx';
import { NotTheGame } from './NotTheGame.tsx';
import { Overview } from './Overview.tsx';
import { ProvinceDetails } from './ProvinceDetails.tsx';
import { currentSelection, orderToward, reachFrom, useSelection } from './selection.ts';
import { TypedOrder } from './TypedOrder.tsx';
import { UnitPanel } from './UnitPanel.tsx';
import { WhyNot } from './WhyNot.tsx';
import './explore.css';

function Panel(): ReactNode {
  const selection = useSelection();
  const situation = useSituation();
  const adjusting = situation.phase.phase === 'adjustment';
  // Below a selected unit the builds are not the answer, and follow a frame later.
  const settled = useDeferredValue(adjusting);
  return (
    <div className="explore">
      <div className="stack explore-lists" tabIndex={-1}>
        <TypedOrder />
        <NotTheGame />
        {selection?.piece && <UnitPanel selection={selection} piece={selection.piece} />}
        {selection && <ProvinceDetails selection={selection} />}
        {selection ? <NotApplied /> : <Overview />}
        {selection && adjusting && settled && <BuildsPanel situation={situation} />}
      </div>
      <WhyNot selection={selection} />
    </div>
  );
}

function Hint(): string {
  const { phase, map, pieces, engine } = useSituation();
  const selection = useSelection();
  if (phase.phase === 'adjustment') return 'The panel shows where each power may build.';
  if (selection?.piece) return 'Point at any province to ask why the unit may, or may not, go there.';
  if (pieces.length === 0) return 'There are no units. Click Position to add some.';
  return `Click a unit to see where it may go${map.borders.length > 0 ? ', and move the sliders to see the borders change' : houseRulesIn(engine).length > 0 ? ', and move the sliders to see the rules change' : ''}.`;
}

function Tip({ place }: { readonly place: Location }): ReactNode {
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

/** With a unit selected, a click on another unit's token selects that one, and any other click asks "why not?". */
function pick(place: Location, onUnit: boolean): void {
  const selection = currentSelection();
  if (selection?.province === place.province) select(null);
  else if (selection && !onUnit && orderToward(selection, place)) choose({ target: place.id });
  else select(place.province.id);
}

export const exploreMode: Mode = {
  Panel,
  topic: () => 'explore',
  Hint,
  Tip,
  Underlay: ExploreUnderlay,
  Overlay: ExploreOverlay,
  Legend: ExploreLegend,
  asksAboutBorders: () => !currentSelection()?.piece,
  pick,
  cancel: () => select(null),
};
