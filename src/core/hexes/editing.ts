import {
  uncovered,
  asLaidOut,
  isDry,
  RESOURCE_OF,
  type Marker,
  type Board,
  type PortKind,
  type Terrain,
  type Tile,
} from './board.ts';
import { keyOf, compareHexes, hexesAround, hexKey, neighbour, SIDES, type Hex } from './grid.ts';
import { withRegions } from './regions.ts';

/** What a click in the editor does to a hex. Null takes the hex, token or port away. */
export type Brush =
  | { readonly kind: 'terrain'; readonly terrain: Terrain | null }
  | { readonly kind: 'token'; readonly token: number | null }
  | { readonly kind: 'secondToken'; readonly token: number | null }
  | { readonly kind: 'blank' }
  | { readonly kind: 'fog'; readonly covers: boolean }
  | { readonly kind: 'region'; readonly name: string; readonly inside: boolean }
  | { readonly kind: 'port'; readonly port: PortKind | null }
  | { readonly kind: 'start'; readonly inside: boolean };

const NO_TOKENS = { token: undefined, secondToken: undefined, blank: undefined };

/** An edit that makes no sense, with the reason in the user's words. */
export class EditError extends Error {
  override readonly name = 'EditError';
}

/** Passes over the hexes that the brush does not suit. If that leaves nothing changed, the first of them says why. */
export function paintAll(board: Board, hexes: readonly Hex[], brush: Brush): Board {
  let after = board;
  let refusal: EditError | undefined;
  for (const hex of hexes) {
    try {
      after = paint(after, hex, brush);
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      refusal ??= error;
    }
  }
  if (refusal && after === board) throw refusal;
  return after;
}

/** Gives the same board back if the brush changes nothing. */
export function paint(board: Board, hex: Hex, brush: Brush): Board {
  const key = hexKey(hex);
  const before = board.tiles.find((tile) => compareHexes(tile.hex, hex) === 0);
  if (brush.kind === 'terrain' && brush.terrain === null) {
    return before
      ? withTiles(
          board,
          board.tiles.filter((tile) => tile !== before),
        )
      : board;
  }
  if (!before) {
    if (brush.kind !== 'terrain' || !brush.terrain)
      throw new EditError('There is no hex here. Paint terrain first.');
    return { ...asLaidOut(board), tiles: [...board.tiles, { hex, terrain: brush.terrain }] };
  }
  if (brush.kind === 'region') return withRegionHex(board, hex, brush);
  // What lies under the fog can be numbered there.
  const isUnder =
    before.hides && (brush.kind === 'token' || brush.kind === 'secondToken' || brush.kind === 'blank');
  const after = withoutBlanks(
    isUnder ? covered(painted(board, uncovered(before), brush)) : painted(board, before, brush),
  );
  const opens = brush.kind === 'start' && brush.inside;
  const closedCorners = board.closedCorners.filter((corner) => !opens || !corner.map(hexKey).includes(key));
  const unchanged = JSON.stringify(after) === JSON.stringify(before);
  if (unchanged && closedCorners.length === board.closedCorners.length) return board;
  const tiles = board.tiles.map((tile) => (tile === before ? after : tile));
  return { ...(brush.kind === 'start' ? board : asLaidOut(board)), tiles, closedCorners };
}

function withRegionHex(board: Board, hex: Hex, { name, inside }: Extract<Brush, { kind: 'region' }>): Board {
  const region = board.regions?.find((each) => each.name === name);
  if (!region) throw new EditError(`There is no region “${name}” now. Choose another brush.`);
  const others = region.hexes.filter((each) => compareHexes(each, hex) !== 0);
  if (others.length < region.hexes.length === inside) return board;
  return withRegions(
    board,
    board.regions?.map((each) =>
      each === region ? { name, hexes: inside ? [...others, hex] : others } : each,
    ) ?? [],
  );
}

function covered({ terrain, token, secondToken, blank, ...tile }: Tile): Tile {
  return {
    ...tile,
    terrain: 'unexplored',
    hides: { terrain, ...(token && { token }), ...(secondToken && { secondToken }), ...(blank && { blank }) },
  };
}

/** Null takes the marker there away. */
export function withMarker(board: Board, at: Marker['at'], marker: Omit<Marker, 'at'> | null): Board {
  const { markers: before = [], ...rest } = board;
  const others = before.filter((each) => keyOf(each.at) !== keyOf(at));
  if (!marker && others.length === before.length) throw new EditError('There is no marker here.');
  const markers = marker ? [...others, { at, ...marker }] : others;
  return markers.length > 0 ? { ...rest, markers } : rest;
}

