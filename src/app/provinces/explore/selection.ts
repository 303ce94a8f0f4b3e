import { useSyncExternalStore } from 'react';
import { isLegal, judge, supposingDislodged } from '../../../core/provinces/judge.ts';
import { optionsFor, isStoppedSpecially } from '../../../core/provinces/legalOrders.ts';
import { moveModifier } from '../../../core/provinces/modifiers.ts';
import { provinceIdOf, type UnitOrder } from '../../../core/provinces/order.ts';
import { whyFutile, weighOrder, rulesBehind } from '../../../core/provinces/orderWords.ts';
import { type Piece, unitOf } from '../../../core/provinces/piece.ts';
import type { Location, Province } from '../../../core/provinces/ProvinceMap.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import { memoLast } from '../../../core/memo.ts';
import { point } from '../pointer.ts';
import { currentSituation, subscribe, underOtherRules } from '../selectors.ts';
import { useProvinces, choose } from '../store.ts';

/** One order that the selected unit has, or narrowly lacks. */
export interface Listed {
  readonly order: UnitOrder;
  /** Null if it is legal. */
  readonly reason: string | null;
  /** Why it cannot succeed, although it is legal. */
  readonly futile: string | null;
  /** What the border does to its strength. */
  readonly modifier: number;
  /** What other rules do to it. */
  readonly change: number;
  /** The special rules that allow it. */
  readonly grounds: readonly string[];
  /** The jDip switch would change the answer. */
  readonly disputed: boolean;
}

export interface Selection {
  /** In a retreat phase, this has the unit dislodged. */
  readonly situation: Situation;
  readonly province: Province;
  readonly piece: Piece | null;
  readonly orders: readonly Listed[];
}

function modifierOf({ map }: Situation, piece: Piece, order: UnitOrder): number {
  if (order.type === 'support')
    return Math.min(moveModifier(piece.location, map.province(order.to ?? order.from)), 0);
  const walks = order.type === 'retreat' || (order.type === 'move' && !order.byConvoy);
  return walks ? moveModifier(piece.location, map.province(order.to)) : 0;
}

function listOrders(situation: Situation, piece: Piece): Listed[] {
  const { legal, refused } = optionsFor(situation, piece);
  const other = situation.map.borders.length > 0 ? underOtherRules(situation) : null;
  const listed = (order: UnitOrder, reason: string | null): Listed => ({
    order,
    reason,
    futile: reason === null ? whyFutile(situation, order) : null,
    modifier: modifierOf(situation, piece, order),
    change: reason === null ? weighOrder(situation, order).by : 0,
    grounds: reason === null ? rulesBehind(situation, order) : [],
    disputed: other !== null && isLegal(other, order) !== (reason === null),
  });
  // Of the refused supports and convoys, only those that a border or a house rule stops are news.
  const blocked = refused.flatMap((order) => {
    const verdict = judge(situation, order);
    const routine = 'from' in order || 'transforms' in order;
    return routine && !isStoppedSpecially(situation, order, verdict) ? [] : listed(order, verdict.reason);
  });
  return [...legal.map((order) => listed(order, null)), ...blocked];
}

const selectionFor = memoLast(
  (explored: Situation, id: string | null, attackedFrom: string | null): Selection | null => {
    const province = id === null ? undefined : explored.map.find(id)?.province;
    if (!province) return null;
    const situation = supposingDislodged(explored, province.id, attackedFrom);
    const piece = situation.dislodgedAt(province) ?? situation.pieceAt(province) ?? null;
    return { situation, province, piece, orders: piece ? listOrders(situation, piece) : [] };
  },
);

export function currentSelection(): Selection | null {
  const { selected, attackedFrom } = useProvinces.getState();
  return selectionFor(currentSituation(), selected, attackedFrom);
}

export function useSelection(): Selection | null {
  return useSyncExternalStore(subscribe, currentSelection);
}

/** The order that pointing at a place asks about. Of a province's coasts, one that the unit can reach is taken. */
export function orderToward({ situation, piece, orders }: Selection, place: Location): UnitOrder | null {
  const { phase } = situation.phase;
  if (!piece || place.province === piece.province || phase === 'adjustment') return null;
  const type = phase === 'retreat' ? 'retreat' : 'move';
  const goingTo = (matches: (to: string) => boolean): UnitOrder | undefined =>
    orders.find(({ order }) => order.type === type && matches(order.to))?.order;
  const coast = place.coast && piece.type === 'fleet' ? place.id : null;
  return (
    goingTo((to) => (coast ? to === coast : provinceIdOf(to) === place.province.id)) ?? {
      type,
      unit: unitOf(piece),
      to: coast ?? place.province.id,
    }
  );
}

/** Asks about an order of a list, so that its answer shows beside that list. */
export function askListed(typedOrder: string): void {
  point({ listed: typedOrder, place: null });
  choose({ typedOrder, target: null });
}
