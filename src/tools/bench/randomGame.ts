import { seededRandom } from '../../core/hexes/random.ts';
import { adjudicate } from '../../core/provinces/adjudication/adjudicate.ts';
import { adjustmentDue } from '../../core/provinces/centres.ts';
import { buildOptions, optionsFor } from '../../core/provinces/legalOrders.ts';
import { placeOf, provinceIdOf, type Order, type UnitOrder } from '../../core/provinces/order.ts';
import { unitOf } from '../../core/provinces/piece.ts';
import type { Situation } from '../../core/provinces/Situation.ts';
import type { PlayedTurn } from '../../formats/games/writeGame.ts';

/** Each unit moves or holds, unless it can help a move or a hold that has been ordered already. */
function movementOrders(situation: Situation, pick: (count: number) => number): Order[] {
  const orders = new Map<string, UnitOrder>();
  for (const piece of situation.pieces) {
    const { legal } = optionsFor(situation, piece);
    const helps = legal.filter((order) => {
      const helped = 'from' in order ? orders.get(order.from) : undefined;
      if (!helped || !('from' in order)) return false;
      return order.to === (helped.type === 'move' ? provinceIdOf(helped.to) : null);
    });
    const moves = legal.filter((order) => !('from' in order));
    const from = helps.length > 0 && pick(2) === 0 ? helps : moves;
    const order = from[pick(from.length)];
    if (order) orders.set(piece.province.id, order);
  }
  return [...orders.values()];
}

function otherOrders(situation: Situation, pick: (count: number) => number): Order[] {
  const oneOf = (orders: readonly UnitOrder[]): UnitOrder[] =>
    orders.slice(pick(orders.length || 1)).slice(0, 1);
  if (situation.phase.phase === 'retreat')
    return situation.dislodged.flatMap((piece) => oneOf(optionsFor(situation, piece).legal));
  return situation.variant.powers.flatMap(({ name }): Order[] => {
    const due = adjustmentDue(situation, name);
    const units = situation.pieces.filter(({ power }) => power === name);
    if (due < 0) return units.slice(due).map((piece) => ({ type: 'disband', unit: unitOf(piece) }));
    const sites = new Map(
      buildOptions(situation, name)
        .legal.toSorted(() => pick(2) - 0.5)
        .map((order) => [placeOf(order), order]),
    );
    return [...sites.values()].slice(0, due);
  });
}

/** A game of legal orders, with an empty turn at its end. */
export function randomGame(start: Situation, seed: string, phases: number): PlayedTurn[] {
  const pick = seededRandom(seed);
  let situation = start;
  return Array.from({ length: phases + 1 }, (_, at) => {
    const orders =
      at === phases
        ? []
        : (situation.phase.phase === 'movement' ? movementOrders : otherOrders)(situation, pick);
    const turn = { situation, orders, adjudication: adjudicate(situation, orders), written: {} };
    situation = situation.with({ phase: turn.adjudication.phase, position: turn.adjudication.position });
    return turn;
  });
}
