import { capitalise, listOf, signed, withArticle } from '../words.ts';
import { describeBorder } from './borderWords.ts';
import { isHouseLogic } from './house/houseSet.ts';
import { WEIGHED_ACTS } from './house/provinceRule.ts';
import { inquiryFor, isLegal, judge } from './judge.ts';
import { legalRoute } from './landings.ts';
import { modifyingBorder } from './modifiers.ts';
import { nameOf, aUnit } from './names.ts';
import { type Order, type Unit, transformedType } from './order.ts';
import type { Piece } from './piece.ts';
import type { ProvinceMap } from './ProvinceMap.ts';
import { citedFor } from './rules/grants.ts';
import { coastsOf } from './rules/ground.ts';
import {
  CONVOYED_MOVE,
  MOVE,
  orderQuestion,
  LINKED,
  SUPPORT,
  RETREAT,
  CONVOY,
  CARRIES,
  BUILD,
  OWN_CENTRE,
  BUILD_SITE,
} from './rules/question.ts';
import type { Situation } from './Situation.ts';
import { type Weighing, weigh, UNCHANGED } from './strength.ts';

export const MUST_DISBAND = 'It has nowhere to retreat to, and must disband.';

/** "Army in Paris to Munich". */
export function describeOrder(situation: Situation, order: Order): string {
  const { map } = situation;
  if (order.type === 'waive') return `${order.power} waives a build`;
  const name = (id: string): string => nameOf(map.location(id));
  const unit = `${capitalise(order.unit.type)} in ${nameOf(inquiryFor(situation, order).question.piece.location)}`;
  switch (order.type) {
    case 'hold':
      if (order.transforms === undefined) return `${unit} holds`;
      return `${unit} ${transformationOf(map, order.unit, order.transforms)}`;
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

/** "becomes a fleet on the north coast". */
export function transformationOf(map: ProvinceMap, { type }: Unit, at: string): string {
  const place = map.location(at);
  return `becomes ${withArticle(transformedType(type))}${place.coast ? ` on the ${coastsOf([place])}` : ''}`;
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

/** The order with its unit on the coast where it really is. */
export function asMeant(situation: Situation, order: Order): Order {
  if (order.type === 'waive') return order;
  return { ...order, unit: { ...order.unit, at: inquiryFor(situation, order).question.piece.at } };
}

/** What an order gets wrong without being void for it. */
export function slipsIn(situation: Situation, order: Order): string[] {
  if (order.type === 'waive') return [];
  const { piece, other } = inquiryFor(situation, order).question;
  const written = situation.map.location(order.unit.at);
  const otherPower = 'from' in order ? order.otherPower : undefined;
  return [
    written.coast && piece.location.coast && written !== piece.location
      ? `The fleet is in ${nameOf(piece.location)}; the order's other coast is passed over.`
      : [],
    other && otherPower
      ? `The unit in ${other.province.name} is ${aUnit(situation.variant, other)}, not ${otherPower}'s; the order's nationality is passed over.`
      : [],
  ].flat();
}

/** Why a legal order cannot succeed whatever else is ordered: it rests on a convoy that no fleets may give. */
export function whyFutile(situation: Situation, order: Order): string | null {
  const { chain, question } = inquiryFor(situation, order);
  const { piece, other, to } = question;
  const army = other ?? piece;
  if (army.province === to.province || (chain !== CONVOYED_MOVE && !other) || army.type !== 'army')
    return null;
  const walks =
    order.type !== 'convoy' &&
    !question.route &&
    situation.engine.decide(MOVE, orderQuestion(situation, 'move', army, to));
  if (walks || (!question.route && legalRoute(situation, army, to.province))) return null;
  const fleets = carriersOf(
    situation,
    other ? { type: 'move', unit: army, to: to.id, byConvoy: true } : order,
  );
  const barred = fleets.filter(
    (unit) => !isLegal(situation, { type: 'convoy', unit, from: army.at, to: to.id }),
  );
  const ruled = barred
    .map((unit) => judge(situation, { type: 'convoy', unit, from: army.at, to: to.id }))
    .find(({ rule }) => isHouseLogic(rule));
  if (ruled) return `It is sure to fail: the convoy in ${seasOf(barred)} may not be ordered. ${ruled.reason}`;
  return barred.length > 0 ? `It is sure to fail: no convoy may be ordered in ${seasOf(barred)} now.` : null;
}

function seasOf(fleets: readonly Piece[]): string {
  return listOf(fleets.map(({ province }) => province.name));
}

/** What a player should know about a legal order. */
export function remarksOn(situation: Situation, order: Order): string[] {
  return [
    slipsIn(situation, order),
    remarksOnWay(situation, order),
    remarksOnRules(situation, order),
    whyFutile(situation, order) ?? [],
  ].flat();
}

/** What rules make of a legal order's strength, by the route that `carriersOf` gives. */
export function weighOrder(situation: Situation, order: Order): Weighing {
  const { order: type, piece, to } = inquiryFor(situation, order).question;
  const weighed = WEIGHED_ACTS.some((act) => act === type) && !situation.leeway.builtIn;
  return weighed ? weigh(situation, type, piece, to, carriersOf(situation, order).at(-1)) : UNCHANGED;
}

/** The special rules without which a legal order would not be. */
export function rulesBehind(situation: Situation, order: Order): string[] {
  if (situation.leeway.builtIn) return [];
  const { chain, question } = inquiryFor(situation, order);
  const grounds =
    {
      [MOVE]: [LINKED],
      [SUPPORT]: [LINKED],
      [RETREAT]: [LINKED],
      [CONVOY]: [CARRIES],
      [BUILD]: [OWN_CENTRE, BUILD_SITE],
    }[chain] ?? [];
  const { piece, other, to } = question;
  const army = order.type === 'convoy' && other ? other : piece;
  const fleets = carriersOf(
    situation,
    army === piece ? order : { type: 'move', unit: army, to: to.id, byConvoy: true },
  );
  const carriers = (army === piece || fleets.includes(piece) ? fleets : []).flatMap((fleet, at) => [
    ...citedFor(CARRIES, orderQuestion(situation, 'convoy', fleet)),
    ...[...(at === 0 ? [army.location] : []), fleets[at + 1]?.location ?? to].flatMap((next) =>
      citedFor(LINKED, orderQuestion(situation, 'convoy', fleet, next)),
    ),
  ]);
  return [...new Set([...grounds.flatMap((ground) => citedFor(ground, question)), ...carriers])];
}

export function allowedBy(situation: Situation, order: Order): string[] {
  const rules = rulesBehind(situation, order);
  return rules.length > 0 ? [`It is allowed by ${listOf(rules)}.`] : [];
}

function remarksOnRules(situation: Situation, order: Order): string[] {
  const { changes, cuts } = weighOrder(situation, order);
  return [
    ...allowedBy(situation, order),
    ...changes.map(({ rule, by }) => `Strength ${signed(by)}, by ${rule}.`),
    ...(cuts ? [] : ['It cuts support only if it dislodges.']),
  ];
}

function remarksOnWay(situation: Situation, order: Order): string[] {
  const { piece, to } = inquiryFor(situation, order).question;
  const fleets = carriersOf(situation, order);
  if (fleets.length > 0) return [`By convoy through ${seasOf(fleets)}.`];
  const crosses = order.type === 'move' || order.type === 'retreat' || order.type === 'support';
  const border = crosses ? modifyingBorder(piece.location, to.province) : undefined;
  if (!border || (order.type === 'support' && border.modifier > 0)) return [];
  const description = describeBorder(border, situation.map);
  if (order.type === 'support') return [`The support will not count. ${description}`];
  // A description that is made from the border says the strength already.
  return [
    border.getDescription().trim() ? `Strength ${signed(border.modifier)}. ${description}` : description,
  ];
}
