import { carriersAmong, ConvoyNetwork } from './ConvoyNetwork.ts';
import { unitOf, type Piece } from './piece.ts';
import type { Location, Province } from './ProvinceMap.ts';
import { CONVOY, CONVOYED_MOVE, orderQuestion } from './rules/question.ts';
import type { Situation } from './Situation.ts';
import { isPassable } from './steps.ts';

/** The provinces that the carriers on the board might convoy a piece to, with at most so many of them in a row. */
export function landingsFrom(situation: Situation, piece: Piece, mostFleets = Infinity): Province[] {
  if (!situation.leeway.usualConvoys) {
    return situation.map.provinces.filter(({ location }) => maySail(situation, piece, location));
  }
  if (piece.type !== 'army' || piece.province.kind !== 'coastal') return [];
  return situation.convoys.destinations(piece.province, mostFleets).filter(({ kind }) => kind === 'coastal');
}

function maySail(situation: Situation, piece: Piece, to: Location): boolean {
  return situation.engine.decide(CONVOYED_MOVE, orderQuestion(situation, 'move', piece, to));
}

/** The fleets of a shortest convoy in which every order is legal. Null if there is none. */
export function legalRoute(situation: Situation, army: Piece, to: Province): Piece[] | null {
  if (!maySail(situation, army, to.location)) return null;
  const isBarred = (fleet: Piece): boolean =>
    !situation.engine.decide(CONVOY, orderQuestion(situation, 'convoy', fleet, to.location, army));
  const route = situation.convoys.route(army.province, to);
  if (!route?.some(isBarred)) return route;
  const others = situation.convoys.fleets.filter((fleet) => !isBarred(fleet));
  return new ConvoyNetwork(situation, others).route(army.province, to);
}

/** The board with nothing on it but a power's fleet in each of these places that one could convoy from. */
export function withCarriers(situation: Situation, power: string, places: Iterable<Location>): Situation {
  const fleets = [...places].map(({ id }) => situation.pieceFor({ power, type: 'fleet', at: id }, true));
  const units = carriersAmong(situation, fleets)
    .filter((fleet) => isPassable(situation, fleet, fleet.location))
    .map(unitOf);
  return situation.with({ position: { ...situation.position, units, dislodged: [] } });
}
