import { ConvoyNetwork } from '../ConvoyNetwork.ts';
import type { Piece } from '../piece.ts';
import type { Situation } from '../Situation.ts';
import { weigh, UNCHANGED, type Weighing } from '../strength.ts';
import type { OrderedUnit } from './OrderedUnit.ts';
import { routeThrough } from './routes.ts';

/** Asks the rules about the strength of each unit: standing, and in what it is ordered to do. */
export function weighOrders(situation: Situation, units: readonly OrderedUnit[]): void {
  for (const ordered of units) {
    const { piece, order, target, fleets } = ordered;
    ordered.weighed = true;
    ordered.standing = weigh(situation, 'hold', piece, piece.location);
    if (order?.type === 'support' || (order?.type === 'move' && !fleets))
      ordered.acting = weigh(situation, order.type, piece, target);
    if (!fleets) continue;
    const landings = fleets
      .filter((fleet) => situation.convoys.touches(fleet.piece, target.province))
      .map((fleet) => ({ fleet, weighing: weigh(situation, 'move', piece, target, fleet.piece) }))
      .toSorted(({ weighing: a }, { weighing: b }) => b.by - a.by || Number(b.cuts) - Number(a.cuts));
    // The weakest way ashore stands for all, unless a stronger one is whole.
    const weakest = (ordered.acting = landings.at(-1)?.weighing ?? UNCHANGED);
    ordered.landings = landings.filter(
      ({ weighing }) => weighing.by !== weakest.by || weighing.cuts !== weakest.cuts,
    );
  }
}

/** The route by which an army lands with the most strength, through fleets that are afloat. Null if it is no stronger than any. */
export function bestLanding(
  army: OrderedUnit,
  afloat: readonly OrderedUnit[],
): { weighing: Weighing; route: readonly Piece[] } | null {
  const { situation, piece, order, target } = army;
  const usable = afloat.map((fleet) => fleet.piece);
  const named = order?.type === 'move' && order.route?.length ? routeThrough(army, afloat) : undefined;
  const network = new ConvoyNetwork(situation, usable);
  for (const { fleet, weighing } of army.landings) {
    const route =
      named === undefined ? network.routeEndingIn(piece.province, target.province, fleet.piece) : named;
    if (route?.at(-1) === fleet.piece) return { weighing, route };
  }
  return null;
}
