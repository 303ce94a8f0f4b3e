import {
  type Convoy,
  type Order,
  type Support,
  transformedType,
  type Unit,
} from '../../core/provinces/order.ts';
import type { Situation } from '../../core/provinces/Situation.ts';

/** An order in the usual notation, without its power. Given the board, it names the helped unit's type. */
export function formatOrder(order: Order, situation?: Situation): string {
  if (order.type === 'waive') return 'Waive';
  const unit = formatUnit(order.unit);
  switch (order.type) {
    case 'hold':
      if (order.transforms === undefined) return `${unit} H`;
      return `${unit} transforms to ${formatUnit({ type: transformedType(order.unit.type), at: order.transforms })}`;
    case 'move':
      if (order.route?.length) return [unit, ...order.route, order.to].join(' - ');
      return `${unit} - ${order.to}${order.byConvoy ? ' by convoy' : ''}`;
    case 'retreat':
      return `${unit} R ${order.to}`;
    case 'support':
      return `${unit} S ${helped(order, situation)}`;
    case 'convoy':
      return `${unit} C ${helped(order, situation)}`;
    case 'build':
      return `Build ${unit}`;
    case 'disband':
      return `Disband ${unit}`;
  }
}

function helped({ from, to, otherType }: Support | Convoy, situation?: Situation): string {
  const type = otherType ?? situation?.pieceAt(situation.map.province(from))?.type;
  const other = type ? formatUnit({ type, at: from }) : from;
  return to === null ? other : `${other} - ${to}`;
}

/** `F spa/nc`. */
export function formatUnit({ type, at }: Pick<Unit, 'type' | 'at'>): string {
  return `${type.charAt(0).toUpperCase()} ${at}`;
}
