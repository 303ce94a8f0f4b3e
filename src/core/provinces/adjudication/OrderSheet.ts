import { ConvoyNetwork } from '../ConvoyNetwork.ts';
import { inquiryFor } from '../judge.ts';
import { moveModifier } from '../modifiers.ts';
import type { Move, Order, UnitOrder } from '../order.ts';
import type { Piece } from '../piece.ts';
import type { Province } from '../ProvinceMap.ts';
import { CONVOYED_MOVE, MOVE, orderQuestion } from '../rules/question.ts';
import type { Situation } from '../Situation.ts';
import { Command, NO, NOBODY } from './Command.ts';
import { sameOrder } from './sameOrder.ts';

/** An order as it was given, with the unit that it is for, if there is one. */
export interface Entry {
  readonly order: Order;
  readonly command: Command | null;
  readonly legal: boolean;
}

/** A way to the army's target through these fleets: the one that its order names, or else a shortest one. */
export function routeThrough(army: Command, fleets: readonly Command[]): readonly Piece[] | null {
  const named = army.order?.type === 'move' ? army.order.route : undefined;
  const pieces = fleets.map(({ piece }) => piece);
  if (!named?.length) return new ConvoyNetwork(pieces).route(army.piece.province, army.target.province);
  const route = named.flatMap((id) => pieces.filter(({ at, province }) => at === id || province.id === id));
  return route.length === named.length ? route : null;
}

/** A movement phase's orders, judged by the chains and linked to each other. Nothing is resolved yet. */
export class OrderSheet {
  readonly situation: Situation;
  /** In the order of the position's units, so that the order of the orders cannot matter. */
  readonly commands: readonly Command[];
  readonly entries: readonly Entry[];
  private readonly byProvince: (Command | undefined)[];

  constructor(situation: Situation, orders: readonly Order[]) {
    const { pieces, position, map } = situation;
    this.situation = situation;
    this.commands = pieces.map((piece, index) => new Command(piece, position.units[index] ?? piece));
    this.byProvince = map.table();
    for (const command of this.commands) this.byProvince[command.piece.province.index] = command;
    this.entries = this.enter(orders);
    this.linkConvoys();
    this.linkMoves();
    for (const command of this.commands) this.linkSupport(command);
  }

  private commandAt(province: Province): Command | null {
    return this.byProvince[province.index] ?? null;
  }

  private enter(orders: readonly Order[]): Entry[] {
    const confused: Command[] = [];
    const entries = orders.map((order) => {
      const { chain, question } = inquiryFor(this.situation, order);
      const there = this.commandAt(question.piece.province);
      const command = there?.piece === question.piece ? there : null;
      const legalAsWritten = this.situation.engine.decide(chain, question);
      if (!command || order.type === 'waive') return { order, command, legal: false };
      command.addressed = true;
      const mayWalk = chain === MOVE ? legalAsWritten : this.mayWalkInstead(order, command);
      const legal = legalAsWritten || mayWalk || this.maySailInstead(order, command, orders);
      if (!legal) return { order, command, legal };
      if (command.order && !sameOrder(command.order, order)) confused.push(command);
      command.order ??= order;
      command.target = question.to;
      command.mayWalk = mayWalk;
      command.helped = question.other && this.commandAt(question.other.province);
      return { order, command, legal };
    });
    // A unit with two different legal orders follows neither.
    for (const command of confused) command.order = command.helped = null;
    return entries;
  }

  /** An army sent "by convoy" to the next province walks if no convoy turns up. */
  private mayWalkInstead(order: UnitOrder, army: Command): boolean {
    if (order.type !== 'move' || !order.byConvoy || order.route?.length) return false;
    return army.piece.type === 'army' && this.allows(MOVE, army, this.situation.map.province(order.to));
  }

  /** An army that may not walk need not say "by convoy" if its own fleet is ordered to carry it. */
  private maySailInstead(order: UnitOrder, army: Command, orders: readonly Order[]): boolean {
    if (order.type !== 'move' || order.route?.length) return false;
    const offered = orders.some((other) => offersPassage(other, order));
    return offered && this.allows(CONVOYED_MOVE, army, this.situation.map.province(order.to));
  }

  private allows(chain: typeof MOVE, { piece }: Command, to: Province): boolean {
    return this.situation.engine.decide(chain, orderQuestion(this.situation, 'move', piece, to.location));
  }

  private linkConvoys(): void {
    for (const fleet of this.commands) {
      const army = fleet.helped;
      if (!army || fleet.order?.type !== 'convoy') continue;
      const matches = army.order?.type === 'move' && army.target === fleet.target;
      if (matches) army.fleets = [...(army.fleets ?? NOBODY), fleet];
      else fleet.helped = null;
    }
  }

  private linkMoves(): void {
    const arrivals = this.situation.map.table<Command[]>();
    for (const command of this.commands) {
      if (command.order?.type !== 'move') continue;
      const { province } = command.target;
      const contenders = arrivals[province.index];
      contenders?.push(command);
      command.contenders = contenders ?? (arrivals[province.index] = [command]);
      command.moving = true;
      command.success = { value: null };
      command.occupant = this.commandAt(province);
      if (command.occupant) command.occupant.attackers = command.contenders;
      this.chooseWay(command, command.order);
    }
    for (const command of this.commands) {
      const { occupant } = command;
      if (occupant?.occupant === command && !occupant.fleets && !command.fleets) command.opponent = occupant;
    }
  }

  private chooseWay(command: Command, move: Move): void {
    const fleets = command.fleets ?? NOBODY;
    const route = fleets.length > 0 ? routeThrough(command, fleets) : null;
    if (this.sails(command, move, route !== null)) {
      command.fleets = fleets;
      command.route = route;
      command.path = route ? { value: null } : NO;
      return;
    }
    for (const fleet of fleets) fleet.helped = null;
    command.fleets = null;
    command.modifier = moveModifier(command.piece.location, command.target.province);
  }

  /** An army that could walk sails only if a route is ordered, and its own power shows that it means it. */
  private sails(army: Command, move: Move, routeOrdered: boolean): boolean {
    const { piece, fleets } = army;
    const to = army.target.province;
    if (!army.mayWalk) return true;
    if (!routeOrdered) return false;
    const meant = move.byConvoy === true || fleets?.some((fleet) => fleet.piece.power === piece.power);
    return meant === true && this.allows(CONVOYED_MOVE, army, to);
  }

  private linkSupport(supporter: Command): void {
    const { order, helped, target, piece } = supporter;
    if (!helped || order?.type !== 'support') return;
    const matches = order.to === null ? !helped.moving : helped.moving && aimsAt(helped, supporter);
    if (!matches) supporter.helped = null;
    if (!matches || moveModifier(piece.location, target.province) < 0) return;
    supporter.success = { value: null };
    helped.supporters = [...helped.supporters, supporter];
  }
}

/** A support that names a coast is for that coast alone. */
function aimsAt(mover: Command, { target }: Command): boolean {
  return target.coast ? mover.target === target : mover.target.province === target.province;
}

function offersPassage(order: Order, move: Move): boolean {
  if (order.type !== 'convoy') return false;
  return order.unit.power === move.unit.power && order.from === move.unit.at && order.to === move.to;
}
