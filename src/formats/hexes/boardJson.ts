import * as v from 'valibot';
import { hexKey } from '../../core/hexes/grid.ts';
import { FEWEST_PLAYERS, withPlayerCount } from '../../core/hexes/pieces.ts';
import { plainRules, ruleSetsForBoard, ruleSetsForPieces, type Scenario } from '../../core/hexes/scenario.ts';
import type { InputFile } from '../files.ts';
import { laidOut, readJson, readVersion, validate } from '../json.ts';
import { respelt, unknownKeys } from '../jsonKeys.ts';
import { scenarioOf, type BoardFile } from './boardFile.ts';
import { BOARD_FORMAT } from './isBoardFile.ts';
import { checkPieces } from './positionFile.ts';
import { ScenarioSchema } from './schemas.ts';

const VERSION = 1;
const USUAL_PLAYERS = 4;

const FileSchema = v.intersect([v.object({ format: v.string(), version: v.number() }), ScenarioSchema]);

export function readBoardJson(file: InputFile): BoardFile {
  const json = respelt(readJson(file), FileSchema);
  if (!v.is(v.object({ format: v.literal(BOARD_FORMAT) }), json.value)) {
    throw json.faultAt([], `This is not a Rulescope board: it lacks "format": "${BOARD_FORMAT}".`);
  }
  readVersion(json, VERSION, 'saved this board');
  const read = validate(json, ScenarioSchema);
  const { board, pieces: listed, rules } = read;
  const pieces = checkPieces(listed, board, json, ['pieces']);
  const needed = [...ruleSetsForBoard(board), ...ruleSetsForPieces(pieces)];
  const indexes = new Map(board.tiles.map((tile, index) => [hexKey(tile.hex), index]));
  return {
    board,
    pieces: withPlayerCount(pieces, Math.max(pieces.players.length || USUAL_PLAYERS, FEWEST_PLAYERS)),
    rules: { ...rules, ruleSets: plainRules(rules.ruleSets.length > 0 ? rules.ruleSets : needed).ruleSets },
    file: file.path,
    warnings: unknownKeys(json, file.path, { ...read, format: BOARD_FORMAT, version: VERSION }, FileSchema),
    lineOf: (hex) => json.lineOf(['board', 'tiles', (hex && indexes.get(hexKey(hex))) ?? -1]),
  };
}

export function writeBoardJson(scenario: Scenario): string {
  return `${laidOut({ format: BOARD_FORMAT, version: VERSION, ...scenarioOf(scenario) })}\n`;
}
