import { PORT_KINDS, TERRAINS, type Tile } from '../../core/hexes/board.ts';
import { fromOffset, SIDES } from '../../core/hexes/grid.ts';
import { InputError, type Place } from '../InputError.ts';
import { LIMITS } from '../limits.ts';
import { PORT_LETTERS, TERRAIN_LETTERS } from './pioneersWords.ts';

export interface Cell {
  /** With the sequence number as written, and no token yet. */
  readonly tile: Tile;
  readonly pirate: boolean;
  readonly place: Place;
}

/** Separators are optional, since real files leave a comma out now and then. */
const CELL =
  /[\s,]+|-|(?:s(?<pirate>r)?(?:(?<port>[?gwlbom])(?<facing>\d)?)?|(?<land>[tpfhmgd]))(?<sequence>\d+)?(?<pin>\+)?/giy;

const CELL_HELP = 'A cell is "-", sea such as "s" or "sw3", or land such as "t4".';

export function readRow(text: string, row: number, { file, line }: Place): Cell[] {
  const cells: Cell[] = [];
  let column = 0;
  let end = 0;
  for (const match of text.matchAll(CELL)) {
    const place = { file, line, column: match.index + 1 };
    end = match.index + match[0].length;
    if (/^[\s,]/.test(match[0])) continue;
    if (Math.max(column, row) >= LIMITS.hexCoordinate) {
      throw new InputError(place, `The map is past the limit of ${LIMITS.hexCoordinate} rows or columns.`);
    }
    if (match[0] !== '-') {
      const tile = { hex: fromOffset(column, row), ...readCell(match, place) };
      cells.push({ tile, pirate: match.groups?.pirate !== undefined, place });
    }
    column++;
  }
  if (end === text.length) return cells;
  const found = text.slice(end, end + 20).split(/[\s,]/)[0];
  throw new InputError({ file, line, column: end + 1 }, `"${found}" is not a map cell. ${CELL_HELP}`);
}

function readCell(match: RegExpExecArray, place: Place): Omit<Tile, 'hex'> {
  const { land, port, facing, sequence, pin } = match.groups ?? {};
  if (land && sequence === undefined) {
    throw new InputError(place, `The land cell "${match[0]}" has no sequence number. ${CELL_HELP}`);
  }
  const side = SIDES[Number(facing ?? 0)];
  if (side === undefined) throw new InputError(place, `The port "${match[0]}" must face a side from 0 to 5.`);
  const terrain = TERRAINS.find(
    (name) => name !== 'unexplored' && TERRAIN_LETTERS[name] === land?.toLowerCase(),
  );
  const kind = PORT_KINDS.find((name) => PORT_LETTERS[name] === port?.toLowerCase());
  return {
    terrain: terrain ?? 'sea',
    ...(kind && { port: { kind, facing: side } }),
    ...(pin && { pinned: true }),
    ...(sequence !== undefined && { sequence: Number(sequence) }),
  };
}

/**
 * Hands the chits out in sequence order, skipping deserts and starting the list again when it runs out.
 * A numbered sea cell uses one up. Land is numbered afresh from 0, without gaps.
 */
export function dealChits(cells: readonly Cell[], chits: readonly number[], chitsPlace: Place): Tile[] {
  const order = (cell: Cell | undefined): number => cell?.tile.sequence ?? -1;
  const numbered = cells.filter((cell) => order(cell) >= 0).sort((a, b) => order(a) - order(b));
  const dealt = new Map<Cell, Pick<Tile, 'token' | 'sequence'>>();
  let used = 0;
  for (const [index, cell] of numbered.entries()) {
    const before = numbered[index - 1];
    if (before && order(before) === order(cell)) {
      const reason = `The sequence number ${order(cell)} is already used on line ${before.place.line}.`;
      throw new InputError(cell.place, reason);
    }
    const { terrain } = cell.tile;
    const token = terrain === 'desert' ? undefined : chits[used++ % chits.length];
    if (terrain !== 'sea') dealt.set(cell, { ...(token && { token }), sequence: dealt.size });
  }
  const room = order(numbered.at(-1)) + 1 - (numbered.length - used);
  if (chits.length > room) {
    throw new InputError(
      chitsPlace,
      `There are ${chits.length} chits, but the map's sequence has room for ${room}.`,
    );
  }
  if (chits.length === 0 && used > 0) throw new InputError(chitsPlace, 'The list of chits is empty.');
  return cells.map((cell) => {
    const { sequence: _, ...tile } = cell.tile;
    return { ...tile, ...dealt.get(cell) };
  });
}
