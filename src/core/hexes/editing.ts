import {
  type Board,
  isDry,
  type PortKind,
  RESOURCE_OF,
  type Terrain,
  type Tile,
  asLaidOut,
} from './board.ts';
import { compareHexes, type Hex, hexesAround, hexKey, neighbour, SIDES } from './grid.ts';

/** What a click in the editor does to a hex. Null takes the hex, token or port away. */
export type Brush =
  | { readonly kind: 'terrain'; readonly terrain: Terrain | null }
  | { readonly kind: 'token'; readonly token: number | null }
  | { readonly kind: 'port'; readonly port: PortKind | null }
  | { readonly kind: 'start'; readonly inside: boolean };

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
  const after = withoutBlanks(painted(board, before, brush));
  const opens = brush.kind === 'start' && brush.inside;
  const closedCorners = board.closedCorners.filter((corner) => !opens || !corner.map(hexKey).includes(key));
  const unchanged = JSON.stringify(after) === JSON.stringify(before);
  if (unchanged && closedCorners.length === board.closedCorners.length) return board;
  const tiles = board.tiles.map((tile) => (tile === before ? after : tile));
  return { ...(brush.kind === 'start' ? board : asLaidOut(board)), tiles, closedCorners };
}

function painted(board: Board, tile: Tile, brush: Brush): Tile {
  switch (brush.kind) {
    case 'terrain': {
      const next = { ...tile, terrain: brush.terrain ?? tile.terrain };
      return {
        ...next,
        token: next.terrain in RESOURCE_OF ? tile.token : undefined,
        port: next.terrain === 'sea' ? tile.port : undefined,
        outsideStart: isDry(next) ? tile.outsideStart : undefined,
      };
    }
    case 'token':
      if (brush.token === null || tile.terrain in RESOURCE_OF)
        return { ...tile, token: brush.token ?? undefined };
      throw new EditError(`A token needs a hex that produces, and this one is ${tile.terrain}.`);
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
  const closedCorners = board.closedCorners.filter((corner) =>
    corner.some((hex) => present.has(hexKey(hex))),
  );
  return { ...board, tiles, closedCorners };
}