function painted(board: Board, tile: Tile, brush: Exclude<Brush, { kind: 'region' }>): Tile {
  switch (brush.kind) {
    case 'terrain': {
      const next = { ...tile, terrain: brush.terrain ?? tile.terrain };
      return {
        ...next,
        ...(!(next.terrain in RESOURCE_OF) && NO_TOKENS),
        hides: next.terrain === 'unexplored' ? tile.hides : undefined,
        port: next.terrain === 'sea' ? tile.port : undefined,
        outsideStart: isDry(next) ? tile.outsideStart : undefined,
      };
    }
    case 'token':
      if (brush.token === null || tile.terrain in RESOURCE_OF)
        return {
          ...tile,
          ...(brush.token === null || brush.token === tile.secondToken ? NO_TOKENS : { blank: undefined }),
          token: brush.token ?? undefined,
        };
      throw new EditError(`A token needs a hex that produces, and this one is ${tile.terrain}.`);
    case 'secondToken':
      if (brush.token !== null && tile.token === undefined)
        throw new EditError('A second token needs a hex that has a first.');
      if (brush.token === tile.token) throw new EditError(`This hex has the ${tile.token} already.`);
      return { ...tile, secondToken: brush.token ?? undefined };
    case 'blank':
      if (tile.terrain in RESOURCE_OF) return { ...tile, ...NO_TOKENS, blank: true };
      throw new EditError(`This hex is ${tile.terrain}, and never has a token.`);
    case 'fog':
      if (!brush.covers) return uncovered(tile);
      if (tile.port) throw new EditError('A port cannot be hidden. Take it away first.');
      return tile.terrain === 'unexplored' ? tile : covered(tile);
    case 'port':
      return brush.port === null ? { ...tile, port: undefined } : withPort(board, tile, brush.port);
    case 'start':
      if (isDry(tile)) return { ...tile, outsideStart: brush.inside ? undefined : true };
      throw new EditError(`The start area is made of land, and this hex is ${tile.terrain}.`);
  }
}

/** A new port faces land. Painting the same port again turns it to the next shore. */
function withPort(board: Board, tile: Tile, kind: PortKind): Tile {
  if (tile.terrain !== 'sea') throw new EditError('A port stands on a sea hex, facing the land.');
  const land = new Set(board.tiles.filter(isDry).map(({ hex }) => hexKey(hex)));
  const shores = SIDES.filter((side) => land.has(hexKey(neighbour(tile.hex, side))));
  const least = tile.port ? tile.port.facing + Number(tile.port.kind === kind) : 0;
  const facing = shores.find((side) => side >= least) ?? shores[0];
  if (facing === undefined) throw new EditError('A port must face land, and this hex touches none.');
  return { ...tile, port: { kind, facing } };
}

function withoutBlanks(tile: Tile): Tile {
  const filled = Object.entries(tile).filter(([, value]) => value !== undefined);
  return { hex: tile.hex, terrain: tile.terrain, ...Object.fromEntries(filled) };
}

/** Adds a ring of sea. */
export function grow(board: Board): Board {
  const ring = hexesAround(board.tiles.map(({ hex }) => hex)).map((hex): Tile => ({ hex, terrain: 'sea' }));
  return { ...board, tiles: [...board.tiles, ...ring] };
}

/** Takes the outermost ring away. */
export function shrink(board: Board): Board {
  const present = new Set(board.tiles.map(({ hex }) => hexKey(hex)));
  const inner = board.tiles.filter(({ hex }) =>
    SIDES.every((side) => present.has(hexKey(neighbour(hex, side)))),
  );
  return withTiles(board, inner);
}

function withTiles(board: Board, tiles: readonly Tile[]): Board {
  if (tiles.length === 0) throw new EditError('A board needs at least one hex.');
  const present = new Set(tiles.map(({ hex }) => hexKey(hex)));
  const isThere = (hex: Hex): boolean => present.has(hexKey(hex));
  const { regions, markers } = board;
  return {
    ...board,
    tiles,
    closedCorners: board.closedCorners.filter((corner) => corner.some(isThere)),
    ...(regions && { regions: regions.map(({ name, hexes }) => ({ name, hexes: hexes.filter(isThere) })) }),
    ...(markers && { markers: markers.filter(({ at }) => at.some(isThere)) }),
  };
}
