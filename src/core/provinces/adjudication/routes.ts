import { ConvoyNetwork } from '../ConvoyNetwork.ts';
import type { Piece } from '../piece.ts';
import type { OrderedUnit } from './OrderedUnit.ts';

/** A way to the army's target through these fleets: the one that its order names, or else a shortest one. */
export function routeThrough(army: OrderedUnit, fleets: readonly OrderedUnit[]): readonly Piece[] | null {
  const named = army.order?.type === 'move' ? army.order.route : undefined;
  const pieces = fleets.map(({ piece }) => piece);
  if (!named?.length)
    return new ConvoyNetwork(army.situation, pieces).route(army.piece.province, army.target.province);
  const route = named.flatMap((id) => pieces.filter(({ at, province }) => at === id || province.id === id));
  return route.length === named.length ? route : null;
}
