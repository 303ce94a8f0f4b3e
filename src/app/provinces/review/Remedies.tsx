import { GitBranch } from 'lucide-react';
import { useDeferredValue, type ReactNode } from 'react';
import { memoWeak } from '../../../core/memo.ts';
import { describeOrder } from '../../../core/provinces/orderWords.ts';
import {
  describeSearch,
  wouldHaveWorked,
  type Goal,
  type Remedy,
  type Search,
} from '../../../core/provinces/review/wouldHaveWorked.ts';
import { withOrder } from '../../../formats/orders/editTurn.ts';
import { notify } from '../../ui/notices.ts';
import { inTouchWords } from '../../ui/touchWords.ts';
import { writeOrders } from '../play/actions.ts';
import type { Turn } from '../play/replay.ts';
import { choose } from '../store.ts';

const searches = memoWeak<Turn, Map<string, Search>>(() => new Map());

export function searchFor(turn: Turn, goal: Goal): Search {
  const key = JSON.stringify(goal);
  const search = searches(turn).get(key) ?? wouldHaveWorked(turn.situation, turn.orders, goal);
  searches(turn).set(key, search);
  return search;
}

function play(
  { text, situation, written: pasted }: Turn,
  { changes }: Remedy,
  { power, kind, province }: Goal,
): void {
  writeOrders(changes.reduce((written, order) => withOrder(written, situation, order), text));
  choose({ compared: pasted.id });
  notify(
    'yes',
    `In this new line ${power} ${kind === 'keep' ? 'keeps' : 'reaches'} ${situation.map.province(province).name}. The pasted game stays as line 1.`,
  );
}

/** What would have worked against the same other orders. The reason is shown first, and the search follows. */
export function Remedies({ turn, goal }: { readonly turn: Turn; readonly goal: Goal }): ReactNode {
  const isDue = useDeferredValue(true, false);
  const { situation } = turn;
  const search = isDue ? searchFor(turn, goal) : null;
  const title = `What would have ${goal.kind === 'keep' ? 'kept' : 'reached'} ${situation.map.province(goal.province).name}`;
  return (
    <section className="stack tight" aria-label={title}>
      <h3>{title}</h3>
      {search?.remedies.map((remedy, at) => (
        <button
          key={at}
          type="button"
          className="remedy"
          title="Play this as a new line"
          onClick={() => play(turn, remedy, goal)}
        >
          <GitBranch size={16} aria-hidden />
          <span>{remedy.changes.map((order) => describeOrder(situation, order)).join('; ')}</span>
        </button>
      ))}
      <p className="small soft">{search ? inTouchWords(describeSearch(search, goal)) : 'Searching…'}</p>
    </section>
  );
}
