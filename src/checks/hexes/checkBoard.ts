import {
  leadTokenOf,
  uncovered,
  isDry,
  isRed,
  isShuffled,
  pipsOf,
  RESOURCE_OF,
} from '../../core/hexes/board.ts';
import { describePiece, describePort, describeTile } from '../../core/hexes/describe.ts';
import { compareHexes, type Hex } from '../../core/hexes/grid.ts';
import { dependsOnPieces } from '../../core/hexes/house/condition.ts';
import { layoutOf, type HexSpot } from '../../core/hexes/layout.ts';
import { positionOf } from '../../core/hexes/position.ts';
import { createHexEngine, type Scenario } from '../../core/hexes/scenario.ts';
import { strandedPieces } from '../../core/hexes/stranded.ts';
import type { RuleEngine } from '../../core/logic/RuleEngine.ts';
import { listOf, counted } from '../../core/words.ts';
import type { BoardFile } from '../../formats/hexes/boardFile.ts';
import { sortProblems, type Problem } from '../problem.ts';
import { scenarioFaults, stockFaults } from './checkScenario.ts';
import { startingRoom } from './startingRoom.ts';

/** A problem with its place on the board, whether or not the board came from a file. */
export interface BoardFault extends Pick<Problem, 'severity' | 'code' | 'message'> {
  readonly hexes: readonly Hex[];
}

const where = ({ at }: HexSpot): string => `[${at.join(', ')}]`;

const SIDE_NAMES = ['east', 'north-east', 'north-west', 'west', 'south-west', 'south-east'];

function portFaults(hex: HexSpot): BoardFault[] {
  const { port } = hex.tile;
  if (!port) return [];
  const faced = hex.edges[port.facing]?.hexes.find((other) => other !== hex)?.tile;
  if (faced && isDry(faced)) return [];
  const shores = hex.edges.flatMap(({ hexes }, side) =>
    hexes.some(({ tile }) => isDry(tile)) ? `${SIDE_NAMES[side]} (side ${side})` : [],
  );
  const mend = shores.length > 0 ? `Turn it to the ${listOf(shores, 'or')}` : 'Move it to a coast';
  const message = `The ${describePort(port.kind)} at ${where(hex)} faces no land. ${mend}.`;
  return [{ severity: 'warning', code: 'board/port-faces-no-land', message, hexes: [hex.at] }];
}

function tokenFaults(hex: HexSpot): BoardFault[] {
  const { terrain, token, blank } = uncovered(hex.tile);
  if (!(terrain in RESOURCE_OF) || blank || pipsOf(token) > 0) return [];
  const lack = token === undefined ? 'has no token' : `has a ${token}, which moves the robber instead`;
  const message = `The ${terrain} hex at ${where(hex)} ${lack}, so it never produces. Give it a number, or mark it as blank on purpose.`;
  return [{ severity: 'warning', code: 'board/no-token', message, hexes: [hex.at] }];
}

/** Only a note if Pioneers shuffles the board before play, since the tokens may then fall otherwise. */
function redFaults(hex: HexSpot, shuffled: boolean): BoardFault[] {
  if (!isRed(leadTokenOf(hex.tile))) return [];
  return hex.neighbours
    .filter((next) => isRed(leadTokenOf(next.tile)) && compareHexes(hex.at, next.at) < 0)
    .map((next) => ({
      severity: shuffled ? 'note' : 'warning',
      code: 'board/adjacent-reds',
      message:
        `The ${describeTile(hex.tile)} at ${where(hex)} is next to the ${describeTile(next.tile)} at ${where(next)}, ` +
        'which makes their corners very rich. Swap one token for a less likely one.',
      hexes: [hex.at, next.at],
    }));
}

function roomFaults(scenario: Scenario, engine: RuleEngine): BoardFault[] {
  const lacking = stockFaults(scenario, engine);
  if (lacking.length > 0) return lacking;
  const { needed, found, certain } = startingRoom(engine, scenario);
  if (found >= needed) return [];
  // A house rule can depend on who placed what, and the search tries each set of corners in one order only.
  const inForce = scenario.rules.houseRules.filter(
    ({ enabled, placements }) => enabled && placements.includes('initialSettlement'),
  );
  const proven = certain && !inForce.some(({ where: condition }) => dependsOnPieces(condition));
  const limiting = inForce.filter(({ effect }) => effect === 'restrict').map(({ name }) => `“${name}”`);
  const message =
    `${counted(scenario.pieces.players.length, 'player')} need ${needed} starting spots, but ` +
    `${proven ? 'there is room' : 'room was found'} for only ${found}${limiting.length > 0 ? ` under ${listOf(limiting)}` : ''}. Add land, widen the start area, or use fewer players.`;
  return [{ severity: proven ? 'error' : 'warning', code: 'board/too-few-starts', message, hexes: [] }];
}

function pieceFaults({ board, pieces }: Scenario, engine: RuleEngine): BoardFault[] {
  return strandedPieces(engine, positionOf(board, pieces)).map(({ piece, reason }) => ({
    severity: 'warning',
    code: 'board/stranded-piece',
    message: `${describePiece(piece)} beside ${listOf(piece.spot.hexes.map(where))} is stranded. ${reason} Remove it, or paint the hex back.`,
    hexes: piece.spot.hexes.map(({ at }) => at),
  }));
}

export function findBoardFaults(scenario: Scenario): BoardFault[] {
  const { hexes } = layoutOf(scenario.board);
  const shuffled = isShuffled(scenario.board);
  const engine = createHexEngine(scenario.rules);
  return [
    ...roomFaults(scenario, engine),
    ...scenarioFaults(scenario, engine),
    ...pieceFaults(scenario, engine),
    ...hexes.flatMap(portFaults),
    ...hexes.flatMap(tokenFaults),
    ...hexes.flatMap((hex) => redFaults(hex, shuffled)),
  ];
}

export function checkBoard(opened: BoardFile): (Problem & BoardFault)[] {
  const { file, lineOf, warnings = [] } = opened;
  return sortProblems([
    ...warnings.map((warning) => ({ ...warning, hexes: [] })),
    ...findBoardFaults(opened).map((fault) => ({
      ...fault,
      file,
      line: lineOf(fault.hexes[0]),
      provinces: [],
    })),
  ]);
}
