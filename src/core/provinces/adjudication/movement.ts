import { type Order, type Unit, transformedType } from '../order.ts';
import type { Piece } from '../piece.ts';
import type { Situation } from '../Situation.ts';
import type { DislodgedUnit, Position } from '../variant.ts';
import { causeOf, defenceAgainst, isSuccess } from './causes.ts';
import type { OrderedUnit } from './OrderedUnit.ts';
import { type Entry, OrderSheet } from './OrderSheet.ts';
import { Outlook } from './Outlook.ts';
import { type Clash, ILLEGAL, type OrderResult, type Resolution, resultOf } from './results.ts';
import { routeThrough } from './routes.ts';
import { settle } from './settle.ts';
import { bestLanding } from './weighOrders.ts';

/** An army that walks when its convoy is broken changes other outcomes too, so the turn is then settled afresh. */
function settled(
  situation: Situation,
  orders: readonly Order[],
  outlook: Outlook,
  walkers: readonly Piece[] = [],
): OrderSheet {
  const sheet = new OrderSheet(situation, orders, walkers);
  settle(sheet, outlook);
  if (!sheet.moves.some(isStranded)) return sheet;
  return settled(situation, orders, outlook, [
    ...walkers,
    ...sheet.moves.filter(isStranded).map(({ piece }) => piece),
  ]);
}

function isStranded({ fallsBack, path }: OrderedUnit): boolean {
  return fallsBack && !path.value;
}

export function resolveMovement(situation: Situation, orders: readonly Order[]): Resolution {
  const outlook = new Outlook();
  const { orderedUnits, entries } = settled(situation, orders, outlook);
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
  const strongest = army.landings.length > 0 ? bestLanding(army, afloat) : null;
  return (strongest?.route ?? detour ?? army.route ?? []).map(({ at }) => at);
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
    else if (ordered.moving) units.push(ordered.success.value ? { power, type, at: target.id } : unit);
    else
      units.push(
        ordered.transforming && !known.cutter(ordered)
          ? { power, type: transformedType(type), at: target.id }
          : unit,
      );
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
