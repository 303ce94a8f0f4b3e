import { addChain } from '../../logic/addChain.ts';
import { logic } from '../../logic/logic.ts';
import { LogicBooleanMixin } from '../../logic/LogicBooleanMixin.ts';
import type { RuleEngine, RuleSet } from '../../logic/RuleEngine.ts';
import { RESOURCE_OF } from '../board.ts';
import { describePiece } from '../describe.ts';
import type { HexSpot } from '../layout.ts';
import { isBuilding, owns, type CornerQuestion } from '../position.ts';
import { HEX_CHAINS, type JointQuestion } from './chains.ts';
import { distanceRule, mustMove, spotIsEmpty, touchesLand } from './common.ts';
import { atLatestSettlement, atOwnBuilding, continuesOwn, isOwn, onOwn } from './routes.ts';

/** Every corner is open to an initial settlement, until a member shows otherwise. */
export class LogicPlaceInitialSettlement extends LogicBooleanMixin<CornerQuestion> {
  constructor() {
    super(HEX_CHAINS.initialSettlement, true, { title: 'An initial settlement may go here' });
  }
}

const resourceHex = logic<HexSpot>({
  name: 'LogicResourceHex',
  title: 'It is forest, pasture, field, hills or mountains',
  decide: ({ tile }) => tile.terrain !== 'gold' && RESOURCE_OF[tile.terrain] !== undefined,
});

const desertHex = logic<HexSpot>({
  name: 'LogicDesertHex',
  title: 'It is desert',
  decide: ({ tile }) => tile.terrain === 'desert',
});

const noBuildingNextDoor = distanceRule('No building is one corner away', (corner) => corner.neighbours);

const onOwnSettlement = logic<CornerQuestion>({
  name: 'LogicOnOwnSettlement',
  title: 'An own settlement stands here',
  decide: (question) => owns(question, 'settlement', question.spot),
  because({ position, player, spot }) {
    const piece = position.pieceAt.get(spot);
    const found = piece ? `this is ${describePiece(piece)}` : 'this corner is empty';
    return `A city replaces one of ${player}'s settlements, and ${found}.`;
  },
});

const opposingBuilding = logic<CornerQuestion>({
  name: 'LogicOpposingBuilding',
  title: "An opponent's building stands here",
  decide: (question) =>
    isBuilding(question.position.pieceAt.get(question.spot)) && !owns(question, 'building', question.spot),
});

const notCut = logic<JointQuestion>({
  name: 'LogicRouteNotCut',
  title: 'No opponent cuts the route',
  decide: (question, engine) => !engine.decide(HEX_CHAINS.cornerBlocks, question),
});

function installTerrain(engine: RuleEngine): void {
  addChain(engine, HEX_CHAINS.hexIsLand, false, 'The hex is land', [resourceHex, desertHex]);
  addChain(engine, HEX_CHAINS.hexProduces, false, 'The hex produces', [resourceHex]);
  addChain(engine, HEX_CHAINS.robber, true, 'The robber may go here', [
    touchesLand,
    mustMove('LogicRobberMoves', 'robber'),
  ]);
}

function installBuildings(engine: RuleEngine): void {
  const site = [spotIsEmpty, touchesLand, noBuildingNextDoor];
  engine.register(new LogicPlaceInitialSettlement());
  for (const member of site) engine.mixIn<CornerQuestion>(HEX_CHAINS.initialSettlement, member);
  addChain(engine, HEX_CHAINS.settlementConnected, false, 'It is connected', [
    onOwn('LogicOnOwnRoad', 'road'),
  ]);
  addChain(engine, HEX_CHAINS.settlement, true, 'A settlement may go here', [
    ...site,
    HEX_CHAINS.settlementConnected,
  ]);
  addChain(engine, HEX_CHAINS.citySite, false, 'It is a site for a city', [onOwnSettlement]);
  addChain(engine, HEX_CHAINS.city, true, 'A city may go here', [HEX_CHAINS.citySite]);
}

function installRoads(engine: RuleEngine): void {
  addChain(engine, HEX_CHAINS.cornerBlocks, false, 'The corner blocks routes', [opposingBuilding]);
  addChain(engine, HEX_CHAINS.edgeIsRoute, false, 'It is part of a route', [isOwn('LogicOwnRoad', 'road')]);
  addChain(engine, HEX_CHAINS.routeContinues, true, 'The route goes on', [notCut]);
  addChain(engine, HEX_CHAINS.initialRoad, true, 'An initial road may go here', [
    spotIsEmpty,
    touchesLand,
    atLatestSettlement,
  ]);
  addChain(engine, HEX_CHAINS.roadConnected, false, 'It is connected', [
    atOwnBuilding,
    continuesOwn('LogicContinuesOwnRoad', 'road'),
  ]);
  addChain(engine, HEX_CHAINS.road, true, 'A road may go here', [
    spotIsEmpty,
    touchesLand,
    HEX_CHAINS.roadConnected,
  ]);
}

export const standard: RuleSet = {
  id: 'standard',
  title: 'Standard',
  description: 'Settlements, cities, roads and the robber.',
  install(engine) {
    installTerrain(engine);
    installBuildings(engine);
    installRoads(engine);
  },
};
