import { existsSync, readFileSync } from 'node:fs';
import { Bench } from 'tinybench';
import { readInputFile } from '../../cli/disk.ts';
import { generateBoard } from '../../core/hexes/generate.ts';
import { noPieces, PLAYER_NAMES } from '../../core/hexes/pieces.ts';
import { chainOf, legalSpots, placed, spotsAnswering } from '../../core/hexes/placements.ts';
import { positionOf, type HexPosition } from '../../core/hexes/position.ts';
import { createHexEngine, plainRules, type Scenario } from '../../core/hexes/scenario.ts';
import { bestBoard } from '../../core/hexes/search.ts';
import { roundIsland } from '../../core/hexes/shapes.ts';
import { type InputFile, textFile } from '../../formats/files.ts';
import { writeBoardJson } from '../../formats/hexes/boardJson.ts';
import { readBoardFile } from '../../formats/hexes/readBoardFile.ts';
import { measureFairness } from '../../formats/hexes/reports.ts';
import { corpusPath, type Measure } from './measure.ts';

/** Rings of a round island: 1,014 land corners, a few more than lorindol.game has; then 631 and 6,211 hexes. */
const RINGS = { likeLorindol: 12, small: 13, large: 44 };

export function generated(rings: number): Scenario {
  const board = generateBoard(roundIsland(rings), 'bench');
  return { board, pieces: noPieces(PLAYER_NAMES.slice(0, 4)), rules: plainRules(['seafarers']) };
}

export function asFile(scenario: Scenario): InputFile {
  return textFile('generated.json', writeBoardJson(scenario));
}

/** The largest real board if the corpus is there, else a generated one of its size. */
export function largestBoard(): { name: string; file: InputFile } {
  const path = corpusPath('pioneers/lorindol.game');
  if (existsSync(path)) return { name: 'lorindol', file: { path, bytes: readFileSync(path) } };
  return { name: 'generated', file: asFile(generated(RINGS.likeLorindol)) };
}

/** Five settlements a player, spread over the board, so that the rules have something to find. */
function settled({ board, pieces, rules }: Scenario): HexPosition {
  const engine = createHexEngine(rules);
  let position = positionOf(board, pieces);
  for (const [turn, player] of Array.from({ length: 5 }, () => pieces.players)
    .flat()
    .entries()) {
    const legal = legalSpots(engine, 'initialSettlement', { position, player });
    const spot = legal[(turn * 97) % legal.length];
    if (spot) position = positionOf(board, placed('initialSettlement', { position, player, spot }));
  }
  return position;
}

export async function measureHexes(): Promise<Measure[]> {
  const bench = new Bench({ time: 400, iterations: 5, warmupTime: 200, warmupIterations: 2, throws: true });
  const addShading = (name: string, scenario: Scenario): void => {
    const engine = createHexEngine(scenario.rules);
    const asker = { position: settled(scenario), player: 'Red' };
    const corners = asker.position.layout.landCorners;
    bench.add(`hex-shading-${name}-${corners.length}-corners`, () =>
      spotsAnswering(true, engine, chainOf('initialSettlement'), asker, corners),
    );
  };
  const { name, file } = largestBoard();
  addShading(name, readBoardFile(file));
  for (const rings of [RINGS.small, RINGS.large]) {
    const scenario = generated(rings);
    const [saved, size] = [asFile(scenario), scenario.board.tiles.length];
    if (rings === RINGS.large) addShading('generated', scenario);
    bench.add(`hex-open-${size}-hexes`, () => positionOf(readBoardFile(saved).board, scenario.pieces));
    bench.add(`hex-generate-${size}-hexes`, () => generated(rings));
  }
  const base = readBoardFile(readInputFile('public/boards/base.json'));
  let seed = 0;
  // A new board each time, as after a stroke of the brush.
  bench.add('hex-fairness-base', () => measureFairness({ ...base, board: { ...base.board } }));
  bench.add('hex-fair-board-base', () =>
    bestBoard({ scenario: base, seed: String(seed++), off: [], aims: { fairSeats: true } }),
  );
  const aims = { fairSeats: true, evenResources: true, richestCorner: 11, plainPorts: true };
  bench.add('hex-fair-board-base-all-aims', () =>
    bestBoard({ scenario: base, seed: String(seed++), off: [], aims }),
  );
  await bench.run();
  return bench.tasks.map(({ name: task, result }) => ({
    name: task,
    value: result.state === 'completed' ? result.latency.p50 : NaN,
    unit: 'ms',
  }));
}
