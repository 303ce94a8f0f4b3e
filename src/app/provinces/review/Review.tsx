import { Compass, Pencil } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { OrderResult } from '../../../core/provinces/adjudication/results.ts';
import { lineThrough, type Game } from '../../../core/provinces/gameTree.ts';
import { placeOf } from '../../../core/provinces/order.ts';
import { formatPhase } from '../../../core/provinces/phase.ts';
import { counted } from '../../../core/words.ts';
import { formatOrder } from '../../../formats/orders/formatOrder.ts';
import { refusalOf } from '../../../formats/variants/chooseVariant.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { reportError } from '../../ui/notices.ts';
import { PickList } from '../../ui/PickList.tsx';
import { allPacks, contentsOf, loadOtherPacks } from '../library.ts';
import { exploreTurn, showTurn } from '../play/actions.ts';
import type { Play } from '../play/replay.ts';
import { isNews, UnreadLines } from '../play/Results.tsx';
import { useScene } from '../selectors.ts';
import { choose, OWN_GAME, useProvinces } from '../store.ts';
import { CentreChart } from './CentreChart.tsx';
import { readAs } from './openGame.ts';
import { centresEnteredIn, disagreementsAt, resultAt, useEditing } from './reviewing.ts';
import { CentreRow, OrderRow } from './ReviewRows.tsx';
import { TakeAway } from './TakeAway.tsx';
import { UnreadOfGame } from './UnreadOfGame.tsx';
import './review.css';

function isFailure({ given, status, dislodged, order }: OrderResult): boolean {
  return dislodged !== null || (given ? status !== 'succeeded' : order.type === 'disband');
}

/** A turn of a pasted game: what failed and why, then all the rest. */
export function Review({ play }: { readonly play: Play }): ReactNode {
  const { turn } = play;
  const { results } = turn.adjudication;
  const selected = useProvinces((choices) => choices.selected);
  const disputed = disagreementsAt(turn).map(({ result }) => result);
  const failed = results.filter((result) => isFailure(result) || disputed.includes(result));
  const others = results.filter(
    (result) => !failed.includes(result) && (isNews(result) || result === resultAt(turn, selected)),
  );
  const centres = centresEnteredIn(turn);
  const list = useRef<HTMLElement>(null);
  const { start } = play.game;
  // Another game is shown from its top, unless an order of it has been asked about.
  useEffect(() => {
    if (useProvinces.getState().selected === null) list.current?.closest('[role=tabpanel]')?.scrollTo(0, 0);
  }, [start]);
  const guesses = turn.written.record?.guesses ?? [];
  const rows = (some: readonly OrderResult[]): ReactNode =>
    some.map((result) => <OrderRow key={results.indexOf(result)} turn={turn} result={result} />);
  return (
    <>
      <UnreadOfGame game={play.game} />
      <UnreadLines turn={turn} />
      <section ref={list} className="stack tight" aria-label="Failed orders">
        <h3>{failed.length > 0 ? counted(failed.length, 'failed order') : 'No order failed'}</h3>
        <ul className="plain-list">{rows(failed)}</ul>
      </section>
      <Disagreements play={play} />
      {centres.length > 0 && (
        <section className="stack tight" aria-label="Centres entered">
          <h3>Centres entered by another power</h3>
          <ul className="plain-list">
            {centres.map((centre) => (
              <CentreRow key={centre.goal.province} turn={turn} {...centre} />
            ))}
          </ul>
        </section>
      )}
      {others.length > 0 && (
        <details
          open={others.some(({ order }) => placeOf(order) === selected) || failed.length === 0 || undefined}
        >
          <summary>{counted(others.length, 'order')} that succeeded</summary>
          <ul className="plain-list">{rows(others)}</ul>
        </details>
      )}
      {guesses.length > 0 && (
        <Callout tone="info">
          <b>What had to be guessed</b>
          <ul className="small review-guesses" aria-label="What had to be guessed">
            {guesses.map((guess) => (
              <li key={guess}>{guess}</li>
            ))}
          </ul>
        </Callout>
      )}
      <CentreChart play={play} />
      <ReadAs game={play.game} />
      <div className="row game-tools">
        <Button icon={Pencil} onClick={() => useEditing.setState({ turn: turn.written })}>
          Try other orders
        </Button>
        <Button icon={Compass} title="Open this position in the Explore tab" onClick={exploreTurn}>
          Explore
        </Button>
      </div>
      <TakeAway />
    </>
  );
}

