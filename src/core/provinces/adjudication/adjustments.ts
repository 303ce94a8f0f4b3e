import { dueFor, tallies, extraUnits } from '../centres.ts';
import { inquiryFor } from '../judge.ts';
import type { Order } from '../order.ts';
import { type Piece, unitOf } from '../piece.ts';
import { type Province, standingsIn } from '../ProvinceMap.ts';
import { changesBy, sumOf } from '../rules/grants.ts';
import { RAISED, orderQuestion } from '../rules/question.ts';
import type { Situation } from '../Situation.ts';
import { removalOrder } from './disorder.ts';
import { ILLEGAL, type OrderResult, type Resolution, resultOf, UNOPPOSED } from './results.ts';

/** The units that rules put on the board in this adjustment phase, for powers that nobody plays. */
export function raisedIn(situation: Situation): OrderResult[] {
  const { leeway, idlePowers, variant, map } = situation;
  return (leeway.builtIn ? [] : idlePowers).flatMap(({ name: power }) =>
    [...variant.centres.keys()]
      .flatMap((id) => standingsIn(map.province(id)))
      .flatMap(({ type, location }) => {
        const unit = { power, type, at: location.id };
        const [raised] = changesBy(RAISED, orderQuestion(situation, 'build', situation.pieceFor(unit)));
        return raised
          ? resultOf({ type: 'build', unit }, 'succeeded', { kind: 'raised', rule: raised.rule }, false)
          : [];
      }),
  );
}

/** By power: builds if positive, removals if negative. */
export function adjustmentsDue(situation: Situation): Map<string, number> {
  return new Map(
    tallies(situation.variant, situation.position).map((tally) => [
      tally.power,
      dueFor(tally, sumOf(extraUnits(situation, tally.power))),
    ]),
  );
}

/** Each power's orders count in the order given, until its builds or removals are used up. */
export function resolveAdjustments(situation: Situation, orders: readonly Order[]): Resolution {
  const { position, engine } = situation;
  const due = adjustmentsDue(situation);
  const used = new Map<string, number>();
  const built = new Map<Province, Piece>();
  const removed = new Map<Province, Piece>();

  const results = orders.map((order): OrderResult => {
    const { chain, question } = inquiryFor(situation, order);
    if (!engine.decide(chain, question)) return resultOf(order, 'illegal', ILLEGAL);
    const { piece } = question;
    const changed = order.type === 'waive' ? null : order.type === 'build' ? built : removed;
    if (changed?.has(piece.province)) return resultOf(order, 'failed', { kind: 'repeated' });
    const allowed = Math.abs(due.get(piece.power) ?? 0);
    const count = used.get(piece.power) ?? 0;
    if (count >= allowed) return resultOf(order, 'failed', { kind: 'too-many', allowed });
    used.set(piece.power, count + 1);
    changed?.set(piece.province, piece);
    return resultOf(order, 'succeeded', UNOPPOSED);
  });

  for (const [power, balance] of due) {
    const owed = -balance - (used.get(power) ?? 0);
    if (owed <= 0) continue;
    const left = removalOrder(situation, power).filter(({ piece }) => !removed.has(piece.province));
    for (const { piece, distance } of left.slice(0, owed)) {
      removed.set(piece.province, piece);
      results.push(
        resultOf(
          { type: 'disband', unit: unitOf(piece) },
          'succeeded',
          { kind: 'disorder', distance },
          false,
        ),
      );
    }
  }
  for (const result of raisedIn(situation)) {
    const piece = result.order.type === 'build' && situation.pieceFor(result.order.unit);
    if (!piece || built.has(piece.province)) continue;
    built.set(piece.province, piece);
    results.push(result);
  }
  const kept = situation.pieces.filter(({ province }) => !removed.has(province));
  const units = [...kept, ...built.values()].map(unitOf);
  return { results, position: { ...position, units, dislodged: [], contested: [] } };
}
