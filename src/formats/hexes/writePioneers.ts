import {
  STOCK_KINDS,
  uncovered,
  hasStartArea,
  isDry,
  RESOURCE_OF,
  type Board,
  type Tile,
} from '../../core/hexes/board.ts';
import { faceUp } from '../../core/hexes/exploring.ts';
import { columnOf, cornerOf, hexKey, keyOf, SIDES, type Hex } from '../../core/hexes/grid.ts';
import { dependsOnPieces } from '../../core/hexes/house/condition.ts';
import { layoutOf, touchesDryLand, type CornerSpot } from '../../core/hexes/layout.ts';
import { noPieces, pieceCount } from '../../core/hexes/pieces.ts';
import { positionOf } from '../../core/hexes/position.ts';
import { regionsNamedBy } from '../../core/hexes/regions.ts';
import { HEX_CHAINS } from '../../core/hexes/rules/chains.ts';
import { createHexEngine, type Scenario } from '../../core/hexes/scenario.ts';
import { piecePlural, settingIn, termsOf } from '../../core/hexes/terms.ts';
import { logicNameOf, switchesOf } from '../../core/logic/houseRules.ts';
import { counted, listOf } from '../../core/words.ts';
import { splitLines } from '../text.ts';
import {
  COUNTS,
  hasSome,
  PIONEERS_SIZE,
  PORT_LETTERS,
  TERRAIN_LETTERS,
  usesPirate,
} from './pioneersWords.ts';

export interface PioneersText {
  readonly text: string;
  /** A sentence for each thing that the format cannot hold. */
  readonly losses: readonly string[];
}

/** The token written for a producing hex that has none: the one that pays least. */
const STAND_IN = 2;
const SETS_IN_PIONEERS = [
  'standard',
  'pioneers',
  'seafarers',
  'no-ships',
  'no-pirate',
  'gold',
  'bridges',
  'stock',
];

export function writePioneers(given: Scenario): PioneersText {
  const scenario = { ...given, board: faceUp(given.board) };
  const { board, pieces } = scenario;
  const shift = shiftIntoMap(board);
  const land = landInSequence(scenario);
  const rows = mapRows(scenario, land, shift);
  const chits = land.filter(({ terrain }) => terrain !== 'desert').map(({ token }) => token ?? STAND_IN);
  const lines = [
    `title ${splitLines(board.title).join(' ').trim() || 'Untitled board'}`,
    `num-players ${pieces.players.length}`,
    ...settingsOf(scenario),
    ...(board.description ? splitLines(board.description).map((line) => `desc ${line}`) : []),
    `chits ${chits.join(',')}`,
    'map',
    ...rows.map((cells) => cells.join(',')),
    '.',
    ...closedCorners(scenario).map((corner) => nosetup(corner, shift)),
  ];
  return {
    text: `${lines.join('\n')}\n`,
    losses: [...lossesOf(scenario, land, rows), ...scenarioLosses(given.board)],
  };
}

/** Rows and columns count from 0. A board that already fits stays where it is. */
function shiftIntoMap({ tiles }: Board): (hex: Hex) => Hex {
  const down = -tiles.reduce((least, { hex }) => Math.min(least, hex[1]), 0);
  const right = -tiles.reduce((least, { hex }) => Math.min(least, columnOf([hex[0], hex[1] + down])), 0);
  return ([q, r]) => [q + right, r + down];
}

/** The first desert takes the robber, so the robber's desert changes places with it. */
function landInSequence({ board, pieces }: Scenario): Tile[] {
  const last = Number.MAX_SAFE_INTEGER;
  const land = board.tiles.filter(isDry).sort((a, b) => (a.sequence ?? last) - (b.sequence ?? last));
  const deserts = land.filter(({ terrain }) => terrain === 'desert');
  const [first, robbed] = [deserts[0], deserts.find((tile) => isAt(tile, pieces.robber))];
  if (!first || !robbed) return land;
  return land.map((tile) => (tile === first ? robbed : tile === robbed ? first : tile));
}

