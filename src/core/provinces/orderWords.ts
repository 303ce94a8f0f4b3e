import { capitalise, listOf, signed, withArticle } from '../words.ts';
import { describeBorder } from './borderWords.ts';
import { inquiryFor, isLegal } from './judge.ts';
import { legalRoute } from './landings.ts';
import { modifyingBorder } from './modifiers.ts';
import { nameOf } from './names.ts';
import type { Order } from './order.ts';
import type { Piece } from './piece.ts';
import { CONVOYED_MOVE } from './rules/question.ts';
import type { Situation } from './Situation.ts';

/** "Army in Paris to Munich". */
export function describeOrder(situation: Situation, order: Order): string {
  const { map } = situation;
  if (order.type === 'waive') return `${order.power} waives a build`;
  const name = (id: string): string => nameOf(map.location(id));
  const unit = `${capitalise(order.unit.type)} in ${nameOf(inquiryFor(situation, order).question.piece.location)}`;
  switch (order.type) {
    case 'hold':
      return `${unit} holds`;
    case 'move':
      return `${unit} to ${name(order.to)}${order.byConvoy ? ' by convoy' : ''}`;
    case 'retreat':
      return `${unit} retreats to ${name(order.to)}`;
    case 'support':
    case 'convoy':
      return `${unit} ${order.type}s ${name(order.from)}${order.to === null ? '' : ` to ${name(order.to)}`}`;
    case 'build':
      return `${order.unit.power} builds ${withArticle(order.unit.type)} in ${name(order.unit.at)}`;
    case 'disband':
      return `${unit} disbands`;
  }
}

/** The fleets that would carry a convoyed move, in order, by an open route if there is one; none for any other order. */
export function carriersOf(situation: Situation, order: Order): readonly Piece[] {
  const { chain, question } = inquiryFor(situation, order);
  if (chain !== CONVOYED_MOVE) return [];
  const { piece, to, route } = question;
  const named = route?.flatMap((sea) => situation.pieceAt(sea) ?? []);
  return (
    named ??
    legalRoute(situation, piece, to.province) ??
    situation.convoys.route(piece.province, to.province) ??
    []
  );
}

/** What a player should know about a legal order. */
export function remarksOn(situation: Situation, order: Order): string[] {
  const { location } = inquiryFor(situation, order).question.piece;
  const written = order.type === 'waive' ? location : situation.map.location(order.unit.at);
  const wrongCoast = written.coast && location.coast && written !== location;
  const note = wrongCoast
    ? [`The fleet is in ${nameOf(location)}; the order's other coast is passed over.`]
    : [];
  return [...note, ...remarksOnWay(situation, order)];
}

function remarksOnWay(situation: Situation, order: Order): string[] {
  const { piece, to } = inquiryFor(situation, order).question;
  const fleets = carriersOf(situation, order);
  if (fleets.length > 0) {
    const seas = (some: readonly Piece[]): string => listOf(some.map(({ province }) => province.name));
    const barred = fleets.filter(
      (unit) => !isLegal(situation, { type: 'convoy', unit, from: piece.at, to: to.id }),
    );
    const route = `By convoy through ${seas(fleets)}.`;
    return barred.length > 0
      ? [route, `But no convoy may be ordered in ${seas(barred)} now, so that route would fail.`]
      : [route];
  }
  const crosses = order.type === 'move' || order.type === 'retreat' || order.type === 'support';
  const border = crosses ? modifyingBorder(piece.location, to.province) : undefined;
  if (!border || (order.type === 'support' && border.modifier > 0)) return [];
  const effect =
    order.type === 'support' ? 'The support will not count' : `Strength ${signed(border.modifier)}`;
  return [`${effect}. ${describeBorder(border, situation.map)}`];
}
