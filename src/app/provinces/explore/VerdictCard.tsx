import { useState, type ReactNode } from 'react';
import { objections } from '../../../core/logic/explanation.ts';
import { judge } from '../../../core/provinces/judge.ts';
import type { Order } from '../../../core/provinces/order.ts';
import { describeOrder, remarksOn, whyFutile, asMeant } from '../../../core/provinces/orderWords.ts';
import { choicesBehind } from '../../../core/provinces/rules/choices.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import { formatOrder } from '../../../formats/orders/formatOrder.ts';
import { Callout } from '../../ui/Callout.tsx';
import { ChainTree } from '../../ui/ChainTree.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { followsJdip, underOtherRules } from '../selectors.ts';

/** Whether chains are unfolded. On a phone there is no room to start that way. */
let lastUnfolded: boolean | undefined;

function rememberUnfolded(open: boolean): boolean {
  return (lastUnfolded = open);
}

/** Whether an order is legal, why, and the chain that decided. */
export function VerdictCard({
  situation,
  order,
  children,
}: {
  readonly situation: Situation;
  readonly order: Order;
  readonly children?: ReactNode;
}): ReactNode {
  const [unfolded, setUnfolded] = useState(
    () => lastUnfolded ?? matchMedia('(min-width: 761px) and (min-height: 700px)').matches,
  );
  const [all, setAll] = useState(false);
  const { legal, reason, explanation } = judge(situation, order, { all });
  const futile = legal && whyFutile(situation, order) !== null;
  const other = judge(underOtherRules(situation), order);
  const further = objections(explanation).flatMap((node) =>
    node.reason && !reason?.includes(node.reason) ? node.reason : [],
  );
  return (
    <div className="stack tight verdict">
      <Callout tone={futile ? 'caution' : legal ? 'yes' : 'no'} role={legal ? 'status' : 'alert'}>
        <strong>
          {describeOrder(situation, order)}:{' '}
          {futile ? 'legal, but sure to fail' : legal ? 'legal' : 'not allowed'}
        </strong>
        {(legal ? remarksOn(situation, order) : [reason, ...further]).map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
        <code className="soft">{formatOrder(asMeant(situation, order), situation)}</code>
        {children}
      </Callout>
      {other.legal !== legal && (
        <Callout tone="caution">
          {followsJdip(situation) ? 'Without jDip rules' : 'In jDip'} this order is{' '}
          {other.legal ? 'legal' : 'refused'}. {other.reason}
        </Callout>
      )}
      {choicesBehind(situation, order).map((sentence) => (
        <Callout key={sentence} tone="caution">
          {sentence}
        </Callout>
      ))}
      <details
        open={unfolded}
        onToggle={({ currentTarget }) => setUnfolded(rememberUnfolded(currentTarget.open))}
      >
        <summary className="small">How it decided</summary>
        {unfolded && <ChainTree explanation={explanation} brief />}
        {!legal && (
          <Switch checked={all} onChange={setAll}>
            <span className="small">List every objection</span>
          </Switch>
        )}
      </details>
    </div>
  );
}
