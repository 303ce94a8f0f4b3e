import { Ban, Check, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { nameOf } from '../../../core/provinces/names.ts';
import type { UnitOrder } from '../../../core/provinces/order.ts';
import { carriersOf, describeOrder, transformationOf } from '../../../core/provinces/orderWords.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import { capitalise, signed, listOf } from '../../../core/words.ts';
import { formatOrder } from '../../../formats/orders/formatOrder.ts';
import { pointsAt } from '../pointer.ts';
import { followsJdip } from '../selectors.ts';
import { choose } from '../store.ts';
import { type Listed, askListed } from './selection.ts';

interface Props {
  readonly title: string;
  readonly situation: Situation;
  readonly orders: readonly Listed[];
  /** What to say if there are no orders. Without it, the section is left out. */
  readonly none?: string;
}

function ask(situation: Situation, order: UnitOrder): void {
  const goes = order.type === 'retreat' || (order.type === 'move' && !order.byConvoy);
  if (goes) choose({ target: order.to });
  else askListed(formatOrder(order, situation));
}

function Section({
  title,
  orders,
  none,
  children,
}: Omit<Props, 'situation'> & { children: ReactNode }): ReactNode {
  if (orders.length === 0 && none === undefined) return null;
  return (
    <section className="stack tight">
      <h3>{title}</h3>
      {orders.length === 0 ? <p className="soft small">{none}</p> : children}
    </section>
  );
}

function Tags({
  situation,
  listed: { order, reason, futile, modifier, change, disputed },
}: {
  situation: Situation;
  listed: Listed;
}): ReactNode {
  const verb = reason === null ? 'refuse' : 'allow';
  return (
    <>
      {futile && <span className="tag caution">sure to fail</span>}
      {(modifier !== 0 || change !== 0) && (
        <span className="tag caution">
          {order.type === 'support' && modifier !== 0
            ? 'does not count'
            : `strength ${signed(modifier + change)}`}
        </span>
      )}
      {disputed && (
        <span className="tag caution">
          {followsJdip(situation) ? `default rules ${verb}` : `jDip ${verb}s`}
        </span>
      )}
    </>
  );
}

function labelOf({ map }: Situation, order: UnitOrder): string {
  const name = (id: string): string => nameOf(map.location(id));
  if ('from' in order) return `${name(order.from)} ${order.to === null ? 'to hold' : `to ${name(order.to)}`}`;
  if ('transforms' in order && order.transforms)
    return capitalise(transformationOf(map, order.unit, order.transforms));
  return 'to' in order ? name(order.to) : capitalise(order.type);
}

/** Here and on the map, keys are places in the list, so that the next unit's orders reuse the elements. */
function Rows({ situation, orders }: Pick<Props, 'situation' | 'orders'>): ReactNode {
  return (
    <ul className="plain-list">
      {orders.map((listed, index) => {
        const { order, reason, futile, grounds } = listed;
        const Icon = futile ? TriangleAlert : reason === null ? Check : Ban;
        const why = reason ?? futile;
        const seas = carriersOf(situation, order).map(({ province }) => province.id);
        return (
          <li key={index}>
            <button
              type="button"
              className="order-row"
              data-refused={reason !== null || undefined}
              data-futile={futile !== null || undefined}
              onClick={() => ask(situation, order)}
              {...pointsAt('order', order)}
            >
              <Icon size={15} role="img" aria-label={reason === null ? 'Legal:' : 'Blocked:'} />
              <span className="grow">
                <span className="row">
                  {labelOf(situation, order)}
                  {seas.length > 0 && <span className="soft small">via {seas.join(', ')}</span>}
                  <Tags situation={situation} listed={listed} />
                </span>
                {grounds.length > 0 && <span className="soft small">By {listOf(grounds)}.</span>}
                {why && (
                  <span className="order-reason">
                    {why === (orders[index - 1]?.reason ?? orders[index - 1]?.futile)
                      ? 'For the same reason.'
                      : why}
                  </span>
                )}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

/** One row for each order. */
export function OrderRows({ situation, ...section }: Props): ReactNode {
  return (
    <Section {...section}>
      <Rows situation={situation} orders={section.orders} />
    </Section>
  );
}

/** Supports or convoys: a line for each unit that is helped, then a row for each order that is blocked. */
export function OrderChips({ situation, ...section }: Props): ReactNode {
  const { map } = situation;
  const byHelped = new Map<string, Listed[]>();
  for (const listed of section.orders) {
    const { order, reason } = listed;
    if (reason === null && 'from' in order)
      byHelped.set(order.from, [...(byHelped.get(order.from) ?? []), listed]);
  }
  return (
    <Section {...section}>
      <dl className="facts">
        {[...byHelped].map(([from, orders], line) => (
          <div key={line} className="contents">
            <dt>
              {capitalise(situation.pieceAt(map.province(from))?.type ?? '')} {map.province(from).name}
            </dt>
            <dd className="chips">
              {orders.map((listed, index) => {
                const { order } = listed;
                return (
                  <button
                    key={index}
                    type="button"
                    className="chip"
                    title={describeOrder(situation, order)}
                    onClick={() => ask(situation, order)}
                    {...pointsAt('order', order)}
                  >
                    {'to' in order && order.to !== null ? `to ${map.province(order.to).name}` : 'to hold'}{' '}
                    <Tags situation={situation} listed={listed} />
                  </button>
                );
              })}
            </dd>
          </div>
        ))}
      </dl>
      <Rows situation={situation} orders={section.orders.filter(({ reason }) => reason !== null)} />
    </Section>
  );
}
