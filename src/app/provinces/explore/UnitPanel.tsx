import { X } from 'lucide-react';
import { type ReactNode, useDeferredValue, memo } from 'react';
import { withoutUnit } from '../../../core/provinces/editPosition.ts';
import { judgePlacement } from '../../../core/provinces/judge.ts';
import { nameOf, nationalUnit } from '../../../core/provinces/names.ts';
import type { OrderType } from '../../../core/provinces/order.ts';
import { MUST_DISBAND } from '../../../core/provinces/orderWords.ts';
import type { Piece } from '../../../core/provinces/piece.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import { isPassable, provincesFrom } from '../../../core/provinces/steps.ts';
import { capitalise } from '../../../core/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { UnitToken } from '../map/UnitToken.tsx';
import { useScene, useSituation } from '../selectors.ts';
import { choose, select, useProvinces } from '../store.ts';
import { OrderChips, OrderRows } from './OrderLists.tsx';
import type { Listed, Selection } from './selection.ts';

interface Props {
  readonly selection: Selection;
  readonly piece: Piece;
}

/** All that the selected unit may do in this phase, and what it narrowly may not. */
export function UnitPanel({ selection, piece }: Props): ReactNode {
  const { variant, colourOf } = useScene();
  const { situation, orders } = selection;
  const { phase } = situation.phase;
  const showReach = useProvinces((choices) => choices.showReach);
  const ofType = (type: Listed['order']['type']): Listed[] =>
    orders.filter(({ order }) => order.type === type);
  const convoyed = ({ order }: Listed): boolean => 'byConvoy' in order;
  const moves = ofType('move');
  // Supports are most of the panel, and follow a frame after the map and the moves.
  const settled = useDeferredValue<Selection | null>(selection, null);
  const misplaced = judgePlacement(
    situation.with({ position: withoutUnit(situation.position, piece.at) }),
    piece,
  ).reason;
  return (
    <>
      <div className="unit-heading">
        <svg viewBox="-0.6 -0.6 1.2 1.25" width={34} aria-hidden>
          <UnitToken type={piece.type} colour={colourOf(piece.power)} />
        </svg>
        <h2 className="grow">
          {capitalise(nationalUnit(variant, piece))} in {nameOf(piece.location)}
        </h2>
        <Button icon={X} label="Deselect" tone="quiet" onClick={() => select(null)} />
      </div>
      {misplaced && <Callout tone="caution">This unit should not be here. {misplaced}</Callout>}
      {phase === 'movement' && (
        <>
          <OrderRows
            title="Moves"
            situation={situation}
            orders={[
              ...moves.filter((move) => !convoyed(move)),
              ...ofType('hold').filter(
                ({ order, reason, change }) => reason ?? (change !== 0 || 'transforms' in order),
              ),
            ]}
            none="It has nowhere to go."
          />
          <OrderRows title="Moves by convoy" situation={situation} orders={moves.filter(convoyed)} />
          {settled && <HelpLists selection={settled} />}
        </>
      )}
      {phase === 'retreat' && (
        <>
          {ofType('retreat').every(({ reason }) => reason) && <Callout tone="no">{MUST_DISBAND}</Callout>}
          <AttackOrigin situation={situation} piece={piece} />
          <OrderRows title="Retreats" situation={situation} orders={ofType('retreat')} />
        </>
      )}
      {phase === 'adjustment' && <OrderRows title="Adjustment" situation={situation} orders={orders} />}
      <Switch checked={showReach} onChange={(checked) => choose({ showReach: checked })}>
        Reach: turns to every province
      </Switch>
    </>
  );
}

const HelpLists = memo(function HelpLists({
  selection: { situation, orders },
}: Pick<Props, 'selection'>): ReactNode {
  const ofType = (type: OrderType): Listed[] => orders.filter(({ order }) => order.type === type);
  return (
    situation.phase.phase === 'movement' && (
      <>
        <OrderChips
          title="Supports"
          situation={situation}
          orders={ofType('support')}
          none="There is no unit that it can support."
        />
        <OrderChips title="Convoys" situation={situation} orders={ofType('convoy')} />
      </>
    )
  );
});

function AttackOrigin({
  situation,
  piece,
}: {
  readonly situation: Situation;
  readonly piece: Piece;
}): ReactNode {
  const origins = new Set([...piece.province.neighbours, ...provincesFrom(situation, piece, 'retreat').all]);
  const attackedFrom = useProvinces((choices) => choices.attackedFrom);
  if (useSituation().dislodgedAt(piece.province)) return null;
  return (
    <div className="stack tight">
      <label className="row">
        If dislodged by an attack from
        <select
          value={attackedFrom ?? ''}
          onChange={({ target }) => choose({ attackedFrom: target.value || null })}
        >
          <option value="">(choose where)</option>
          {[...origins]
            .filter(({ location }) => isPassable(situation, piece, location))
            .map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          {/* No retreat leads to the unit's own province, so that stands for an attack which bars none. */}
          {piece.province.kind === 'coastal' && (
            <option value={piece.province.id}>overseas, by convoy</option>
          )}
        </select>
      </label>
      {attackedFrom === null && (
        <p className="soft small">It could not retreat to where the attack came from.</p>
      )}
    </div>
  );
}
