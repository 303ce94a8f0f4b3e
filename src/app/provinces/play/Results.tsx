import { Ban, Check, Minus, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeResult } from '../../../core/provinces/adjudication/describe.ts';
import { hangsOn } from '../../../core/provinces/adjudication/otherOutcomes.ts';
import type { OrderResult } from '../../../core/provinces/adjudication/results.ts';
import { powerOf } from '../../../core/provinces/order.ts';
import { describeOrder, asMeant, slipsIn, allowedBy } from '../../../core/provinces/orderWords.ts';
import { counted } from '../../../core/words.ts';
import { formatOrder, formatUnit } from '../../../formats/orders/formatOrder.ts';
import type { TurnItem } from '../../../formats/orders/parseTurn.ts';
import { rereadings } from '../../../formats/orders/rereadings.ts';
import { Button } from '../../ui/Button.tsx';
import { Choices } from '../Choices.tsx';
import { point, pointsAt } from '../pointer.ts';
import { PowerName } from '../PowerName.tsx';
import { rewriteItem } from './actions.ts';
import { Adjustments } from './Adjustments.tsx';
import { begin } from './giving.ts';
import { type Turn, otherOutcomesOf } from './replay.ts';

export const LOOKS = {
  succeeded: { Icon: Check, word: 'Succeeds' },
  failed: { Icon: X, word: 'Fails' },
  illegal: { Icon: Ban, word: 'Illegal' },
  forced: { Icon: TriangleAlert, word: 'Forced' },
};

/** What follows an order that did not simply succeed, where no icon says so. */
export function asideOn({ given, status }: OrderResult): string {
  if (!given) return ' (no order)';
  return status === 'succeeded' ? '' : ` (${LOOKS[status].word.toLowerCase()})`;
}

/** Whether there is more to say of a result than that a unit without orders stays where it is. */
export function isNews({ given, cause }: OrderResult): boolean {
  return given || cause.kind !== 'unopposed';
}

function ResultRow({ turn, result, item }: { turn: Turn; result: OrderResult; item?: TurnItem }): ReactNode {
  const { situation, adjudication } = turn;
  const { order, given } = result;
  const status = !given && order.type === 'disband' ? 'forced' : result.status;
  const { Icon, word } = LOOKS[status];
  const notation = formatOrder(asMeant(situation, order), situation);
  const choices = item?.order && status === 'illegal' ? rereadings(item.text, item.order, situation) : [];
  const takeBack = (written: TurnItem): void => {
    point({ order: null });
    rewriteItem(written, '');
  };
  return (
    <li className="result" data-status={status} {...pointsAt('order', order.type === 'waive' ? null : order)}>
      <Icon size={16} role="img" aria-label={word} />
      <div className="grow">
        <strong title={describeOrder(situation, order)}>{notation}</strong>{' '}
        {!given && <span className="tag">no order</span>}{' '}
        {result.dislodged && <span className="tag no">dislodged</span>}
        <div className="small soft">
          {[
            describeResult(situation, result, adjudication),
            ...slipsIn(situation, order),
            ...(given && status !== 'illegal' ? allowedBy(situation, order) : []),
          ].join(' ')}
        </div>
        {hangsOn(result, otherOutcomesOf(turn)).map((sentence) => (
          <p key={sentence} className="small hangs">
            {sentence}
          </p>
        ))}
        {item && (
          <Choices question="Do you mean" choices={choices} onChoose={(text) => rewriteItem(item, text)} />
        )}
      </div>
      {item && (
        <Button icon={Minus} tone="quiet" label={`Take back ${notation}`} onClick={() => takeBack(item)} />
      )}
    </li>
  );
}

/** The units that could still be given an order. */
function Waiting({
  turn: { situation },
  results,
}: {
  turn: Turn;
  results: readonly OrderResult[];
}): ReactNode {
  const units = results.flatMap(({ given, order }) =>
    given || order.type === 'waive' || situation.idlePowers.some(({ name }) => name === order.unit.power)
      ? []
      : order.unit,
  );
  if (units.length === 0 || situation.phase.phase === 'adjustment') return null;
  return (
    <div className="chips">
      {units.map((unit) => (
        <button
          key={unit.at}
          type="button"
          className="chip"
          aria-label={`Give an order to ${formatUnit(unit)}`}
          onClick={() => begin(situation, situation.map.province(unit.at))}
        >
          {formatUnit(unit)}
        </button>
      ))}
    </div>
  );
}

/** What each power's orders would do, and why. */
export function Results({ turn }: { readonly turn: Turn }): ReactNode {
  const read = turn.items.filter(({ order }) => order);
  const rows = turn.adjudication.results.map((result, index) => ({ result, item: read[index], index }));
  return turn.situation.variant.powers.map(({ name }) => {
    const own = rows.filter(({ result }) => powerOf(result.order) === name);
    const news = own.filter(({ result }) => isNews(result));
    return (
      <section key={name} className="power-orders" tabIndex={-1} aria-label={name}>
        <h3>
          <PowerName power={name} />
        </h3>
        <Waiting turn={turn} results={own.map(({ result }) => result)} />
        <Adjustments turn={turn} power={name} />
        {news.length > 0 && (
          <ul className="plain-list">
            {news.map(({ result, item, index }) => (
              <ResultRow key={index} turn={turn} result={result} item={item} />
            ))}
          </ul>
        )}
      </section>
    );
  });
}

const MOST_UNREAD = 50;

export function UnreadLines({ turn }: { readonly turn: Turn }): ReactNode {
  const unread = turn.items.filter((item) => item.order === null);
  if (unread.length === 0) return null;
  return (
    <ul className="plain-list" aria-label="Lines that could not be read">
      {unread.slice(0, MOST_UNREAD).map((item) => (
        <li key={`${item.line} ${item.column}`} className="result" data-status="unread">
          <TriangleAlert size={16} aria-hidden />
          <div className="grow stack tight">
            <span>
              Line {item.line}: <strong>{item.text.slice(0, 120)}</strong>
            </span>
            <span className="small">{item.problem}</span>
            <Choices choices={item.choices} onChoose={(text) => rewriteItem(item, text)} />
          </div>
        </li>
      ))}
      {unread.length > MOST_UNREAD && (
        <li className="small soft">
          And {counted(unread.length - MOST_UNREAD, 'more line')} that could not be read.
        </li>
      )}
    </ul>
  );
}
