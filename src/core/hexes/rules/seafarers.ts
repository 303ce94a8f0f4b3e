import { addChain } from '../../logic/addChain.ts';
import { AskEach } from '../../logic/askEach.ts';
import { logic } from '../../logic/logic.ts';
import type { RuleEngine, RuleSet } from '../../logic/RuleEngine.ts';
import { isDry } from '../board.ts';
import { describeSpot } from '../describe.ts';
import { type HexSpot, type CornerSpot, otherEnd } from '../layout.ts';
import { standsOn } from '../pieces.ts';
import {
  owns,
  type CornerQuestion,
  type EdgeQuestion,
  type HexPosition,
  type SpotQuestion,
} from '../position.ts';
import { HEX_CHAINS, type JointQuestion } from './chains.ts';
import { mustMove, spotIsEmpty } from './common.ts';
import { atLatestSettlement, atOwnBuilding, continuesOwn, isOwn, onOwn } from './routes.ts';

/** An unexplored hex joins neither this chain nor the one for land. */
const seaHex = logic<HexSpot>({
  name: 'LogicSeaHex',
  title: 'It is open sea',
  decide: ({ tile }) => tile.terrain === 'sea',
});

const touchesSea = logic<SpotQuestion>({
  name: 'LogicTouchesSea',
  title: 'There is sea here',
  decide: ({ spot }, engine) => spot.hexes.some((hex) => engine.decide(HEX_CHAINS.hexIsSea, hex)),
  because: ({ spot }) => `Nothing here counts as sea: there is only ${describeSpot(spot)}.`,
});

const onStartLand = logic<CornerQuestion>({
  name: 'LogicOnStartLand',
  title: 'The board opens it for the set-up',
  decide: ({ spot }) => !spot.closed && spot.hexes.some(({ tile }) => isDry(tile) && !tile.outsideStart),
  because: () => 'This corner is outside the start area.',
});

const clearOfPirate = logic<EdgeQuestion>({
  name: 'LogicClearOfPirate',
  title: "It is not on the pirate's hex",
  decide: ({ position, spot }) => !standsOn(position.pieces.pirate, spot),
  because: () => 'The pirate holds this water.',
});

const notOnRim = logic<EdgeQuestion>({
  name: 'LogicNotOnRim',
  title: "It is not on the board's rim",
  decide: ({ spot }) => spot.hexes.length === 2,
  because: () => "This edge is on the board's rim.",
});

/** A line of ships is tied down by an own building or knight. */
function isMoored(question: EdgeQuestion, corner: CornerSpot): boolean {
  return owns(question, 'building', corner) || owns(question, 'knight', corner);
}

/** Whether other own ships lead from one end of this one to its other end, past no mooring. */
function closesRing(question: EdgeQuestion): boolean {
  const { spot } = question;
  const start = spot.corners.find((end) => !isMoored(question, end));
  const reached = new Set(start && [start]);
  for (const corner of reached) {
    if (corner !== start && spot.corners.includes(corner)) return true;
    if (isMoored(question, corner)) continue;
    for (const edge of corner.edges)
      if (edge !== spot && owns(question, 'ship', edge)) reached.add(otherEnd(edge, corner));
  }
  return false;
}

/** A ring is open beside its one building, and everywhere if it has none. */
const hasOpenEnd = logic<EdgeQuestion>({
  name: 'LogicShipHasOpenEnd',
  title: 'It has an open end',
  decide: (question) =>
    question.spot.corners.some(
      (end) =>
        !isMoored(question, end) &&
        !end.edges.some((edge) => edge !== question.spot && owns(question, 'ship', edge)),
    ) || closesRing(question),
  because: ({ player }) =>
    `${player} has a ship, a building or a knight at both ends, so it is not the last in its line.`,
});

const mayBeLifted = new AskEach<EdgeQuestion, EdgeQuestion>({
  name: 'LogicShipMayBeLifted',
  title: 'The ship is free to move',
  ask: HEX_CHAINS.liftShip,
  about: ({ position, player, from, spot }) => [{ position, player, spot: from ?? spot }],
});

const goesElsewhere = logic<EdgeQuestion>({
  name: 'LogicShipGoesElsewhere',
  title: 'It goes to another edge',
  decide: ({ spot, from }) => spot !== from,
  because: () => 'The ship is already here.',
});

const legalOnceLifted = new AskEach<EdgeQuestion, EdgeQuestion>({
  name: 'LogicLegalOnceLifted',
  title: 'A ship may go here once this one is lifted',
  ask: HEX_CHAINS.ship,
  about: (question) => [{ position: lifted(question), player: question.player, spot: question.spot }],
});

const joinsAtBuilding = logic<JointQuestion>({
  name: 'LogicRoadMeetsShipAtBuilding',
  title: 'Road and ship join only at an own building',
  decide(question) {
    const [before, after] = question.edges.map((edge) => owns(question, 'ship', edge));
    return before === after || owns(question, 'building', question.spot);
  },
});

const liftings = new WeakMap<HexPosition, { from: unknown; without: HexPosition }>();

/** The position without the moving ship. Every edge asks for the same one, so it is kept. */
export function lifted({ position, from }: EdgeQuestion): HexPosition {
  const known = liftings.get(position);
  if (known && known.from === from) return known.without;
  const without = { ...position, pieceAt: new Map([...position.pieceAt].filter(([spot]) => spot !== from)) };
  liftings.set(position, { from, without });
  return without;
}

function installShips(engine: RuleEngine): void {
  const water = [spotIsEmpty, touchesSea, clearOfPirate];
  const ownShip = isOwn('LogicOwnShip', 'ship');
  addChain(engine, HEX_CHAINS.initialShip, true, 'An initial ship may go here', [
    ...water,
    notOnRim,
    atLatestSettlement,
  ]);
  addChain(engine, HEX_CHAINS.shipConnected, false, 'It is connected', [
    atOwnBuilding,
    continuesOwn('LogicContinuesOwnShip', 'ship'),
  ]);
  addChain(engine, HEX_CHAINS.ship, true, 'A ship may go here', [...water, HEX_CHAINS.shipConnected]);
  addChain(engine, HEX_CHAINS.liftShip, true, 'This ship may move', [ownShip, hasOpenEnd, clearOfPirate]);
  addChain(engine, HEX_CHAINS.moveShip, true, 'The ship may move here', [
    mayBeLifted,
    goesElsewhere,
    legalOnceLifted,
  ]);
  engine.mixIn(HEX_CHAINS.settlementConnected, onOwn('LogicOnOwnShip', 'ship'));
  engine.mixIn(HEX_CHAINS.edgeIsRoute, ownShip);
  engine.mixIn(HEX_CHAINS.routeContinues, joinsAtBuilding);
}

export const seafarers: RuleSet = {
  id: 'seafarers',
  title: 'Seafarers',
  description: 'Ships, the pirate, a start area, and unexplored hexes that are neither land nor sea.',
  needs: ['standard'],
  install(engine) {
    addChain(engine, HEX_CHAINS.hexIsSea, false, 'The hex is sea', [seaHex]);
    addChain(engine, HEX_CHAINS.inStartArea, false, 'It is in the start area', [onStartLand]);
    engine.mixIn(HEX_CHAINS.initialSettlement, HEX_CHAINS.inStartArea);
    addChain(engine, HEX_CHAINS.pirate, true, 'The pirate may go here', [
      touchesSea,
      mustMove('LogicPirateMoves', 'pirate'),
    ]);
    installShips(engine);
  },
};
