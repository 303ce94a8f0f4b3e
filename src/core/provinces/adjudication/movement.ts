import type { Order, Unit } from '../order.ts';
import type { Situation } from '../Situation.ts';
import type { DislodgedUnit, Position } from '../variant.ts';
import { causeOf, defenceAgainst, isSuccess } from './causes.ts';
import type { OrderedUnit } from './OrderedUnit.ts';
import { type Entry, OrderSheet, routeThrough } from './OrderSheet.ts';
import { Outlook } from './Outlook.ts';
import { type Clash, ILLEGAL, type OrderResult, type Resolution, resultOf } from './results.ts';
import { settle } from './settle.ts';

export function resolveMovement(situation: Situation, orders: readonly Order[]): Resolution {
  const sheet = new OrderSheet(situation, orders);
  const { orderedUnits, entries } = sheet;
  const outlook = new Outlook();
  settle(sheet, outlook);
  const results = entries.map((entry) => resultOfEntry(entry, outlook));
  for (const ordered of orderedUnits) {
    if (ordered.addressed) continue;
    results.push(resultOfUnit(ordered, { type: 'hold', unit: ordered.unit }, outlook));
  }
  return { results, position: positionAfter(orderedUnits, situation.position, outlook) };
}

function resultOfEntry({ order, ordered, legal }: Entry, known: Outlook): OrderResult {
  if (!ordered) return resultOf(order, 'illegal', ILLEGAL);
  if (legal && ordered.order) return resultOfUnit(ordered, order, known);
  const refusal = resultOf(order, 'illegal', legal ? { kind: 'conflicting' } : ILLEGAL);
  return ordered.order ? refusal : { ...refusal, dislodged: dislodgement(ordered, known) };
}

function resultOfUnit(ordered: OrderedUnit, order: Order, known: Outlook): OrderResult {
  const cause = causeOf(ordered, known);
  return {
    order,
    given: ordered.addressed,
    status: isSuccess(cause) ? 'succeeded' : 'failed',
    cause,
    route: ordered.route && routeTaken(ordered, known),
    dislodged: dislodgement(ordered, known),
  };
}

function routeTaken(army: OrderedUnit, known: Outlook): string[] {
  const afloat = known.afloat(army);
  const detour = afloat.length === army.fleets?.length ? null : routeThrough(army, afloat);
  return (detour ?? army.route ?? []).map(({ at }) => at);
}

function dislodgement(ordered: OrderedUnit, known: Outlook): Clash | null {
  const attacker = ordered.dislodgedBy;
  return attacker && defenceAgainst(attacker, ordered, known);
}

function positionAfter(orderedUnits: readonly OrderedUnit[], { owners }: Position, known: Outlook): Position {
  const units: Unit[] = [];
  const dislodged: DislodgedUnit[] = [];
  const contested: string[] = [];
  for (const ordered of orderedUnits) {
    const { unit, target } = ordered;
    const { power, type, at } = unit;
    const attacker = ordered.dislodgedBy;
    // A unit may retreat to where a convoyed attacker set out from.
    if (attacker)
      dislodged.push({ power, type, at, attackedFrom: attacker.fleets ? null : attacker.piece.province.id });
    else units.push(ordered.moving && ordered.success.value ? { power, type, at: target.id } : unit);
    if (standsOff(ordered, known) && !contested.includes(target.province.id))
      contested.push(target.province.id);
  }
  return { units, owners, dislodged, contested };
}

/** Whether a move was kept out of a province that then stayed empty. */
function standsOff(move: OrderedUnit, known: Outlook): boolean {
  if (move.contenders.length < 2 || known.defender(move) || !move.path.value) return false;
  return move.contenders.every(({ success }) => !success.value);
}
