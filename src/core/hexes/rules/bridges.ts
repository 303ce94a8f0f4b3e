import { addChain } from '../../logic/addChain.ts';
import { logic, type Logic } from '../../logic/logic.ts';
import type { RuleSet } from '../../logic/RuleEngine.ts';
import { describeSpot } from '../describe.ts';
import { otherEnd, touchesDryLand, type CornerSpot } from '../layout.ts';
import type { EdgeQuestion, SpotQuestion } from '../position.ts';
import { HEX_CHAINS } from './chains.ts';
import { distanceRule, spotIsEmpty } from './common.ts';
import { atOwnBuilding, continuesOwn, isOwn, onOwn } from './routes.ts';

function overLand(corner: CornerSpot): CornerSpot[] {
  return corner.edges.filter(touchesDryLand).map((edge) => otherEnd(edge, corner));
}

const overWater = logic<EdgeQuestion>({
  name: 'LogicOverWater',
  title: 'There is only sea here',
  decide: ({ spot }) => spot.hexes.every(({ tile }) => tile.terrain === 'sea'),
  because: ({ spot }) => `A bridge crosses water, and this edge touches ${describeSpot(spot)}.`,
});

/** Says nothing while the player has no bridge, so that a refusal speaks only of what is on the board. */
function ofBridges<Question extends SpotQuestion>(rule: Logic<Question>): Logic<Question> {
  return {
    ...rule,
    because: (question, engine) =>
      question.position.pieces.bridges?.length ? rule.because?.(question, engine) : '',
  };
}

export const bridges: RuleSet = {
  id: 'bridges',
  title: 'Bridges',
  description: 'A bridge is a road over water, and buildings may face each other across one edge of water.',
  needs: ['standard'],
  install(engine) {
    const continuesBridge = ofBridges(continuesOwn('LogicContinuesOwnBridge', 'bridge'));
    engine.replace(distanceRule('No building is one corner away over land', overLand));
    addChain(engine, HEX_CHAINS.bridgeConnected, false, 'It is connected', [
      atOwnBuilding,
      'LogicContinuesOwnRoad',
      continuesBridge,
    ]);
    addChain(engine, HEX_CHAINS.bridge, true, 'A bridge may go here', [
      spotIsEmpty,
      overWater,
      HEX_CHAINS.bridgeConnected,
    ]);
    engine.mixIn(HEX_CHAINS.roadConnected, continuesBridge);
    engine.mixIn(HEX_CHAINS.settlementConnected, ofBridges(onOwn('LogicOnOwnBridge', 'bridge')));
    engine.mixIn(HEX_CHAINS.edgeIsRoute, isOwn('LogicOwnBridge', 'bridge'));
  },
};
