import { useDeferredValue, type ReactNode } from 'react';
import { houseRulesIn } from '../../../core/provinces/house/houseSet.ts';
import type { Location } from '../../../core/provinces/ProvinceMap.ts';
import type { Mode } from '../Mode.ts';
import { NotApplied } from '../NotApplied.tsx';
import { useSituation } from '../selectors.ts';
import { choose, select, useProvinces } from '../store.ts';
import { ExploreLegend } from './ExploreLegend.tsx';
import { ExploreOverlay, ExploreUnderlay } from './ExploreOverlay.tsx';
import { NotTheGame } from './NotTheGame.tsx';
import { Overview } from './Overview.tsx';
import { currentSelection, orderToward, useSelection } from './selection.ts';
import { TypedOrder } from './TypedOrder.tsx';
import { useAnswers } from '../useAnswers.ts';
import './explore.css';

function Panel(): ReactNode {
  const selection = useSelection();
  const situation = useSituation();
  const adjusting = situation.phase.phase === 'adjustment';
  // Below a selected unit the builds are not the answer, and follow a frame later.
  const settled = useDeferredValue(adjusting);
  const typed = useProvinces(({ typedOrder }) => typedOrder !== '');
  const answers = useAnswers(selection !== null || typed);
  return (
    <div className="explore">
      <div className="stack explore-lists" tabIndex={-1}>
        <TypedOrder />
        <NotTheGame />
        {!(selection && answers) && <Overview />}
        {selection && answers && (
          <>
            {selection.piece && <answers.UnitPanel selection={selection} piece={selection.piece} />}
            <answers.ProvinceDetails selection={selection} />
            <NotApplied />
            {adjusting && settled && <answers.BuildsPanel situation={situation} />}
          </>
        )}
      </div>
      {answers && <answers.WhyNot selection={selection} />}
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
  const answers = useAnswers(true);
  return answers && <answers.PlaceTip place={place} />;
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
