import { memo, type ReactNode } from 'react';
import { between, distance, moved, normalOf, type Point } from '../../../core/geometry/points.ts';
import type { OrderResult, Status } from '../../../core/provinces/adjudication/results.ts';
import { inquiryFor } from '../../../core/provinces/judge.ts';
import {
  type Move,
  provinceIdOf,
  type Retreat,
  type Support,
  type UnitOrder,
  transformedType,
} from '../../../core/provinces/order.ts';
import { formatOrder } from '../../../formats/orders/formatOrder.ts';
import { Arrow } from '../map/Arrow.tsx';
import type { Geography } from '../map/geography.ts';
import { UnitToken } from '../map/UnitToken.tsx';
import { usePointer } from '../pointer.ts';
import { useScene } from '../selectors.ts';
import type { Turn } from './replay.ts';

interface Props<Given = UnitOrder> {
  readonly turn: Turn;
  readonly result: OrderResult;
  readonly order: Given;
}

/** A cross for an order that failed, and a barred circle for one that is illegal. One unit size is 1. */
export function StatusSign({ status }: { readonly status: Status }): ReactNode {
  if (status === 'succeeded') return null;
  return (
    <g className={`status-sign ${status}`}>
      <circle r={0.25} />
      <path d={status === 'failed' ? 'M-.1-.1l.2.2m0-.2-.2.2' : 'M-.17-.17l.34.34'} />
    </g>
  );
}

export function OrderRing({ type, status }: { readonly type: string; readonly status: Status }): ReactNode {
  return (
    <g className={`order-ring ${type} ${status}`}>
      <circle className="casing" r={0.68} />
      <circle r={0.68} />
    </g>
  );
}

export const STRUCK_OUT = <path className="struck-out" d="M-.5-.5l1 1m0-1-1 1" />;

export function At({
  point: { x, y },
  children,
}: {
  readonly point: Point;
  readonly children: ReactNode;
}): ReactNode {
  return <g transform={`translate(${x} ${y}) scale(${useScene().geography.unitSize})`}>{children}</g>;
}

function placeOf({ situation }: Turn, geography: Geography, order: UnitOrder): Point {
  const { piece } = inquiryFor(situation, order).question;
  return situation.dislodged.includes(piece)
    ? geography.dislodgedAnchor(piece.at)
    : geography.anchor(piece.at);
}

/** The points that a move's arrow passes. Two units that make for each other's provinces keep to their own sides. */
function courseOf({ turn, result, order }: Props<Move | Retreat>, geography: Geography): Point[] {
  const { to } = inquiryFor(turn.situation, order).question;
  const [from, end] = [placeOf(turn, geography, order), geography.anchor(to.id)];
  // An arrow cuts the corner at a single point, but goes right through one that is given twice.
  if (result.route)
    return [from, ...result.route.flatMap((sea) => [geography.anchor(sea), geography.anchor(sea)]), end];
  const opposed = turn.orders.some(
    (other) =>
      other.type === 'move' &&
      provinceIdOf(other.unit.at) === to.province.id &&
      provinceIdOf(other.to) === provinceIdOf(order.unit.at),
  );
  return opposed
    ? [from, moved(between(from, end), normalOf(from, end), geography.unitSize * 0.9), end]
    : [from, end];
}

/** A point on the last stretch of a course, clear of the arrow's head. */
function along(course: readonly Point[], fraction: number): Point {
  const [first = { x: 0, y: 0 }, bend = first, end] = course.slice(-3);
  return end
    ? between(between(first, bend, fraction), between(bend, end, fraction), fraction)
    : between(first, bend, fraction);
}

function MoveMark(props: Props<Move | Retreat>): ReactNode {
  const { geography } = useScene();
  const { turn, result, order } = props;
  const { status, cause, route } = result;
  const course = courseOf(props, geography);
  const occupied = turn.situation.pieceAt(turn.situation.map.province(order.to)) !== undefined;
  // A convoy that held keeps its own colour, even if the army is then turned back at the shore.
  const carried = route !== null && cause.kind !== 'convoy-broken' && cause.kind !== 'paradox';
  const look = `${carried ? 'helping' : status} ${route ? 'dotted' : ''}`;
  const strength = cause.kind === 'won' || cause.kind === 'bounced' ? cause.clash.own.total : null;
  const moves = provinceIdOf(order.to) !== provinceIdOf(order.unit.at);
  return (
    <>
      {moves && (
        <Arrow
          through={course}
          size={geography.unitSize}
          className={look}
          head={status === 'succeeded' ? 'point' : 'bar'}
          gap={occupied ? 0.62 : status === 'succeeded' ? 0.1 : 0.4}
        />
      )}
      <At point={moves ? along(course, route ? 0.7 : 0.5) : corner(course[0] ?? along(course, 0), geography)}>
        {strength === null ? (
          <StatusSign status={status} />
        ) : (
          <g className={`status-sign ${status}`}>
            <circle r={0.27} />
            <text transform="scale(0.028)">{strength}</text>
          </g>
        )}
      </At>
    </>
  );
}