/** Where in the whole game the source's verdicts are not ours. */
function Disagreements({ play: { turns } }: { readonly play: Play }): ReactNode {
  const marked = turns.some(({ written }) => Object.keys(written.record?.verdicts ?? {}).length > 0);
  const disputed = turns.flatMap((turn) => disagreementsAt(turn).map(({ result }) => ({ turn, result })));
  if (disputed.length === 0)
    return (
      <p className="small soft">
        {marked
          ? 'Every verdict of this game agrees with the source’s.'
          : 'The source gives no verdicts to compare with.'}
      </p>
    );
  return (
    <Callout tone="caution">
      <b>{counted(disputed.length, 'verdict differs', 'verdicts differ')} from the source’s.</b> Later turns
      follow the source.
      <ul className="plain-list small" aria-label="Verdicts that differ">
        {disputed.slice(0, 20).map(({ turn: { situation }, result: { order } }, at) => (
          <li key={at}>
            <button
              type="button"
              className="link-button"
              onClick={() => choose({ phase: situation.phase, selected: placeOf(order), target: null })}
            >
              {formatPhase(situation.phase)}: {formatOrder(order, situation)}
            </button>
          </li>
        ))}
      </ul>
    </Callout>
  );
}

/** Several variants may fit one game, so the user has the last word. */
function ReadAs({ game }: { readonly game: Game }): ReactNode {
  const { variant, entry } = useScene();
  const [choosing, setChoosing] = useState(false);
  const others = choosing
    ? allPacks().flatMap((pack) =>
        contentsOf(pack).variants.flatMap((other) =>
          other === entry || refusalOf(other) ? [] : { pack, other },
        ),
      )
    : [];
  const take = (at: number): void => {
    const chosen = others[at];
    try {
      if (chosen) readAs(chosen.pack, chosen.other);
      setChoosing(false);
    } catch (error) {
      reportError(error);
    }
  };
  return (
    <div className="small stack tight">
      <p>
        Judged as a game of <b>{variant.name}</b>.{' '}
        {game.pasted && (
          <button
            type="button"
            className="link-button"
            onClick={() => void loadOtherPacks().then(() => setChoosing(true), reportError)}
          >
            It is another variant
          </button>
        )}
      </p>
      {choosing && (
        <PickList
          label="The variant of this game"
          prompt="Choose one, or open its files first"
          onPick={(at) => take(Number(at))}
        >
          {others.map(({ pack, other }, at) => (
            <option key={at} value={at}>
              {other.variant.name} ({pack.name})
            </option>
          ))}
        </PickList>
      )}
    </div>
  );
}

/** Over the orders of a turn that is the user's own, in a game that was pasted. */
export function BackToReview({ play: { game, turn, turns, index } }: { readonly play: Play }): ReactNode {
  const record = lineThrough(game, null);
  if (!record[0]?.record) return null;
  const back = (): void => {
    useEditing.setState({ turn: null });
    choose(OWN_GAME);
    showTurn(
      Math.min(
        index,
        record.findLastIndex((each) => each.record),
      ),
    );
  };
  const where = turn.written.record
    ? 'A change starts a new line.'
    : turns.every(({ written }) => record.includes(written))
      ? 'The pasted game ends before this turn.'
      : 'This line leaves the pasted game.';
  return (
    <p className="small">
      {where}{' '}
      <button type="button" className="link-button" onClick={back}>
        Back to the review
      </button>
    </p>
  );
}
