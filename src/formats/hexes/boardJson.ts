import * as v from 'valibot';
import { hexKey } from '../../core/hexes/grid.ts';
import { FEWEST_PLAYERS, withPlayerCount } from '../../core/hexes/pieces.ts';
import { plainRules, ruleSetsForBoard, ruleSetsForPieces, type Scenario } from '../../core/hexes/scenario.ts';
import type { InputFile } from '../files.ts';
import { type BoardFile, scenarioOf } from './boardFile.ts';
import { readJson, validate } from './json.ts';
import { checkPieces } from './positionFile.ts';
import { ScenarioSchema, whole } from './schemas.ts';

export const BOARD_FORMAT = 'rulescope-board';
const VERSION = 1;
const USUAL_PLAYERS = 4;

export function readBoardJson(file: InputFile): BoardFile {
  const json = readJson(file);
  if (!v.is(v.object({ format: v.literal(BOARD_FORMAT) }), json.value)) {
    throw json.faultAt([], `This is not a Rulescope board: it lacks "format": "${BOARD_FORMAT}".`);
  }
  const { version } = validate(json, v.object({ version: whole(1, Number.MAX_SAFE_INTEGER) }));
  if (version > VERSION) {
    const reason = `A newer Rulescope saved this board as version ${version}; this one reads version ${VERSION}.`;
    throw json.faultAt(['version'], reason);
  }
  const { board, pieces: listed, rules } = validate(json, ScenarioSchema);
  const pieces = checkPieces(listed, board, json, ['pieces']);
  const needed = [...ruleSetsForBoard(board), ...ruleSetsForPieces(pieces)];
  const indexes = new Map(board.tiles.map((tile, index) => [hexKey(tile.hex), index]));
  return {
    board,
    pieces: withPlayerCount(pieces, Math.max(pieces.players.length || USUAL_PLAYERS, FEWEST_PLAYERS)),
    rules: { ...rules, ruleSets: plainRules(rules.ruleSets.length > 0 ? rules.ruleSets : needed).ruleSets },
    file: file.path,
    lineOf: (hex) => json.lineOf(['board', 'tiles', (hex && indexes.get(hexKey(hex))) ?? -1]),
  };
}

export function writeBoardJson(scenario: Scenario): string {
  return `${laidOut({ format: BOARD_FORMAT, version: VERSION, ...scenarioOf(scenario) }, '')}\n`;
}

/** One tile, piece or rule to a line, so that files can be read, edited and compared. */
function laidOut(value: unknown, indent: string): string {
  const inner = `${indent}  `;
  if (Array.isArray(value)) {
    if (value.every((item) => typeof item === 'number')) return JSON.stringify(value);
    return `[\n${value.map((item) => inner + JSON.stringify(item)).join(',\n')}\n${indent}]`;
  }
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const fields = Object.entries(value).map(([key, field]) => `${inner}"${key}": ${laidOut(field, inner)}`);
  return `{\n${fields.join(',\n')}\n${indent}}`;
}
