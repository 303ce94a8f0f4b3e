import type { Logic } from '../../logic/logic.ts';
import type { RuleSet } from '../../logic/RuleEngine.ts';
import type { SpotQuestion, EdgeQuestion, HexQuestion } from '../position.ts';
import { HEX_CHAINS } from './chains.ts';

function absence(name: string, piece: string): Logic<SpotQuestion> {
  return {
    name,
    title: `The game has ${piece}`,
    decide: () => false,
    because: () => `This board is played without ${piece}.`,
  };
}

const shipsAbsent = absence('LogicGameHasShips', 'ships');
const pirateAbsent = absence('LogicGameHasPirate', 'a pirate');

/** The members that refuse every spot, so that a placement with one of them is not worth offering. */
export const ABSENCES = [shipsAbsent.name, pirateAbsent.name];

export const noShips: RuleSet = {
  id: 'no-ships',
  title: 'No ships',
  description: 'Seafarers with the ships left in the box.',
  needs: ['seafarers'],
  install(engine) {
    for (const chain of [HEX_CHAINS.initialShip, HEX_CHAINS.ship, HEX_CHAINS.liftShip])
      engine.mixIn<EdgeQuestion>(chain, shipsAbsent);
  },
};

export const noPirate: RuleSet = {
  id: 'no-pirate',
  title: 'No pirate',
  description: 'Seafarers with the pirate left in the box.',
  needs: ['seafarers'],
  install: (engine) => void engine.mixIn<HexQuestion>(HEX_CHAINS.pirate, pirateAbsent),
};
