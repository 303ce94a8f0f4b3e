import { type Logic, logic } from '../../logic/logic.ts';
import { describePiece, describeSpot } from '../describe.ts';
import type { CornerSpot } from '../layout.ts';
import { standsOn } from '../pieces.ts';
import { type CornerQuestion, type HexQuestion, isBuilding, type SpotQuestion } from '../position.ts';
import { HEX_CHAINS } from './chains.ts';

export const spotIsEmpty = logic<SpotQuestion>({
  name: 'LogicSpotIsEmpty',
  title: 'No piece stands here',
  decide: ({ position, spot }) => !position.pieceAt.has(spot),
  because: ({ position, spot }) => `${describePiece(position.pieceAt.get(spot))} is already here.`,
});

export const touchesLand = logic<SpotQuestion>({
  name: 'LogicTouchesLand',
  title: 'There is land here',
  decide({ spot }, engine) {
    for (const hex of spot.hexes) if (engine.decide(HEX_CHAINS.hexIsLand, hex)) return true;
    return false;
  },
  because: ({ spot }) => `Nothing here counts as land: there is only ${describeSpot(spot)}.`,
});

/** The distance rule, given the corners that count as too near. Rule sets replace one with another. */
export function distanceRule(
  title: string,
  near: (corner: CornerSpot) => readonly CornerSpot[],
): Logic<CornerQuestion> {
  function crowding({ position, spot }: CornerQuestion): CornerSpot | undefined {
    for (const corner of near(spot)) if (isBuilding(position.pieceAt.get(corner))) return corner;
    return undefined;
  }
  return {
    name: 'LogicDistanceRule',
    title,
    decide: (question) => !crowding(question),
    because(question) {
      const corner = crowding(question);
      if (!corner) return undefined;
      const distance = question.spot.neighbours.includes(corner) ? 'one corner' : 'two corners';
      return `${describePiece(question.position.pieceAt.get(corner))} is only ${distance} away.`;
    },
  };
}

export function mustMove(name: string, piece: 'robber' | 'pirate'): Logic<HexQuestion> {
  return {
    name,
    title: `The ${piece} goes to another hex`,
    decide: ({ position, spot }) => !standsOn(position.pieces[piece], spot),
    because: () => `The ${piece} is already here, and must move.`,
  };
}
