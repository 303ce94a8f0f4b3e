import { addChain } from '../../logic/addChain.ts';
import { logic } from '../../logic/logic.ts';
import type { RuleSet } from '../../logic/RuleEngine.ts';
import { type CornerQuestion, type EdgeQuestion, owns } from '../position.ts';
import { HEX_CHAINS } from './chains.ts';
import { spotIsEmpty } from './common.ts';
import { lifted } from './seafarers.ts';

const opposingKnight = logic<CornerQuestion>({
  name: 'LogicOpposingKnight',
  title: "An opponent's knight stands here",
  decide({ position, player, spot }) {
    const piece = position.pieceAt.get(spot);
    return piece?.kind === 'knight' && piece.player !== player;
  },
});

export const knights: RuleSet = {
  id: 'knights',
  title: 'Knights',
  description: "Knights stand on their own roads, ignore the distance rule, and block opponents' routes.",
  needs: ['standard'],
  install(engine) {
    addChain(engine, HEX_CHAINS.knightConnected, false, 'It is connected', ['LogicOnOwnRoad']);
    addChain(engine, HEX_CHAINS.knight, true, 'A knight may go here', [
      spotIsEmpty,
      HEX_CHAINS.knightConnected,
    ]);
    engine.mixIn(HEX_CHAINS.cornerBlocks, opposingKnight);
  },
};

const strandsNoKnight = logic<EdgeQuestion>({
  name: 'LogicStrandsNoKnight',
  title: 'It leaves no knight behind',
  decide: (question, engine) =>
    question.spot.corners.every((spot) => {
      if (!owns(question, 'knight', spot)) return true;
      const position = lifted({ ...question, from: question.spot });
      return engine.decide(HEX_CHAINS.knightConnected, { position, player: question.player, spot });
    }),
  because: ({ player }) => `${player}'s knight stands on this ship, and would be left with no road or ship.`,
});

export const knightsAtSea: RuleSet = {
  id: 'knights-at-sea',
  title: 'Knights at sea',
  description: 'A knight may also stand at the end of an own ship.',
  joins: ['knights', 'seafarers'],
  install: (engine) =>
    void engine
      .mixIn(HEX_CHAINS.knightConnected, 'LogicOnOwnShip')
      .mixIn(HEX_CHAINS.liftShip, strandsNoKnight),
};