function isAt(tile: Tile | undefined, hex: Hex | null): boolean {
  return tile !== undefined && hex !== null && hexKey(tile.hex) === hexKey(hex);
}

function mapRows({ board, pieces }: Scenario, land: readonly Tile[], shift: (hex: Hex) => Hex): string[][] {
  const sequence = new Map(land.map((tile, index) => [tile, index]));
  const rows: ((string | undefined)[] | undefined)[] = [];
  for (const tile of board.tiles) {
    const { terrain, port, pinned } = tile;
    const hex = shift(tile.hex);
    (rows[hex[1]] ??= [])[columnOf(hex)] = [
      TERRAIN_LETTERS[terrain === 'unexplored' ? 'sea' : terrain],
      terrain === 'sea' && isAt(tile, pieces.pirate) ? 'R' : '',
      port ? `${PORT_LETTERS[port.kind]}${port.facing}` : '',
      sequence.get(tile) ?? '',
      pinned ? '+' : '',
    ].join('');
  }
  return Array.from(rows, (row = [undefined]) => Array.from(row, (cell) => cell ?? '-'));
}

/** The file's own settings, changed only where they disagree with the rule sets. */
function settingsOf({ board, rules }: Scenario): string[] {
  const usual = [
    'domestic-trade',
    ...Object.entries(COUNTS).map(([keyword, count]) => `${keyword} ${count}`),
  ];
  let lines = board.pioneersLines.length > 0 ? [...board.pioneersLines] : usual;
  const set = (keyword: string, value: string | null): void => {
    lines = lines.filter((line) => settingIn([line], keyword) === undefined);
    if (value !== null) lines.push(`${keyword} ${value}`.trim());
  };
  const has = (id: string): boolean => rules.ruleSets.includes(id);
  const [ships, pirate] = ['no-ships', 'no-pirate'].map((id) => has('seafarers') && !has(id));
  const { stock } = termsOf(board);
  for (const kind of STOCK_KINDS)
    if (board.stock?.[kind] !== undefined) set(`num-${piecePlural(kind)}`, String(stock[kind]));
  if (board.goal) set('victory-points', String(board.goal));
  if (board.islandBonus) set('island-discovery-bonus', board.islandBonus.join(',') || null);
  if (ships !== hasSome(lines, 'num-ships')) set('num-ships', String(ships ? stock.ship : 0));
  if (pirate !== usesPirate(lines)) set('use-pirate', pirate ? '' : null);
  if (has('bridges') !== hasSome(lines, 'num-bridges'))
    set('num-bridges', String(has('bridges') ? stock.bridge : 0));
  return lines;
}

/** The corners that a house rule about regions closes at the start, whatever has been built. */
function closedByRegions({ board, rules }: Scenario): CornerSpot[] {
  const engine = createHexEngine(rules);
  const position = positionOf(board, noPieces([]));
  const closing = rules.houseRules.filter(
    (rule) =>
      rule.effect === 'restrict' &&
      regionsNamedBy(rule).length > 0 &&
      !dependsOnPieces(rule.where) &&
      switchesOf(rule, [HEX_CHAINS.initialSettlement], engine)[0],
  );
  return position.layout.landCorners.filter((spot) =>
    closing.some(({ name }) => !engine.decide(logicNameOf(name), { position, player: '', spot })),
  );
}

/** Pioneers marks the start area corner by corner. */
function closedCorners(scenario: Scenario): CornerSpot[] {
  const { board } = scenario;
  const { corners, byKey } = layoutOf(board);
  const listed = board.closedCorners.map((corner) => byKey.get(keyOf(corner)));
  const outside = corners.filter(
    (corner) => touchesDryLand(corner) && corner.hexes.every(({ tile }) => !isDry(tile) || tile.outsideStart),
  );
  return [...new Set([...listed, ...outside, ...closedByRegions(scenario)])].filter(
    (spot) => spot?.kind === 'corner',
  );
}

