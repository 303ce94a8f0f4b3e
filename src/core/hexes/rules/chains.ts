import type { LogicName } from '../../logic/logic.ts';
import type { CornerSpot, EdgeSpot, HexSpot } from '../layout.ts';
import type { CornerQuestion, EdgeQuestion, HexQuestion, SpotQuestion } from '../position.ts';

/** May a player's route pass through this corner, from one edge to the next? */
export interface JointQuestion extends SpotQuestion<CornerSpot> {
  readonly edges: readonly [EdgeSpot, EdgeSpot];
}

const named = <Question>(name: string): LogicName<Question> => name;

/** The chains that rule sets mix into, each typed with the question that it is asked. */
export const HEX_CHAINS = {
  initialSettlement: named<CornerQuestion>('LogicPlaceInitialSettlement'),
  initialRoad: named<EdgeQuestion>('LogicPlaceInitialRoad'),
  initialShip: named<EdgeQuestion>('LogicPlaceInitialShip'),
  settlement: named<CornerQuestion>('LogicPlaceSettlement'),
  city: named<CornerQuestion>('LogicPlaceCity'),
  road: named<EdgeQuestion>('LogicPlaceRoad'),
  ship: named<EdgeQuestion>('LogicPlaceShip'),
  liftShip: named<EdgeQuestion>('LogicLiftShip'),
  moveShip: named<EdgeQuestion>('LogicMoveShip'),
  knight: named<CornerQuestion>('LogicPlaceKnight'),
  bridge: named<EdgeQuestion>('LogicPlaceBridge'),
  robber: named<HexQuestion>('LogicPlaceRobber'),
  pirate: named<HexQuestion>('LogicPlacePirate'),

  inStartArea: named<CornerQuestion>('LogicInStartArea'),
  settlementConnected: named<CornerQuestion>('LogicSettlementConnected'),
  citySite: named<CornerQuestion>('LogicCitySite'),
  roadConnected: named<EdgeQuestion>('LogicRoadConnected'),
  shipConnected: named<EdgeQuestion>('LogicShipConnected'),
  bridgeConnected: named<EdgeQuestion>('LogicBridgeConnected'),
  knightConnected: named<CornerQuestion>('LogicKnightConnected'),

  hexIsLand: named<HexSpot>('LogicHexIsLand'),
  hexIsSea: named<HexSpot>('LogicHexIsSea'),
  hexProduces: named<HexSpot>('LogicHexProduces'),
  cornerBlocks: named<CornerQuestion>('LogicCornerBlocksRoute'),
  edgeIsRoute: named<EdgeQuestion>('LogicEdgeIsRoute'),
  routeContinues: named<JointQuestion>('LogicRouteContinues'),
} as const;
