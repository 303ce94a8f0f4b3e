import type { Decider } from '../logic/logic.ts';
import { counted } from '../words.ts';
import type { Board, Marker } from './board.ts';
import { keyOf } from './grid.ts';
import { islandAt, once } from './house/surroundings.ts';
import { spotAt } from './layout.ts';
import { longestRoad, type Route } from './longestRoad.ts';
import { routesIn, type Building, type Pieces } from './pieces.ts';
import { latestPosition, type HexPosition } from './position.ts';
import { termsOf } from './terms.ts';

export interface Score {
  readonly points: number;
  /** They add up to the points. */
  readonly parts: readonly { readonly points: number; readonly reason: string }[];
}

const LEAST_ROAD = 5;
export const ROAD_POINTS = 2;
/** Each player's first buildings are those of the set-up. */
const AT_START = 2;

export function routesOf(engine: Decider, position: HexPosition): ReadonlyMap<string, Route> {
  return once(
    position,
    `routes ${engine.revision}`,
    () => new Map(position.pieces.players.map((player) => [player, longestRoad(engine, position, player)])),
  );
}

/** On a tie it stays with its holder. If that is none of the tied players, nobody has it. */
function roadHolder(engine: Decider, position: HexPosition): string | undefined {
  const lengths = [...routesOf(engine, position)].map(([player, { edges }]) => ({
    player,
    length: edges.length,
  }));
  const most = Math.max(LEAST_ROAD, ...lengths.map(({ length }) => length));
  const longest = lengths.flatMap(({ player, length }) => (length === most ? player : []));
  return longest.length === 1 ? longest[0] : longest.find((player) => player === position.pieces.longestRoad);
}

/** The pieces with a note of who has the longest road, for a tie to come. */
export function withRoadHolder(engine: Decider, board: Board, pieces: Pieces): Pieces {
  if (!pieces.longestRoad && routesIn(pieces).length < LEAST_ROAD) return pieces;
  const holder = roadHolder(engine, latestPosition(board, pieces));
  if (holder === pieces.longestRoad) return pieces;
  const { longestRoad: _, ...rest } = pieces;
  return holder === undefined ? rest : { ...rest, longestRoad: holder };
}

/** Who built there first. */
export function takerOf({ layout, pieces, pieceAt }: HexPosition, { at }: Marker): string | undefined {
  const spot = spotAt(layout, at);
  const piece = spot && pieceAt.get(spot);
  return (
    pieces.visited?.find(({ edge }) => keyOf(edge) === spot?.key)?.player ??
    (piece?.kind === 'knight' ? undefined : piece?.player)
  );
}

function newIslandsOf({ layout, pieces }: HexPosition, player: string): number {
  const islands = pieces.buildings.flatMap((building) => {
    const spot = building.player === player ? spotAt(layout, building.corner) : undefined;
    return spot ? [islandAt(layout, spot)] : [];
  });
  return islands.filter((island, at) => island && at >= AT_START && islands.indexOf(island) === at).length;
}

export function islandPoints(bonus: readonly number[], islands: number): number {
  return Array.from({ length: islands }, (_, at) => bonus[at] ?? bonus.at(-1) ?? 0).reduce(
    (sum, each) => sum + each,
    0,
  );
}

function scoreOf(position: HexPosition, player: string, road: Route | undefined): Score {
  const { board } = position.layout;
  const count = (kind: Building['kind']): number =>
    position.pieces.buildings.filter((each) => each.player === player && each.kind === kind).length;
  const [settlements, cities] = [count('settlement'), count('city')];
  const { islandBonus } = termsOf(board);
  const islands = islandBonus.length > 0 ? newIslandsOf(position, player) : 0;
  const markers =
    board.markers?.filter((marker) => marker.points && takerOf(position, marker) === player) ?? [];
  const parts = [
    { points: settlements, reason: counted(settlements, 'settlement') },
    { points: 2 * cities, reason: counted(cities, 'city', 'cities') },
    { points: road ? ROAD_POINTS : 0, reason: `the longest road, of ${road?.edges.length}` },
    { points: islandPoints(islandBonus, islands), reason: counted(islands, 'new island') },
    {
      points: markers.reduce((sum, { points = 0 }) => sum + points, 0),
      reason: counted(markers.length, 'marker'),
    },
  ].filter(({ points }) => points !== 0);
  return { parts, points: parts.reduce((sum, { points }) => sum + points, 0) };
}

/** What can be seen on the board. Cards play no part. */
export function scoresOf(engine: Decider, position: HexPosition): ReadonlyMap<string, Score> {
  return once(position, `scores ${engine.revision}`, () => {
    const holder = roadHolder(engine, position);
    return new Map(
      position.pieces.players.map((player) => [
        player,
        scoreOf(position, player, player === holder ? routesOf(engine, position).get(player) : undefined),
      ]),
    );
  });
}
