import { memo, type ReactNode } from 'react';
import { between } from '../../../core/geometry/points.ts';
import { inquiryFor } from '../../../core/provinces/judge.ts';
import { type Order, provinceIdOf } from '../../../core/provinces/order.ts';
import { carriersOf, whyFutile } from '../../../core/provinces/orderWords.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import { signed } from '../../../core/words.ts';
import { Arrow } from '../map/Arrow.tsx';
import { SupportSign, TransitSign } from '../map/signs.tsx';
import { useScene } from '../selectors.ts';
import type { Listed, Selection } from './selection.ts';

/** An order drawn on the map: solid for a move, dotted by convoy, dashed for a support. */
export function OrderArrow({
  situation,
  order,
  legal,
}: {
  situation: Situation;
  order: Order;
  legal: boolean;
}): ReactNode {
  const { geography } = useScene();
  const { piece, to, other } = inquiryFor(situation, order).question;
  if (to.province === piece.province) return null;
  const size = geography.unitSize;
  const tone = (usual: string): string =>
    !legal ? 'refused' : whyFutile(situation, order) ? 'futile' : usual;
  const [from, end] = [geography.anchor(piece.at), geography.anchor(to.id)];
  if (!other) {
    const seas = carriersOf(situation, order).map(({ at }) => geography.anchor(at));
    const look = legal ? `${tone('legal')} ${seas.length > 0 ? 'dotted' : ''}` : 'refused dashed';
    const gap = situation.pieceAt(to.province) ? 0.76 : 0.42;
    return (
      <Arrow
        through={[from, ...seas, end]}
        size={size}
        className={look}
        head={look.startsWith('legal') ? 'point' : 'bar'}
        gap={gap}
      />
    );
  }
  const start = geography.anchor(other.at);
  const help = tone('help');
  if (order.type === 'convoy')
    return <Arrow through={[start, from, end]} size={size} className={`${help} dotted`} />;
  const holds = other.province === to.province;
  return (
    <>
      {!holds && <Arrow through={[start, end]} size={size} className={help} gap={0.42} />}
      <Arrow
        through={[from, holds ? end : between(start, end, 0.6)]}
        size={size}
        className={`${help} dashed`}
        head="ring"
        gap={holds ? 0.62 : 0}
      />
    </>
  );
}

/** The selected unit's destinations, legal and blocked, and the provinces that it can support into. */
export const TransitMarks = memo(function TransitMarks({
  selection,
}: {
  readonly selection: Selection;
}): ReactNode {
  const { geography } = useScene();
  const { situation, orders } = selection;
  // The legal orders come first, and walking comes before a convoy.
  const destinations = new Map<string, Listed>();
  const supported = new Map<string, boolean>();
  for (const listed of orders) {
    const { order, reason } = listed;
    if (order.type === 'support' && !supported.has(order.to ?? order.from))
      supported.set(order.to ?? order.from, reason === null);
    if ((order.type === 'move' || order.type === 'retreat') && !destinations.has(order.to))
      destinations.set(order.to, listed);
  }
  const occupant = (id: string): string | undefined => situation.pieceAt(situation.map.province(id))?.at;
  const at = (id: string): string => {
    const { x, y } = geography.anchor(id);
    return `translate(${x} ${y}) scale(${geography.unitSize})`;
  };
  return (
    <>
      {[...destinations].map(([, { order, reason }], index) => (
        <OrderArrow key={index} situation={situation} order={order} legal={reason === null} />
      ))}
      {[...destinations].map(([to, { reason, futile, modifier: border, change }], index) => {
        const modifier = border + change;
        const ringed = occupant(to) === to;
        return (
          <g
            key={index}
            className={futile ? 'transit futile' : 'transit'}
            data-futile={futile !== null || undefined}
            data-transit={to}
            data-legal={reason === null}
            data-place={to}
            transform={at(to)}
          >
            <TransitSign
              legal={reason === null}
              ringed={ringed}
              text={futile ? '!' : modifier !== 0 && reason === null ? signed(modifier) : ''}
            />
          </g>
        );
      })}
      {[...supported].map(([id, legal], index) => {
        const place = occupant(id) ?? [...destinations.keys()].find((to) => provinceIdOf(to) === id) ?? id;
        const offset = occupant(id) ? 0.62 : 0.38;
        return (
          <g key={index} data-support={id} transform={`${at(place)} translate(${offset} ${-offset})`}>
            <SupportSign legal={legal} />
          </g>
        );
      })}
    </>
  );
});
