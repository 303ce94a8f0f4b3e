import { adjudicate } from '../adjudication/adjudicate.ts';
import { resolveMovement } from '../adjudication/movement.ts';
import type { Resolution } from '../adjudication/results.ts';
import { provinceIdOf, type Unit, type Order } from '../order.ts';
import { stepPhase } from '../phase.ts';
import { unitOf } from '../piece.ts';
import { placesFor, type Location } from '../ProvinceMap.ts';
import type { Situation } from '../Situation.ts';
import type { Position, DislodgedUnit } from '../variant.ts';
import { type TurnRecord, disagrees, marksFor } from './record.ts';

/** The place that an order names, or else a coast there that the unit can reach, or else any. */
function arrivalOf({ map }: Situation, { type, at }: Unit, named: string): Location | undefined {
  const places = placesFor(map.province(named), type);
  return (
    places.find(({ id }) => id === named) ??
    places.find((place) => map.location(at).exits[type].includes(place)) ??
    places[0]
  );
}

/** The board after a movement as the source has it, with every dislodged unit. */
function movedAsRecorded(
  situation: Situation,
  { results, position }: Resolution,
  record: TurnRecord,
): Position {
  if (!results.some((result) => result.given && disagrees(result, marksFor(record, result.order))))
    return position;
  const resultOf = new Map(
    results.flatMap((result) =>
      result.order.type === 'waive' ? [] : [[provinceIdOf(result.order.unit.at), result] as const],
    ),
  );
  const fates = situation.pieces.map((piece) => {
    const result = resultOf.get(piece.province.id);
    const marks = result?.given ? marksFor(record, result.order) : undefined;
    const goes = marks ? marks.length === 0 : result?.status === 'succeeded';
    const to =
      goes && result?.order.type === 'move' ? arrivalOf(situation, piece, result.order.to) : undefined;
    return { piece, to, dislodged: marks?.includes('dislodged') ?? false };
  });
  // Of two that the record sends to one province, only the first can be there.
  const arrivals = new Map(
    fates.toReversed().flatMap(({ piece, to }) => (to ? [[to.province, piece] as const] : [])),
  );
  const units: Unit[] = [];
  const dislodged: DislodgedUnit[] = [];
  for (const { piece, to, dislodged: marked } of fates) {
    const attacker = arrivals.get(piece.province);
    if (to && arrivals.get(to.province) === piece) units.push({ ...unitOf(piece), at: to.id });
    else if (marked || attacker)
      dislodged.push({ ...unitOf(piece), attackedFrom: attacker?.province.id ?? null });
    else units.push(unitOf(piece));
  }
  return {
    ...position,
    units,
    dislodged,
    contested: position.contested.filter((id) => !arrivals.has(situation.map.province(id))),
  };
}

/** The board after retreats or adjustments as the source has it. */
function settledAsRecorded(
  situation: Situation,
  { results }: Resolution,
  record: TurnRecord,
  forced: boolean,
): Position {
  let units = [...situation.position.units];
  for (const result of results) {
    const { order, given, status } = result;
    if (order.type === 'waive' || !(given || forced)) continue;
    const marks = given ? marksFor(record, order) : undefined;
    if (marks ? marks.length > 0 : status !== 'succeeded' && (forced || status === 'illegal')) continue;
    const at = order.type === 'retreat' ? order.to : order.unit.at;
    const isThere = (unit: Unit): boolean => provinceIdOf(unit.at) === provinceIdOf(at);
    if (order.type === 'disband' && situation.phase.phase === 'adjustment')
      units = units.filter((unit) => !isThere(unit));
    const place = arrivalOf(situation, order.unit, at);
    if ((order.type === 'retreat' || order.type === 'build') && place && !units.some(isThere))
      units.push({ ...order.unit, at: place.id });
  }
  return { ...situation.position, units, dislodged: [], contested: [] };
}

/**
 * Where a turn leaves the game, going by the source wherever that differs. After a movement it is the retreat phase, even
 * if nobody can retreat. Unless `ownersKnown`, no unit is removed for want of centres.
 */
export function afterRecord(
  situation: Situation,
  orders: readonly Order[],
  record: TurnRecord,
  ownersKnown: boolean,
): Situation {
  const { phase, variant } = situation;
  if (phase.phase === 'movement') {
    const position = movedAsRecorded(situation, resolveMovement(situation, orders), record);
    return situation.with({ phase: { ...phase, phase: 'retreat' }, position });
  }
  const settled = settledAsRecorded(situation, adjudicate(situation, orders), record, ownersKnown);
  // With nobody dislodged, a retreat phase only ends the season.
  const position =
    phase.phase === 'retreat' ? adjudicate(situation.with({ position: settled }), []).position : settled;
  return situation.with({ phase: stepPhase(phase, 1, variant), position });
}
