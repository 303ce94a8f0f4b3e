import { LogicError, type LogicName } from '../logic/logic.ts';
import { LogicBooleanMixin } from '../logic/LogicBooleanMixin.ts';
import type { RuleEngine } from '../logic/RuleEngine.ts';
import { isExploredFrom } from './exploring.ts';
import { keyOf } from './grid.ts';
import type { EdgeSpot, Layout, Spot } from './layout.ts';
import { withoutPiece, withPiece, type PieceKind, type Pieces } from './pieces.ts';
import type { HexPosition, SpotQuestion } from './position.ts';
import { ABSENCES } from './rules/absentPieces.ts';
import { HEX_CHAINS } from './rules/chains.ts';

export const PLACEMENT_IDS = [
  'initialSettlement',
  'initialRoad',
  'initialShip',
  'settlement',
  'city',
  'road',
  'ship',
  'liftShip',
  'moveShip',
  'knight',
  'robber',
  'pirate',
  'bridge',
] as const;
export type PlacementId = (typeof PLACEMENT_IDS)[number];

export interface Placement {
  readonly title: string;
  readonly piece: PieceKind;
  readonly on: Spot['kind'];
  /** The default-false chain inside it, and what a new member of that chain lets a player do. */
  readonly opening?: { readonly chain: string; readonly waives: string };
}

const opening = (chain: string, waives: string): Pick<Placement, 'opening'> => ({
  opening: { chain, waives },
});

export const PLACEMENTS: Readonly<Record<PlacementId, Placement>> = {
  initialSettlement: {
    title: 'initial settlement',
    piece: 'settlement',
    on: 'corner',
    ...opening(HEX_CHAINS.inStartArea, 'outside the start area'),
  },
  initialRoad: { title: 'initial road', piece: 'road', on: 'edge' },
  initialShip: { title: 'initial ship', piece: 'ship', on: 'edge' },
  settlement: {
    title: 'settlement',
    piece: 'settlement',
    on: 'corner',
    ...opening(HEX_CHAINS.settlementConnected, 'without a connection'),
  },
  city: { title: 'city', piece: 'city', on: 'corner' },
  road: {
    title: 'road',
    piece: 'road',
    on: 'edge',
    ...opening(HEX_CHAINS.roadConnected, 'without a connection'),
  },
  ship: {
    title: 'ship',
    piece: 'ship',
    on: 'edge',
    ...opening(HEX_CHAINS.shipConnected, 'without a connection'),
  },
  liftShip: { title: 'ship to move', piece: 'ship', on: 'edge' },
  moveShip: { title: 'moved ship', piece: 'ship', on: 'edge' },
  knight: {
    title: 'knight',
    piece: 'knight',
    on: 'corner',
    ...opening(HEX_CHAINS.knightConnected, 'without a connection'),
  },
  bridge: {
    title: 'bridge',
    piece: 'bridge',
    on: 'edge',
    ...opening(HEX_CHAINS.bridgeConnected, 'without a connection'),
  },
  robber: { title: 'robber', piece: 'robber', on: 'hex' },
  pirate: { title: 'pirate', piece: 'pirate', on: 'hex' },
};

/** A question with its spot left open. */
export type Asker = Omit<SpotQuestion, 'spot'>;

/** Ask it only about the spots that `spotsFor` gives. */
export function chainOf(placement: PlacementId): LogicName<SpotQuestion> {
  return HEX_CHAINS[placement] as string;
}

/** A placement exists once a rule set has registered its chain, unless another has taken its piece out of the game. */
export function isOffered(engine: RuleEngine, placement: PlacementId): boolean {
  const chain = engine.find(chainOf(placement));
  if (!(chain instanceof LogicBooleanMixin)) return chain !== undefined;
  return !chain.members.some(({ name, enabled }) => enabled && ABSENCES.includes(name));
}

export function spotsFor(layout: Layout, placement: PlacementId): readonly Spot[] {
  return { hex: layout.hexes, corner: layout.corners, edge: layout.edges }[PLACEMENTS[placement].on];
}

/** The spots of which some logic gives this answer. */
export function spotsAnswering(
  answer: boolean,
  engine: RuleEngine,
  name: LogicName<SpotQuestion>,
  { position, player, from }: Asker,
  spots: readonly Spot[],
): Spot[] {
  return spots.filter((spot) => engine.decide(name, { position, player, spot, from }) === answer);
}

export function legalSpots(engine: RuleEngine, placement: PlacementId, asker: Asker): Spot[] {
  if (!PLACEMENT_IDS.includes(placement)) {
    throw new LogicError(
      `There is no placement "${placement}". The placements are: ${PLACEMENT_IDS.join(', ')}.`,
    );
  }
  if (!isOffered(engine, placement)) return [];
  return spotsAnswering(true, engine, chainOf(placement), asker, spotsFor(asker.position.layout, placement));
}

/** A board may make each player's second starting piece a city. */
export function pieceFor(placement: PlacementId, { position: { layout, pieces }, player }: Asker): PieceKind {
  const isSecond = (): boolean =>
    pieces.buildings.filter((building) => building.player === player).length === 1;
  return placement === 'initialSettlement' && layout.board.setUp?.secondIsCity && isSecond()
    ? 'city'
    : PLACEMENTS[placement].piece;
}

/** What a ship has found stays found when it moves on. */
function withoutShip({ layout: { board }, pieces }: HexPosition, player: string, from: EdgeSpot): Pieces {
  const rest = withoutPiece(pieces, from);
  const hasFound = board.markers?.some(({ at }) => keyOf(at) === from.key) || isExploredFrom(board, from.at);
  return hasFound ? { ...rest, visited: [...(rest.visited ?? []), { edge: from.at, player }] } : rest;
}

/** The pieces after a placement that its chain has allowed. */
export function placed(placement: PlacementId, question: SpotQuestion): Pieces {
  const { position, player, spot, from } = question;
  const before = from ? withoutShip(position, player, from) : position.pieces;
  return withPiece(before, pieceFor(placement, question), player, spot);
}
