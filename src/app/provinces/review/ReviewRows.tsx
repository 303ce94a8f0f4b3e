import { useEffect, useRef, type ReactNode } from 'react';
import { explainResult } from '../../../core/provinces/adjudication/describe.ts';
import { hangsOn } from '../../../core/provinces/adjudication/otherOutcomes.ts';
import type { OrderResult, Status } from '../../../core/provinces/adjudication/results.ts';
import { placeOf, powerOf } from '../../../core/provinces/order.ts';
import { describeOrder } from '../../../core/provinces/orderWords.ts';
import { involvedIn } from '../../../core/provinces/review/involved.ts';
import { describeDisagreement, type Disagreement } from '../../../core/provinces/review/record.ts';
import { goalsOf, type Goal } from '../../../core/provinces/review/wouldHaveWorked.ts';
import { Callout } from '../../ui/Callout.tsx';
import { ruleGame } from '../play/actions.ts';
import { otherOutcomesOf, type Turn } from '../play/replay.ts';
import { asideOn, LOOKS } from '../play/Results.tsx';
import { point, pointsAt } from '../pointer.ts';
import { PowerName } from '../PowerName.tsx';
import { useScene } from '../selectors.ts';
import { choose, select, useProvinces } from '../store.ts';
import { Remedies } from './Remedies.tsx';
import { disagreementOn } from './reviewing.ts';
import { ForumCopy } from './TakeAway.tsx';

interface RowProps {
  readonly head: ReactNode;
  readonly status: Status;
  /** For the map, while the pointer is on the row. */
  readonly result: OrderResult;
  readonly isOpen: boolean;
  readonly onOpen: () => void;
  readonly children: ReactNode;
}

function Row({ head, status, result: { order }, isOpen, onOpen, children }: RowProps): ReactNode {
  const { geography } = useScene();
  const { Icon, word } = LOOKS[status];
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (!isOpen) return;
    row.current?.scrollIntoView({
      block:
        row.current.offsetHeight > (row.current.closest('[role=tabpanel]')?.clientHeight ?? 0) / 2
          ? 'start'
          : 'nearest',
    });
    if (order.type !== 'waive') point({ reveal: { ...geography.anchor(order.unit.at) } });
  }, [isOpen, geography, order]);
  return (
    <li ref={row} className="review-row" data-open={isOpen || undefined}>
      <button
        type="button"
        className="result"
        data-status={status}
        aria-expanded={isOpen}
        onClick={isOpen ? () => select(null) : onOpen}
        {...pointsAt('order', order.type === 'waive' ? null : order)}
      >
        <Icon size={16} role="img" aria-label={word} />
        <span className="grow">{head}</span>
      </button>
      {isOpen && <div className="stack review-answer">{children}</div>}
    </li>
  );
}

export function OrderRow({ turn, result }: { readonly turn: Turn; readonly result: OrderResult }): ReactNode {
  const { order, status, dislodged } = result;
  const isOpen = useProvinces(({ selected }) => selected === placeOf(order));
  const disagreement = disagreementOn(turn, result);
  const head = (
    <>
      <PowerName power={powerOf(order)} />: {describeOrder(turn.situation, order)}{' '}
      {dislodged && <span className="tag no">dislodged</span>}{' '}
      {!result.given && <span className="tag">no order</span>}{' '}
      {disagreement && <span className="tag caution">differs</span>}
    </>
  );
  return (
    <Row
      head={head}
      status={dislodged ? 'failed' : status}
      result={result}
      isOpen={isOpen}
      onOpen={() => select(placeOf(order))}
    >
      <Reason turn={turn} result={result} />
      {disagreement && <Difference disagreement={disagreement} />}
      <Involved turn={turn} results={involvedIn(result, turn.adjudication)} />
      {goalsOf(result).map((goal) => (
        <Remedies key={goal.kind} turn={turn} goal={goal} />
      ))}
      <ForumCopy turn={turn} result={result} />
    </Row>
  );
}

export function CentreRow({
  turn,
  goal,
  by,
}: {
  readonly turn: Turn;
  readonly goal: Goal;
  readonly by: OrderResult;
}): ReactNode {
  const isOpen = useProvinces(({ selected, target }) => selected === null && target === goal.province);
  const head = (
    <>
      <PowerName power={goal.power} /> lets {powerOf(by.order)} into{' '}
      {turn.situation.map.province(goal.province).name}{' '}
      {turn.written.record?.guessedOwners?.includes(goal.province) && (
        <span className="tag">owner guessed</span>
      )}
    </>
  );
  return (
    <Row
      head={head}
      status="failed"
      result={by}
      isOpen={isOpen}
      onOpen={() => choose({ selected: null, target: goal.province })}
    >
      <p>
        {describeOrder(turn.situation, by.order)}. {explainResult(turn.situation, by, turn.adjudication)}
      </p>
      <Remedies turn={turn} goal={goal} />
    </Row>
  );
}

function Reason({ turn, result }: { readonly turn: Turn; readonly result: OrderResult }): ReactNode {
  // A choice that explains a disagreement is told with that.
  const others = disagreementOn(turn, result)?.explanation ? [] : otherOutcomesOf(turn);
  return (
    <div className="stack tight" role="status">
      <p className="review-reason">{explainResult(turn.situation, result, turn.adjudication)}</p>
      {hangsOn(result, others).map((sentence) => (
        <p key={sentence} className="small hangs">
          {sentence}
        </p>
      ))}
    </div>
  );
}

function Difference({ disagreement }: { readonly disagreement: Disagreement }): ReactNode {
  const { explanation } = disagreement;
  return (
    <Callout tone="caution">
      {describeDisagreement(disagreement)}{' '}
      {explanation && (
        <button type="button" className="link-button" onClick={() => ruleGame(explanation)}>
          Rule this game that way
        </button>
      )}
    </Callout>
  );
}

function Involved({
  turn: { situation },
  results,
}: {
  readonly turn: Turn;
  readonly results: readonly OrderResult[];
}): ReactNode {
  if (results.length === 0) return null;
  return (
    <div className="stack tight">
      <h3>The orders that caused it</h3>
      <ul className="plain-list small review-involved" aria-label="The orders that caused it">
        {results.map((result, at) => (
          <li key={at}>
            <button type="button" onClick={() => select(placeOf(result.order))}>
              <PowerName power={powerOf(result.order)} />: {describeOrder(situation, result.order)}
              <span className="soft">{asideOn(result)}</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