function corner(point: Point, { unitSize }: Geography): Point {
  return moved(point, { x: 0.6, y: -0.6 }, unitSize);
}

function SupportMark({ turn, result: { status }, order }: Props<Support>): ReactNode {
  const { geography } = useScene();
  const { to, other } = inquiryFor(turn.situation, order).question;
  const from = placeOf(turn, geography, order);
  const helped = geography.anchor(other?.at ?? order.from);
  const move = turn.adjudication.results.find(
    ({ order: given }) =>
      given.type === 'move' &&
      provinceIdOf(given.unit.at) === order.from &&
      provinceIdOf(given.to) === to.province.id,
  );
  const course =
    move?.order.type === 'move'
      ? courseOf({ turn, result: move, order: move.order }, geography)
      : [helped, geography.anchor(to.id)];
  const end = order.to === null ? helped : along(course, 0.5);
  const look = `${status === 'succeeded' ? 'helping' : status} dashed`;
  const apart = distance(from, end) > 0;
  return (
    <>
      {apart && (
        <Arrow
          through={[from, end]}
          size={geography.unitSize}
          className={look}
          head="ring"
          gap={order.to === null ? 0.62 : 0.3}
        />
      )}
      <At point={apart ? between(from, end) : corner(from, geography)}>
        <StatusSign status={status} />
      </At>
    </>
  );
}

/** A hold, a convoy, a build or a disband: a mark round the unit itself. */
function PlaceMark({ turn, result: { status, given }, order }: Props): ReactNode {
  const { geography, colourOf } = useScene();
  if (!given && order.type !== 'build') return null;
  return (
    <At point={placeOf(turn, geography, order)}>
      {order.type === 'build' && (
        <g opacity={status === 'succeeded' ? 0.85 : 0.4}>
          <UnitToken type={order.unit.type} colour={colourOf(order.unit.power)} />
        </g>
      )}
      {order.type === 'hold' && order.transforms && (
        <g transform="translate(0.72 0.62) scale(0.66)" opacity={status === 'succeeded' ? 1 : 0.45}>
          <UnitToken type={transformedType(order.unit.type)} colour={colourOf(order.unit.power)} />
        </g>
      )}
      <OrderRing type={order.type} status={status} />
      <g transform="translate(0.6 -0.6)">
        <StatusSign status={status} />
      </g>
    </At>
  );
}

function Mark({ turn, result, order }: Props): ReactNode {
  if (order.type === 'move' || order.type === 'retreat')
    return <MoveMark turn={turn} result={result} order={order} />;
  if (order.type === 'support') return <SupportMark turn={turn} result={result} order={order} />;
  return <PlaceMark turn={turn} result={result} order={order} />;
}

/** The turn's orders, each drawn as it would come out. Supports go underneath the moves that they point at. */
export const OrderMarks = memo(function OrderMarks({
  turn,
  only,
}: {
  readonly turn: Turn;
  /** The others are faded. */
  readonly only?: readonly OrderResult[];
}): ReactNode {
  const pointed = usePointer(({ order }) => order);
  const supportsFirst = turn.adjudication.results.toSorted(
    (a, b) => Number(b.order.type === 'support') - Number(a.order.type === 'support'),
  );
  return supportsFirst.map((result, index) => {
    const { order, status, given } = result;
    if (order.type === 'waive') return null;
    return (
      <g
        key={index}
        className={order === pointed || result === only?.[0] ? 'order-mark asked-order' : 'order-mark'}
        data-faded={(only && order !== pointed && !only.includes(result)) || undefined}
        data-order={given ? formatOrder(order) : undefined}
        data-status={status}
      >
        <Mark turn={turn} result={result} order={order} />
      </g>
    );
  });
});

/** Over the tokens: a burst on each unit that would be dislodged, and a cross through each that would go. */
export function FateMarks({ turn }: { readonly turn: Turn }): ReactNode {
  const { geography } = useScene();
  return turn.adjudication.results.map(({ order, status, cause, dislodged }, index) => {
    const goes =
      order.type === 'disband' ? status === 'succeeded' : order.type === 'retreat' && status === 'failed';
    // A unit that still awaits its retreat order is left in plain sight.
    if (order.type === 'waive' || cause.kind === 'no-order' || !(goes || dislodged)) return null;
    return (
      <At key={index} point={placeOf(turn, geography, order)}>
        {goes ? (
          STRUCK_OUT
        ) : (
          <g transform="translate(-0.5 -0.5)">
            <DislodgedSign />
          </g>
        )}
      </At>
    );
  });
}

export function DislodgedSign(): ReactNode {
  return (
    <path
      className="dislodged-sign"
      d="M0-.4.09-.18.3-.28.2-.07.41.02.19.1.27.32.06.21-.03.42-.11.2-.32.27-.21.06-.42-.04-.2-.11-.26-.33-.08-.2Z"
    />
  );
}