function nosetup({ key, hexes, at }: CornerSpot, shift: (hex: Hex) => Hex): string {
  const hex = hexes[0]?.at ?? at[0];
  const side = SIDES.find((candidate) => keyOf(cornerOf(hex, candidate)) === key);
  return `nosetup ${columnOf(shift(hex))} ${shift(hex)[1]} ${side}`;
}

function lossesOf(
  { board, pieces, rules }: Scenario,
  land: readonly Tile[],
  rows: readonly string[][],
): string[] {
  const hexes = (count: number): string => counted(count, 'hex', 'hexes');
  const unexplored = board.tiles.filter(({ terrain }) => terrain === 'unexplored').length;
  const producing = land.filter(({ terrain }) => terrain in RESOURCE_OF);
  const bare = producing.filter(({ token }) => token === undefined).length;
  const placed = pieceCount(pieces);
  const sets = rules.ruleSets.filter((id) => !SETS_IN_PIONEERS.includes(id));
  const firstDesert = land.find(({ terrain }) => terrain === 'desert');
  const tooLarge = rows.length > PIONEERS_SIZE || rows.some((row) => row.length > PIONEERS_SIZE);
  return [
    tooLarge &&
      `Pioneers loads no map larger than ${PIONEERS_SIZE} by ${PIONEERS_SIZE}; only Rulescope will open this file.`,
    producing.length === 0 &&
      'Pioneers loads no board without a numbered hex; only Rulescope will open this file.',
    unexplored > 0 && `Unexplored hexes become sea (${hexes(unexplored)}).`,
    bare > 0 && `A producing hex without a token gets a ${STAND_IN} (${hexes(bare)}).`,
    placed > 0 && `The players' pieces are left out (${counted(placed, 'piece')}).`,
    pieces.robber &&
      !isAt(firstDesert, pieces.robber) &&
      "The robber's place is left out: it starts on a desert.",
    !pieces.robber && firstDesert && 'The robber comes back: it starts on a desert.',
    hasStartArea(board) &&
      !rules.ruleSets.includes('seafarers') &&
      'The start area counts, although Seafarers is off here.',
    land.some(({ terrain }) => terrain === 'gold') &&
      !rules.ruleSets.includes('gold') &&
      'Gold fields produce, although Gold is off here.',
    sets.length > 0 && `These rule sets are left out: ${listOf(sets)}.`,
    rules.houseRules.length > 0 &&
      `House rules are left out: ${listOf(rules.houseRules.map(({ name }) => name))}.`,
    rules.chains.length > 0 && 'Members that were switched off or reordered return to the usual rules.',
    board.tiles.some((tile) => tile.outsideStart) &&
      'The start area is written corner by corner. The same corners are open, but its hexes are no longer marked.',
  ].filter((loss) => typeof loss === 'string');
}

function scenarioLosses({ tiles, regions = [], markers = [], setUp }: Board): string[] {
  const hexes = (wanted: (tile: Tile) => unknown, loss: string): string[] => {
    const { length } = tiles.filter(wanted);
    return length > 0 ? [`${loss} (${counted(length, 'hex', 'hexes')}).`] : [];
  };
  return [
    ...hexes(({ hides }) => hides, 'Hidden hexes lie face up'),
    ...hexes((tile) => uncovered(tile).secondToken, 'Second tokens are left out'),
    ...(regions.length > 0
      ? [
          `Regions are left out: ${listOf(regions.map(({ name }) => name))}. The corners that they close at the start stay closed.`,
        ]
      : []),
    ...(markers.length > 0 ? [`Markers for points and ports are left out (${markers.length}).`] : []),
    ...(setUp?.secondIsCity ? ['The second starting piece is a settlement, and not a city.'] : []),
  ];
}
