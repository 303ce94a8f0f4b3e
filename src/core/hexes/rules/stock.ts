import type { Logic } from '../../logic/logic.ts';
import type { RuleSet } from '../../logic/RuleEngine.ts';
import { capitalise } from '../../words.ts';
import { STOCK_KINDS, type Stock } from '../board.ts';
import { countOwn } from '../house/surroundings.ts';
import { chainOf, pieceFor, PLACEMENTS, type PlacementId } from '../placements.ts';
import type { SpotQuestion } from '../position.ts';
import { piecePlural, termsOf } from '../terms.ts';

/** A city gives its settlement back to the box, since only what stands on the board is counted. */
function oneIsLeft(placement: PlacementId): Logic<SpotQuestion> {
  const { piece, title } = PLACEMENTS[placement];
  const tally = (question: SpotQuestion): { kind: keyof Stock; used: number; all: number } => {
    const kind = STOCK_KINDS.find((each) => each === pieceFor(placement, question)) ?? 'road';
    return { kind, used: countOwn(question, kind), all: termsOf(question.position.layout.board).stock[kind] };
  };
  return {
    name: `Logic${title.split(' ').map(capitalise).join('')}InStock`,
    title: `The player has a ${piece} left`,
    decide(question) {
      const { used, all } = tally(question);
      return used < all;
    },
    because(question) {
      const { kind, all } = tally(question);
      return `${question.player || 'The player'} has no ${piecePlural(kind)} left: this board gives each player ${all}.`;
    },
  };
}

function limit(placements: readonly PlacementId[]): RuleSet['install'] {
  return (engine) =>
    placements.forEach((placement) => engine.mixIn(chainOf(placement), oneIsLeft(placement)));
}

export const stock: RuleSet = {
  id: 'stock',
  title: 'Limited pieces',
  description: 'A player has only the pieces that the board gives out.',
  needs: ['standard'],
  install: limit(['initialSettlement', 'initialRoad', 'settlement', 'city', 'road']),
};

export const stockOfShips: RuleSet = {
  id: 'stock-of-ships',
  title: 'Limited ships',
  description: 'Ships run out too.',
  joins: ['stock', 'seafarers'],
  install: limit(['initialShip', 'ship']),
};

export const stockOfBridges: RuleSet = {
  id: 'stock-of-bridges',
  title: 'Limited bridges',
  description: 'Bridges run out too.',
  joins: ['stock', 'bridges'],
  install: limit(['bridge']),
};
