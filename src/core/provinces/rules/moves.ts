import { AskEach } from '../../logic/askEach.ts';
import type { LogicName } from '../../logic/logic.ts';
import { theUnit } from '../names.ts';
import type { OrderType } from '../order.ts';
import type { Piece } from '../piece.ts';
import type { Location } from '../ProvinceMap.ts';
import type { Situation } from '../Situation.ts';
import { provincesFrom, stepsFrom } from '../steps.ts';
import { CONVOYED_MOVE, MOVE, type OrderQuestion } from './question.ts';

/** An army that cannot walk from one coast to another can only mean to be convoyed. */
export function chainForMove({
  situation,
  piece,
  to: { province: to },
}: OrderQuestion): LogicName<OrderQuestion> {
  const from = piece.province;
  const overseas =
    from !== to &&
    (situation.leeway.usualConvoys
      ? piece.type === 'army' && from.kind === 'coastal' && to.kind === 'coastal'
      : situation.convoys.connects(from, to));
  return overseas && !provincesFrom(situation, piece, 'move').has(to) ? CONVOYED_MOVE : MOVE;
}

/** The place that an order means: only fleets have coasts, and one that is not in doubt need not be named. */
export function intendedPlace(
  situation: Situation,
  piece: Piece,
  written: Location,
  order: OrderType = 'move',
): Location {
  if (piece.type !== 'fleet') return written.province.location;
  if (written.coast || written.province.berths.length < 2) return written;
  const [only, second] = coastsInReach(situation, piece, written, order);
  return only && !second ? only : written;
}

function coastsInReach(
  situation: Situation,
  fleet: Piece,
  { province }: Location,
  order: OrderType,
): Location[] {
  return stepsFrom(situation, fleet, order).filter((exit) => exit.province === province);
}

const NONE: readonly OrderQuestion[] = [];

function supportedMoves({
  situation,
  piece: supporter,
  to,
  other: piece,
}: OrderQuestion): readonly OrderQuestion[] {
  if (!piece || piece.province === to.province) return NONE;
  // A support that names no coast is for a move to any of them.
  const anyCoast = piece.type === 'fleet' && !to.coast && to.province.berths.length > 1;
  const place = anyCoast
    ? (coastsInReach(situation, piece, to, 'move')[0] ?? to)
    : intendedPlace(situation, piece, to);
  return [{ situation, order: 'move', piece, to: place, other: null, route: null, supporter }];
}

export const supportedMove = new AskEach<OrderQuestion, OrderQuestion>({
  name: 'LogicSupportedMove',
  title: 'The move that it supports, if any, is legal',
  about: supportedMoves,
  ask: chainForMove,
  because: ({ other, to }, inner) =>
    other
      ? `There is no such move to support, for ${theUnit(other)} to ${to.province.name}. ${inner}`
      : inner,
});
