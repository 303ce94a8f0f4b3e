import type { Order, Unit } from '../order.ts';
import type { Situation } from '../Situation.ts';
import type { DislodgedUnit, Position } from '../variant.ts';
import { causeOf, defenceAgainst, isSuccess } from './causes.ts';
import type { Command } from './Command.ts';
import { type Entry, OrderSheet, routeThrough } from './OrderSheet.ts';
import { Outlook } from './Outlook.ts';
import { type Clash, ILLEGAL, type OrderResult, type Resolution, resultOf } from './results.ts';
import { settle } from './settle.ts';

export function resolveMovement(situation: Situation, orders: readonly Order[]): Resolution {
  const sheet = new OrderSheet(situation, orders);
  const { commands, entries } = sheet;
  const outlook = new Outlook();
  settle(sheet, outlook);
  const results = entries.map((entry) => resultOfEntry(entry, outlook));
  for (const command of commands) {
    if (command.addressed) continue;
    results.push(resultOfCommand(command, { type: 'hold', unit: command.unit }, outlook));
  }
  return { results, position: positionAfter(commands, situation.position, outlook) };
}

function resultOfEntry({ order, command, legal }: Entry, known: Outlook): OrderResult {
  if (!command) return resultOf(order, 'illegal', ILLEGAL);
  if (legal && command.order) return resultOfCommand(command, order, known);
  const refusal = resultOf(order, 'illegal', legal ? { kind: 'conflicting' } : ILLEGAL);
  return command.order ? refusal : { ...refusal, dislodged: dislodgement(command, known) };
}

function resultOfCommand(command: Command, order: Order, known: Outlook): OrderResult {
  const cause = causeOf(command, known);
  return {
    order,
    given: command.addressed,
    status: isSuccess(cause) ? 'succeeded' : 'failed',
    cause,
    route: command.route && routeTaken(command, known),
    dislodged: dislodgement(command, known),
  };
}

function routeTaken(army: Command, known: Outlook): string[] {
  const afloat = known.afloat(army);
  const detour = afloat.length === army.fleets?.length ? null : routeThrough(army, afloat);
  return (detour ?? army.route ?? []).map(({ at }) => at);
}

function dislodgement(command: Command, known: Outlook): Clash | null {
  const attacker = command.dislodgedBy;
  return attacker && defenceAgainst(attacker, command, known);
}

function positionAfter(commands: readonly Command[], { owners }: Position, known: Outlook): Position {
  const units: Unit[] = [];
  const dislodged: DislodgedUnit[] = [];
  const contested: string[] = [];
  for (const command of commands) {
    const { unit, target } = command;
    const { power, type, at } = unit;
    const attacker = command.dislodgedBy;
    // A unit may retreat to where a convoyed attacker set out from.
    if (attacker)
      dislodged.push({ power, type, at, attackedFrom: attacker.fleets ? null : attacker.piece.province.id });
    else units.push(command.moving && command.success.value ? { power, type, at: target.id } : unit);
    if (standsOff(command, known) && !contested.includes(target.province.id))
      contested.push(target.province.id);
  }
  return { units, owners, dislodged, contested };
}

/** Whether a move was kept out of a province that then stayed empty. */
function standsOff(move: Command, known: Outlook): boolean {
  if (move.contenders.length < 2 || known.defender(move) || !move.path.value) return false;
  return move.contenders.every(({ success }) => !success.value);
}
