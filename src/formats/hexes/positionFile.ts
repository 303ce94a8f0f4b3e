import type { Board } from '../../core/hexes/board.ts';
import { keyOf, type Hex } from '../../core/hexes/grid.ts';
import { layoutOf, spotAt } from '../../core/hexes/layout.ts';
import { MOST_PLAYERS, type Pieces } from '../../core/hexes/pieces.ts';
import type { InputFile } from '../files.ts';
import { readJson, validate, type JsonFile, type JsonPath } from '../json.ts';
import { respelt } from '../jsonKeys.ts';
import { PiecesSchema } from './schemas.ts';

const FIELDS = [
  'players',
  'buildings',
  'roads',
  'ships',
  'knights',
  'robber',
  'pirate',
  'bridges',
  'visited',
  'longestRoad',
];

/** Reads the pieces of a position on a board. They need not have been legal, only possible. */
export function readPositionFile(file: InputFile, board: Board): Pieces {
  const json = respelt(readJson(file), PiecesSchema);
  if (Array.isArray(json.value)) throw json.faultAt([], 'A position is one object, not a list.');
  const pieces = validate(json, PiecesSchema);
  // Every field is optional, so a misspelt one would otherwise be read as an empty list.
  const fields = Object.keys(json.value ?? {});
  const misspelt = fields.find((field) => !FIELDS.includes(field) && isNearField(field));
  const stray = misspelt ?? (fields.some((field) => FIELDS.includes(field)) ? undefined : fields[0]);
  if (stray !== undefined)
    throw json.faultAt([stray], `A position has only these fields: ${FIELDS.join(', ')}.`);
  return checkPieces(pieces, board, json, []);
}

function isNearField(field: string): boolean {
  const stem = field.toLowerCase().replace(/s$/, '');
  return [...FIELDS, 'settlements', 'cities'].some((known) => known.replace(/s$/, '') === stem);
}

/** Refuses pieces that are off the board, share a spot or have no player. Unlisted players come from the pieces. */
export function checkPieces(written: Pieces, board: Board, json: JsonFile, root: JsonPath): Pieces {
  const pieces = withNamesAsListed(written);
  const layout = layoutOf(board);
  const players = new Set(pieces.players);
  const taken = new Set<string>();
  const checkSpot = (hexes: readonly Hex[], path: JsonPath): void => {
    const where = JSON.stringify(hexes.length === 1 ? hexes[0] : hexes);
    if (!spotAt(layout, hexes)) throw json.faultAt(path, `${where} is not on the board.`);
    if (taken.has(keyOf(hexes))) throw json.faultAt(path, `Another piece already stands on ${where}.`);
    if (hexes.length > 1) taken.add(keyOf(hexes));
  };
  for (const list of ['buildings', 'roads', 'ships', 'knights', 'bridges'] as const) {
    for (const [index, piece] of (pieces[list] ?? []).entries()) {
      const path = [...root, list, index];
      checkSpot('edge' in piece ? piece.edge : piece.corner, path);
      if (pieces.players.length > 0 && !players.has(piece.player)) {
        throw json.faultAt(
          path,
          `"${piece.player}" is not one of the players: ${pieces.players.join(', ')}.`,
        );
      }
      if (players.add(piece.player).size > MOST_PLAYERS) {
        throw json.faultAt(path, `There can be ${MOST_PLAYERS} players at most.`);
      }
    }
  }
  for (const figure of ['robber', 'pirate'] as const) {
    const hex = pieces[figure];
    if (hex) checkSpot([hex], [...root, figure]);
  }
  return { ...pieces, players: [...players] };
}

/** "RED" on a piece means the listed "Red". */
function withNamesAsListed(pieces: Pieces): Pieces {
  const { players, buildings, roads, ships, bridges, visited, knights, longestRoad } = pieces;
  const asListed = (player: string): string =>
    players.includes(player)
      ? player
      : (players.find((name) => name.toLowerCase() === player.toLowerCase()) ?? player);
  const listed = <Piece extends { readonly player: string }>(piece: Piece): Piece => {
    const player = asListed(piece.player);
    return player === piece.player ? piece : { ...piece, player };
  };
  return {
    ...pieces,
    buildings: buildings.map(listed),
    roads: roads.map(listed),
    ships: ships.map(listed),
    knights: knights.map(listed),
    ...(bridges && { bridges: bridges.map(listed) }),
    ...(visited && { visited: visited.map(listed) }),
    ...(longestRoad && { longestRoad: asListed(longestRoad) }),
  };
}
