import type { ReactNode } from 'react';
import { memoWeak } from '../../../core/memo.ts';
import { describeResult } from '../../../core/provinces/adjudication/describe.ts';
import { hangsOn } from '../../../core/provinces/adjudication/otherOutcomes.ts';
import { endingAt } from '../../../core/provinces/gameTree.ts';
import { provinceIdOf } from '../../../core/provinces/order.ts';
import type { Location } from '../../../core/provinces/ProvinceMap.ts';
import { formatOrder } from '../../../formats/orders/formatOrder.ts';
import { UndoRedo } from '../../work/UndoRedo.tsx';
import { MapLegend } from '../map/MapLegend.tsx';
import { Ownership } from '../map/Ownership.tsx';
import { PlaceFacts } from '../map/PlaceFacts.tsx';
import type { Mode } from '../Mode.ts';
import { useFocus, askAbout, isReviewing, useReviewing } from '../review/reviewing.ts';
import { select } from '../store.ts';
import { showChange, showTurn } from './actions.ts';
import { pick, setGiving, useGiving, type Giving } from './giving.ts';
import { ADJUSTMENT_LEGEND, PLAY_LEGEND, RETREAT_LEGEND } from './legends.tsx';
import { PlayOverlay } from './PlayOverlay.tsx';
import { PlayPanel } from './PlayPanel.tsx';
import { currentPlay, otherOutcomesOf, usePlay, type Play } from './replay.ts';
import { isNews } from './Results.tsx';
import { gameSlot, currentGame } from './store.ts';
import './play.css';

function hintFor({ situation, verb, helped, goal }: Giving): string {
  const { phase } = situation.phase;
  if (phase === 'adjustment' || goal) return 'Choose in the panel.';
  if (phase === 'retreat') return 'Click where it retreats to.';
  if (verb === 'move') return 'Click where it goes, or choose another order in the panel.';
  if (helped === null) return `Click the unit to ${verb}.`;
  return verb === 'support'
    ? 'Click where that unit goes, or the unit again to support its hold.'
    : 'Click where the army lands.';
}

function Hint(): string {
  const { turn, elsewhere } = usePlay();
  const giving = useGiving();
  const reviewing = useReviewing();
  const focus = useFocus();
  const { phase, dislodged, pieces } = turn.situation;
  if (elsewhere) return 'The game has no turn in this phase. Click the map to go back to it.';
  if (focus) return 'The map shows the orders that bear on it. Click another unit for its reason.';
  if (reviewing) return 'Click a unit or a failed order to see the reason.';
  if (giving) return hintFor(giving);
  if (phase.phase === 'adjustment') return 'Click a marked centre to build there, or a unit to remove it.';
  if (phase.phase === 'retreat')
    return dislodged.length > 0
      ? 'Click a dislodged unit to give it a retreat.'
      : 'Nobody has to retreat. Resolve to go on.';
  return pieces.length > 0
    ? 'Click a unit to give it an order.'
    : 'There are no units. Add some under Explore, Position.';
}

function Ground(): ReactNode {
  return <Ownership owners={usePlay().turn.situation.position.owners} />;
}

function Tip({ place }: { readonly place: Location }): ReactNode {
  const { turn } = usePlay();
  const { situation, adjudication } = turn;
  const here = adjudication.results.filter(
    (result) =>
      isNews(result) &&
      result.order.type !== 'waive' &&
      provinceIdOf(result.order.unit.at) === place.province.id,
  );
  return (
    <>
      <PlaceFacts situation={situation} place={place} />
      {here.map((result, index) => (
        <div key={index}>
          <strong>{formatOrder(result.order, situation)}</strong>{' '}
          {[describeResult(situation, result, adjudication), ...hangsOn(result, otherOutcomesOf(turn))].join(
            ' ',
          )}
        </div>
      ))}
    </>
  );
}

const LEGENDS = { movement: PLAY_LEGEND, retreat: RETREAT_LEGEND, adjustment: ADJUSTMENT_LEGEND };

function Legend(): ReactNode {
  return <MapLegend marks={LEGENDS[usePlay().turn.situation.phase.phase]} />;
}

function Undo(): ReactNode {
  const { game } = usePlay();
  return <UndoRedo slot={gameSlot()} onStep={() => showChange(game)} />;
}

/** Who owns a centre in the game can open a border. */
const atSliders = memoWeak(({ turn, elsewhere }: Play) =>
  elsewhere ? turn.situation.with({ phase: elsewhere }) : turn.situation,
);

export const playMode: Mode = {
  topic: () => (currentPlay().turn.written.record ? 'review' : 'game'),
  Panel: PlayPanel,
  Undo,
  Hint,
  Ground,
  Overlay: PlayOverlay,
  Tip,
  borderSituation: () => atSliders(currentPlay()),
  Legend,
  unitsShown: () => ({
    position: currentPlay().turn.situation.position,
    phase: currentPlay().turn.situation.phase,
  }),
  game: {
    shared(whole) {
      const game = currentGame();
      return game && { ...(whole ? game : endingAt(game, currentPlay().turn.written)), pasted: undefined };
    },
    step(by) {
      const { turns, index } = currentPlay();
      if (!turns[0]?.written.record) return null;
      showTurn(Math.max(index + by, 0));
      return currentPlay().index !== index;
    },
  },
  pick: (place, onUnit) => (isReviewing() ? askAbout(place.province) : pick(place, onUnit)),
  cancel() {
    setGiving(null);
    if (isReviewing()) select(null);
  },
};
