import { ConvoyNetwork } from '../ConvoyNetwork.ts';
import { inquiryFor } from '../judge.ts';
import { moveModifier } from '../modifiers.ts';
import type { Move, Order, UnitOrder } from '../order.ts';
import type { Piece } from '../piece.ts';
import type { Province } from '../ProvinceMap.ts';
import { CONVOYED_MOVE, MOVE, orderQuestion } from '../rules/question.ts';
import type { Situation } from '../Situation.ts';
import { OrderedUnit, NO, NOBODY, plus } from './OrderedUnit.ts';

/** An order as it was given, with the unit that it is for, if there is one. */
export interface Entry {
  readonly order: Order;
  readonly ordered: OrderedUnit | null;
  readonly legal: boolean;
}

/** A way to the army's target through these fleets: the one that its order names, or else a shortest one. */
export function routeThrough(army: OrderedUnit, fleets: readonly OrderedUnit[]): readonly Piece[] | null {
  const named = army.order?.type === 'move' ? army.order.route : undefined;
  const pieces = fleets.map(({ piece }) => piece);
  if (!named?.length)
    return new ConvoyNetwork(army.situation, pieces).route(army.piece.province, army.target.province);
  const route = named.flatMap((id) => pieces.filter(({ at, province }) => at === id || province.id === id));
  return route.length === named.length ? route : null;
}

/** A movement phase's orders, judged by the chains and linked to each other. Nothing is resolved yet. */
export class OrderSheet {
  readonly situation: Situation;
  /** These lists follow the position's units, so that the order of the orders cannot matter. */
  readonly orderedUnits: readonly OrderedUnit[];
  readonly moves: OrderedUnit[] = [];
  /** Only the supports that count unless they are cut. */
  readonly supports: OrderedUnit[] = [];
  readonly entries: readonly Entry[];
  private readonly orders: readonly Order[];
  private readonly byProvince: (OrderedUnit | undefined)[];

  constructor(situation: Situation, orders: readonly Order[]) {
    const { pieces, position, map } = situation;
    this.situation = situation;
    this.orders = orders;
    this.byProvince = map.table();
    this.orderedUnits = pieces.map(
      (piece, index) =>
        (this.byProvince[piece.province.index] = new OrderedUnit(
          situation,
          piece,
          position.units[index] ?? piece,
        )),
    );
    this.entries = orders.map((order) => this.enter(order));
    const helpers: OrderedUnit[] = [];
    for (const ordered of this.orderedUnits) {
      if (ordered.moving) this.moves.push(ordered);
      else if (ordered.helped) helpers.push(ordered);
    }
    for (const helper of helpers) this.linkHelp(helper);
    this.linkMoves();
  }

  private orderedAt(province: Province): OrderedUnit | null {
    return this.byProvince[province.index] ?? null;
  }

  private enter(order: Order): Entry {
    const { chain, question } = inquiryFor(this.situation, order);
    const ordered = this.orderedAt(question.piece.province);
    if (ordered?.piece !== question.piece || order.type === 'waive')
      return { order, ordered: null, legal: false };
    ordered.addressed = true;
    const legalAsWritten = this.situation.engine.decide(chain, question);
    const mayWalk = chain === MOVE ? legalAsWritten : this.mayWalkInstead(order, ordered);
    const legal = legalAsWritten || mayWalk || this.maySailInstead(order, ordered);
    if (legal)
      ordered.accept(order, question.to, question.other && this.orderedAt(question.other.province), mayWalk);
    return { order, ordered, legal };
  }

  /** An army sent "by convoy" to the next province walks if no convoy turns up. */
  private mayWalkInstead(order: UnitOrder, army: OrderedUnit): boolean {
    if (order.type !== 'move' || !order.byConvoy || order.route?.length) return false;
    return army.piece.type === 'army' && this.allows(MOVE, army, this.situation.map.province(order.to));
  }

  /** An army that may not walk need not say "by convoy" if its own fleet is ordered to carry it. */
  private maySailInstead(order: UnitOrder, army: OrderedUnit): boolean {
    if (order.type !== 'move' || order.route?.length) return false;
    const offered = this.orders.some((other) => offersPassage(other, order));
    return offered && this.allows(CONVOYED_MOVE, army, this.situation.map.province(order.to));
  }

  private allows(chain: typeof MOVE, { piece }: OrderedUnit, to: Province): boolean {
    return this.situation.engine.decide(chain, orderQuestion(this.situation, 'move', piece, to.location));
  }

  /** Help counts only if the other unit does what the helper's order says. */
  private linkHelp(helper: OrderedUnit): void {
    const { order, helped, target, piece } = helper;
    if (!helped) return;
    const forHold = order?.type === 'support' && order.to === null;
    if (forHold ? helped.moving : !helped.moving || !aimsAt(helped, helper)) helper.helped = null;
    else if (order?.type === 'convoy') helped.fleets = plus(helped.fleets ?? NOBODY, helper);
    else if (moveModifier(piece.location, target.province) >= 0) {
      helper.success = { value: null };
      helped.supporters = plus(helped.supporters, helper);
      this.supports.push(helper);
    }
  }

  private linkMoves(): void {
    const arrivals = this.situation.map.table<OrderedUnit[]>();
    for (const move of this.moves) {
      const { province } = move.target;
      const contenders = arrivals[province.index];
      contenders?.push(move);
      move.contenders = contenders ?? (arrivals[province.index] = [move]);
      move.success = { value: null };
      if (move.fleets || !move.mayWalk) this.chooseWay(move);
      if (!move.fleets) move.modifier = moveModifier(move.piece.location, province);
      const occupant = (move.occupant = this.orderedAt(province));
      if (!occupant) continue;
      occupant.attackers = move.contenders;
      // Two units pass each other if either goes by convoy.
      if (occupant.occupant !== move || occupant.fleets || move.fleets) continue;
      move.opponent = occupant;
      occupant.opponent = move;
    }
  }

  private chooseWay(army: OrderedUnit): void {
    const fleets = army.fleets ?? NOBODY;
    const route = fleets.length > 0 ? routeThrough(army, fleets) : null;
    if (army.mayWalk && !(route && this.meansToSail(army))) {
      for (const fleet of fleets) fleet.helped = null;
      army.fleets = null;
      return;
    }
    army.fleets = fleets;
    army.route = route;
    army.path = route ? { value: null } : NO;
  }

  /** An army that could walk is not kidnapped: its order, or a fleet of its own power, must ask for the convoy. */
  private meansToSail(army: OrderedUnit): boolean {
    const { order, piece, fleets, target } = army;
    const asked = order?.type === 'move' && order.byConvoy;
    const meant = asked || fleets?.some((fleet) => fleet.piece.power === piece.power);
    return meant === true && this.allows(CONVOYED_MOVE, army, target.province);
  }
}

/** A support that names a coast is for that coast alone. */
function aimsAt(mover: OrderedUnit, { target }: OrderedUnit): boolean {
  return target.coast ? mover.target === target : mover.target.province === target.province;
}

function offersPassage(order: Order, move: Move): boolean {
  if (order.type !== 'convoy') return false;
  return order.unit.power === move.unit.power && order.from === move.unit.at && order.to === move.to;
}
