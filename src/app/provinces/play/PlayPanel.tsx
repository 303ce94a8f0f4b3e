import { ChevronLeft, ChevronRight, Compass, RotateCcw, Save, Swords } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { describeEnding } from '../../../core/provinces/adjudication/describe.ts';
import { formatPhase } from '../../../core/provinces/phase.ts';
import { counted } from '../../../core/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { typingRun } from '../../work/typing.ts';
import { openPasteDialog } from '../dialogs.ts';
import { exampleOrder } from '../explore/TypedOrder.tsx';
import { NotApplied } from '../NotApplied.tsx';
import { BackToReview, Review } from '../review/Review.tsx';
import { useReviewing } from '../review/reviewing.ts';
import { TakeAway } from '../review/TakeAway.tsx';
import { useDerived } from '../selectors.ts';
import { exploreTurn, resolveTurn, showTurn, startAgain, writeOrders } from './actions.ts';
import { CaseFiles, CaseVerdict } from './CaseFiles.tsx';
import { viewedCase } from './caseRuns.ts';
import { setGiving, useGiving, useRefusal } from './giving.ts';
import { Lines } from './Lines.tsx';
import { OrderPicker } from './OrderPicker.tsx';
import { usePlay, type Play, type Turn } from './replay.ts';
import { Results, UnreadLines } from './Results.tsx';
import { SaveCase } from './SaveCase.tsx';
import { currentGame } from './store.ts';
import { capturesIn, ChoiceNotes, Elsewhere, TurnNotes } from './TurnNotes.tsx';

export function PlayPanel(): ReactNode {
  const play = usePlay();
  const giving = useGiving();
  const refusal = useRefusal();
  const reviewing = useReviewing();
  const { turn, elsewhere } = play;
  return (
    <div className="play stack">
      <CaseFiles />
      <CaseVerdict />
      <TurnBar play={play} />
      <NotApplied />
      <Lines play={play} />
      <Elsewhere play={play} />
      {reviewing && <Review play={play} />}
      {!elsewhere && !reviewing && (
        <>
          <BackToReview play={play} />
          {giving && <OrderPicker giving={giving} />}
          {refusal && (
            <Callout tone="no" role="alert" reveal={refusal}>
              {refusal}
            </Callout>
          )}
          <TurnNotes play={play} />
          <OrdersText turn={turn} />
          <UnreadLines turn={turn} />
          <ChoiceNotes turn={turn} />
          <Results turn={turn} />
          <GameTools turn={turn} />
          <Resolve turn={turn} />
        </>
      )}
    </div>
  );
}

function TurnBar({ play: { turn, turns, index } }: { readonly play: Play }): ReactNode {
  const pasted = turns.filter(({ written }) => written.record).length;
  return (
    <div className="turn-bar">
      <Button
        icon={ChevronLeft}
        data-repeats
        label="Previous turn"
        disabled={index === 0}
        onClick={() => showTurn(index - 1)}
      />
      <div className="grow" aria-live="polite">
        <h2>{formatPhase(turn.situation.phase)}</h2>
        <span className="small soft">
          {index === pasted && pasted === turns.length - 1 && pasted > 0
            ? 'After the pasted game'
            : `Turn ${index + 1} of ${turn.written.record ? pasted : turns.length}`}
        </span>
      </div>
      <Button
        icon={ChevronRight}
        data-repeats
        label="Next turn"
        disabled={index === turns.length - 1}
        onClick={() => showTurn(index + 1)}
      />
    </div>
  );
}

function OrdersText({ turn: { text, items, situation } }: { readonly turn: Turn }): ReactNode {
  return (
    <textarea
      className="orders-text"
      aria-label="Orders as text"
      aria-invalid={items.some(({ order }) => !order)}
      rows={5}
      spellCheck={false}
      autoCapitalize="off"
      placeholder={
        situation.phase.phase === 'movement'
          ? `Click units on the map, or paste a turn:\n\n${situation.variant.position.units[0]?.power ?? ''}\n${exampleOrder(situation.variant)}`
          : 'Click on the map, or paste the orders.'
      }
      value={text}
      onChange={({ target, nativeEvent }) => writeOrders(target.value, typingRun(nativeEvent))}
    />
  );
}

function GameTools({ turn }: { readonly turn: Turn }): ReactNode {
  const [saving, setSaving] = useState(false);
  const started = useDerived(currentGame) !== null;
  const inCase = useDerived(viewedCase) !== null;
  return (
    <div className="stack tight">
      <div className="row game-tools">
        <Button icon={Save} onClick={() => setSaving(true)}>
          Save as a case
        </Button>
        <Button icon={Compass} title="Open this position in the Explore tab" onClick={exploreTurn}>
          Explore
        </Button>
        <Button
          icon={RotateCcw}
          title="Sets this game aside, under Saved work"
          disabled={!started || inCase}
          onClick={startAgain}
        >
          New game
        </Button>
      </div>
      {started && <TakeAway />}
      <p className="small soft">
        Or{' '}
        <button type="button" className="link-button" onClick={openPasteDialog}>
          paste a real game
        </button>
        . A file of test cases opens like any other.
      </p>
      {saving && <SaveCase turn={turn} onClose={() => setSaving(false)} />}
    </div>
  );
}

function Resolve({ turn }: { readonly turn: Turn }): ReactNode {
  const { results, ending, phase } = turn.adjudication;
  const count = (status: string): number =>
    results.filter((result) => result.given && result.status === status).length;
  const tally = [
    [count('failed'), 'failed'],
    [count('illegal'), 'illegal'],
    [turn.items.length - turn.orders.length, 'unread'],
  ] as const;
  const summary = [
    counted(turn.orders.length, 'order'),
    ...tally.flatMap(([n, word]) => (n > 0 ? `${n} ${word}` : [])),
  ];
  const consequences = `${capturesIn(turn, 'takes')} ${ending ? describeEnding(ending) : ''}`.trim();
  const resolve = (): void => {
    setGiving(null);
    resolveTurn();
  };
  return (
    <>
      {consequences && <p className="small">If resolved now: {consequences}</p>}
      <div className="resolve-bar">
        <div className="grow small">
          <div role="status">{summary.join(', ')}</div>
          <div className="soft">Next: {formatPhase(phase)}</div>
        </div>
        <Button icon={Swords} tone="primary" onClick={resolve}>
          Resolve
        </Button>
      </div>
    </>
  );
}
