import type { Board } from '../../core/hexes/board.ts';
import { type Corner, cornerOf, fromOffset, hexKey, keyOf, SIDES } from '../../core/hexes/grid.ts';
import {
  FEWEST_PLAYERS,
  MOST_PLAYERS,
  noPieces,
  type Pieces,
  PLAYER_NAMES,
} from '../../core/hexes/pieces.ts';
import { plainRules, ruleSetsForBoard, ruleSetsForPieces } from '../../core/hexes/scenario.ts';
import { checkFileSize, type InputFile } from '../files.ts';
import { InputError, type Place } from '../InputError.ts';
import { LIMITS } from '../limits.ts';
import { decodeText, splitLines } from '../text.ts';
import type { BoardFile } from './boardFile.ts';
import { type Cell, dealChits, readRow } from './pioneersMap.ts';
import { COUNTS, OTHER_SETTINGS, ruleSetsForSettings, lackedAtSea } from './pioneersWords.ts';

/** What the lines have said so far. */
interface Draft {
  title?: string;
  players: number;
  chits?: { readonly values: readonly number[]; readonly place: Place };
  map?: { readonly place: Place; rows: number; finished: boolean };
  readonly cells: Cell[];
  readonly description: string[];
  readonly kept: string[];
  readonly closed: Map<string, Corner>;
}

export function readPioneers({ path: file, bytes }: InputFile): BoardFile {
  checkFileSize(file, bytes.length);
  const lines = splitLines(decodeText(bytes, file).text);
  const draft: Draft = { players: 4, cells: [], description: [], kept: [], closed: new Map() };
  for (const [index, text] of lines.entries()) {
    if (text.trim() !== '') readLine(draft, text, { file, line: index + 1 });
    // To Pioneers, a blank line in the map is a row without hexes.
    else if (draft.map?.finished === false) draft.map.rows++;
  }
  const board = finish(draft, { file, line: Math.max(lines.findLastIndex((text) => text.trim()) + 1, 1) });
  const pieces = startingPieces(draft, board);
  const needed = [
    ...ruleSetsForSettings(draft.kept),
    ...ruleSetsForBoard(board),
    ...ruleSetsForPieces(pieces),
  ];
  const lineByHex = new Map(draft.cells.map(({ tile, place }) => [hexKey(tile.hex), place.line]));
  const mapLine = draft.map?.place.line ?? 1;
  return {
    board,
    pieces,
    rules: plainRules([
      'pioneers',
      ...needed.sort(),
      ...(needed.includes('seafarers') ? lackedAtSea(draft.kept) : []),
    ]),
    file,
    lineOf: (hex) => (hex && lineByHex.get(hexKey(hex))) ?? mapLine,
  };
}

function readLine(draft: Draft, text: string, place: Place): void {
  const line = text.trim();
  const { map } = draft;
  if (line.startsWith('#')) draft.kept.push(line);
  else if (!map || map.finished) readSetting(draft, line, place);
  else if (line === '.') map.finished = true;
  else if (draft.cells.push(...readRow(text, map.rows++, place)) > LIMITS.hexes) {
    throw new InputError(
      place,
      `The map has more than ${LIMITS.hexes.toLocaleString('en')} hexes, which is the limit.`,
    );
  }
}

function readSetting(draft: Draft, line: string, place: Place): void {
  const [written = ''] = line.split(/\s/, 1);
  const keyword = written.toLowerCase();
  const value = line.slice(written.length).trim();
  if (keyword === 'title') draft.title = value;
  else if (keyword === 'desc') draft.description.push(value);
  else if (keyword === 'num-players') draft.players = readCount(keyword, value, place);
  else if (keyword === 'chits') draft.chits = { values: readChits(value, place), place };
  else if (keyword === 'nosetup') {
    const corner = readCorner(value, place);
    draft.closed.set(keyOf(corner), corner);
  } else if (keyword === 'map') {
    if (draft.map) throw new InputError(place, `There is already a map, on line ${draft.map.place.line}.`);
    draft.map = { place, rows: 0, finished: false };
  } else if (Object.hasOwn(COUNTS, keyword))
    draft.kept.push(`${keyword} ${readCount(keyword, value, place)}`);
  else if (OTHER_SETTINGS.includes(keyword)) draft.kept.push(`${keyword} ${value}`.trim());
  else throw new InputError(place, `"${written.slice(0, 40)}" is not a keyword of Pioneers boards.`);
}

function readCount(keyword: string, value: string, place: Place): number {
  if (/^-?\d{1,9}$/.test(value)) return Number(value);
  throw new InputError(place, `${keyword} needs a whole number, not "${value.slice(0, 40)}".`);
}

function readChits(value: string, place: Place): number[] {
  return (value.match(/[^\s,]+/g) ?? []).map((chit) => {
    if (/^\d+$/.test(chit) && Number(chit) >= 2 && Number(chit) <= 12) return Number(chit);
    throw new InputError(place, `The chit "${chit.slice(0, 40)}" is not a number from 2 to 12.`);
  });
}

function readCorner(value: string, place: Place): Corner {
  const [, column, row, corner] = /^(-?\d{1,9})[\s,]+(-?\d{1,9})[\s,]+(\d)$/.exec(value) ?? [];
  const side = SIDES[Number(corner)];
  if (side !== undefined) return cornerOf(fromOffset(Number(column), Number(row)), side);
  const reason = `nosetup needs a column, a row and a corner from 0 to 5, not "${value.slice(0, 40)}".`;
  throw new InputError(place, reason);
}

function finish({ title, chits, map, cells, description, kept, closed }: Draft, end: Place): Board {
  if (!map)
    throw new InputError(end, 'There is no map. It starts with a line "map" and ends with a line ".".');
  if (!map.finished)
    throw new InputError(end, `The map that starts on line ${map.place.line} has no closing line ".".`);
  if (cells.length === 0) throw new InputError(map.place, 'The map has no hexes.');
  if (title === undefined) throw new InputError(end, 'There is no "title" line.');
  if (!chits) throw new InputError(end, 'There is no "chits" line to give the number tokens.');
  const onBoard = new Set(cells.map(({ tile }) => hexKey(tile.hex)));
  return {
    title,
    description: description.join('\n'),
    tiles: dealChits(cells, chits.values, chits.place),
    closedCorners: [...closed.values()].filter((corner) => corner.some((hex) => onBoard.has(hexKey(hex)))),
    pioneersLines: kept,
  };
}

function startingPieces({ players, cells }: Draft, { tiles }: Board): Pieces {
  const deserts = tiles.filter(({ terrain }) => terrain === 'desert');
  const [first] = deserts.sort((a, b) => (a.sequence ?? 0) - (b.sequence ?? 0));
  return {
    ...noPieces(PLAYER_NAMES.slice(0, Math.min(Math.max(players, FEWEST_PLAYERS), MOST_PLAYERS))),
    robber: first?.hex ?? null,
    pirate: cells.findLast(({ pirate }) => pirate)?.tile.hex ?? null,
  };
}
