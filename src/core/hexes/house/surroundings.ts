import { memoWeak } from '../../memo.ts';
import { isDry, type Region } from '../board.ts';
import { hexKey } from '../grid.ts';
import {
  cornersOf,
  touchesDryLand,
  type CornerSpot,
  type HexSpot,
  type Layout,
  type Spot,
} from '../layout.ts';
import type { OwnedKind } from '../pieces.ts';
import { isBuilding, type Piece, type HexPosition, type SpotQuestion } from '../position.ts';
import type { OWNERS } from './condition.ts';

type Owner = (typeof OWNERS)[number];
type Island = ReadonlySet<HexSpot>;

const factsOf = memoWeak<HexPosition, Map<string, unknown>>(() => new Map());

/** Works something out once for a position, since every spot will ask for it. */
export function once<Fact>(position: HexPosition, name: string, compute: () => Fact): Fact {
  const facts = factsOf(position);
  if (!facts.has(name)) facts.set(name, compute());
  return facts.get(name) as Fact;
}

/** Land meets sea or the board's rim. A hex is on the coast if one of its corners is. */
export function isCoastal(spot: Spot): boolean {
  if (!touchesDryLand(spot)) return false;
  if (spot.kind === 'hex') return spot.corners.some(isCoastal);
  return spot.hexes.length < spot.at.length || spot.hexes.some(({ tile }) => tile.terrain === 'sea');
}

function isOwnedBy(owner: Owner, player: string, piece: Piece): boolean {
  return owner === 'any' || (piece.player === player) === (owner === 'own');
}

/** In edges; infinite if there is no such building. */
export function distanceToBuilding(question: SpotQuestion, owner: Owner): number {
  const { position, player, spot } = question;
  const distances = once(position, `distance ${owner} ${player}`, () => {
    const found = new Map<CornerSpot, number>();
    for (const piece of position.pieceAt.values()) {
      if (isOwnedBy(owner, player, piece) && isBuilding(piece) && piece.spot.kind === 'corner')
        found.set(piece.spot, 0);
    }
    for (const [corner, distance] of found) {
      for (const next of corner.neighbours) if (!found.has(next)) found.set(next, distance + 1);
    }
    return found;
  });
  // A settlement that is about to become a city is not "another" building, so look past it.
  if (spot.kind === 'corner' && distances.get(spot) === 0) return distanceWithout(question, spot, owner);
  return Math.min(...cornersOf(spot).map((corner) => distances.get(corner) ?? Infinity));
}

function distanceWithout({ position, player }: SpotQuestion, start: CornerSpot, owner: Owner): number {
  const found = new Map([[start, 0]]);
  for (const [corner, distance] of found) {
    const piece = position.pieceAt.get(corner);
    if (distance > 0 && piece && isBuilding(piece) && isOwnedBy(owner, player, piece)) return distance;
    for (const next of corner.neighbours) if (!found.has(next)) found.set(next, distance + 1);
  }
  return Infinity;
}

export function countOwn(
  { position, player }: Pick<SpotQuestion, 'position' | 'player'>,
  kind: OwnedKind,
): number {
  return countPieces(position, 'own', player, kind);
}

export function countOpposing({ position, player }: SpotQuestion, kind: OwnedKind): number {
  return countPieces(position, 'opposing', player, kind);
}

function countPieces(position: HexPosition, owner: Owner, player: string, kind: OwnedKind): number {
  const counts = (piece: Piece): boolean => piece.kind === kind && isOwnedBy(owner, player, piece);
  return once(
    position,
    `count ${owner} ${kind} ${player}`,
    () => [...position.pieceAt.values()].filter(counts).length,
  );
}

/** The pieces round a hex, at the ends of an edge and on the edges beyond, or one step from a corner. */
export function piecesBeside({ position, player, spot }: SpotQuestion, owner: Owner): Piece[] {
  const around: readonly Spot[] =
    spot.kind === 'hex'
      ? [...spot.corners, ...spot.edges]
      : spot.kind === 'edge'
        ? [...spot.corners, ...spot.corners.flatMap(({ edges }) => edges)]
        : [...spot.edges, ...spot.neighbours];
  return around
    .flatMap((other) => (other !== spot && position.pieceAt.get(other)) || [])
    .filter((piece) => isOwnedBy(owner, player, piece));
}

const regionKeys = memoWeak(({ hexes }: Region) => new Set(hexes.map(hexKey)));

export function touchesRegion({ position, spot }: SpotQuestion, name: string): boolean {
  const region = position.layout.board.regions?.find((each) => each.name === name);
  return region !== undefined && spot.hexes.some(({ key }) => regionKeys(region).has(key));
}

export const islandsOf = memoWeak((layout: Layout): { of: Map<HexSpot, Island>; largest: number } => {
  const islands = { of: new Map<HexSpot, Island>(), largest: 0 };
  for (const start of layout.hexes) {
    if (!isDry(start.tile) || islands.of.has(start)) continue;
    const island = new Set([start]);
    for (const hex of island) {
      islands.of.set(hex, island);
      for (const next of hex.neighbours) if (isDry(next.tile)) island.add(next);
    }
    islands.largest = Math.max(islands.largest, island.size);
  }
  return islands;
});

/** The hexes around a corner touch each other, so a spot is on one island at most. */
export function islandAt(layout: Layout, spot: Spot): Island | undefined {
  const land = spot.hexes.find(({ tile }) => isDry(tile));
  return land && islandsOf(layout).of.get(land);
}

export function islandFacts({
  position,
  player,
  spot,
}: SpotQuestion): { largest: boolean; home: boolean } | null {
  const { layout } = position;
  const island = islandAt(layout, spot);
  if (!island) return null;
  const homes = once(position, `homes ${player}`, () => {
    const own = [...position.pieceAt.values()].filter(
      (piece) => piece.player === player && isBuilding(piece),
    );
    return new Set(own.map((piece) => islandAt(layout, piece.spot)));
  });
  return { largest: island.size === islandsOf(layout).largest, home: homes.has(island) };
}
