import { inquiryFor } from '../judge.ts';
import { moveModifier } from '../modifiers.ts';
import type { Move, Order, UnitOrder } from '../order.ts';
import type { Piece } from '../piece.ts';
import type { Province } from '../ProvinceMap.ts';
import { walksUnconvoyed, walksIfBroken, sailsToSwap } from '../rules/disputed.ts';
import { CONVOYED_MOVE, MOVE, orderQuestion } from '../rules/question.ts';
import type { Situation } from '../Situation.ts';
import { OrderedUnit, NO, NOBODY, plus } from './OrderedUnit.ts';
import { routeThrough } from './routes.ts';
import { weighOrders } from './weighOrders.ts';

/** An order as it was given, with the unit that it is for, if there is one. */
export interface Entry {
  readonly order: Order;
  readonly ordered: OrderedUnit | null;
  readonly legal: boolean;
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
  private readonly walkers: readonly Piece[];

  /** `walkers` go overland, whatever convoy is ordered for them. */
  constructor(situation: Situation, orders: readonly Order[], walkers: readonly Piece[]) {
    const { pieces, position, map } = situation;
    this.situation = situation;
    this.orders = orders;
    this.walkers = walkers;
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
    if (!situation.leeway.builtIn) weighOrders(situation, this.orderedUnits);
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
    const mayWalk =
      chain === MOVE ? legalAsWritten : chain === CONVOYED_MOVE && this.mayWalkInstead(order, ordered);
    const legal =
      legalAsWritten || (mayWalk && ordered.mayBy(walksUnconvoyed)) || this.maySailInstead(order, ordered);
    if (legal) {
      ordered.asksForConvoy ||= chain === CONVOYED_MOVE && order.type === 'move' && order.byConvoy === true;
      ordered.accept(order, question.to, question.other && this.orderedAt(question.other.province), mayWalk);
    }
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
      if (move.fleets || !move.mayWalk || move.asksForConvoy) this.chooseWay(move);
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
    const asked = army.asksForConvoy;
    const meant =
      army.mayWalk &&
      route !== null &&
      (asked || fleets.some(({ piece }) => piece.power === army.piece.power));
    if (army.mayWalk && !(route ? this.sails(army, meant) : asked && !army.mayBy(walksUnconvoyed))) {
      for (const fleet of fleets) fleet.helped = null;
      army.fleets = null;
      return;
    }
    army.fleets = fleets;
    army.route = route;
    army.fallsBack = army.mayWalk && route !== null && (!meant || army.mayBy(walksIfBroken));
    army.path = route ? { value: null } : NO;
  }

  /** An army that could walk sails if its order or a fleet of its own power asks for it. Some rulebooks also let it be kidnapped. */
  private sails(army: OrderedUnit, meant: boolean): boolean {
    const { piece, target } = army;
    const facing = this.orderedAt(target.province);
    const swaps = facing?.moving === true && facing.target.province === piece.province;
    const taken = meant || (swaps && army.mayBy(sailsToSwap));
    return taken && !this.walkers.includes(piece) && this.allows(CONVOYED_MOVE, army, target.province);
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
