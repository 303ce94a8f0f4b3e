import type { RuleEngine } from '../logic/RuleEngine.ts';
import { missesOf, type Aims, type Miss } from './aims.ts';
import { asLaidOut, isDry, leadTokenOf, RESOURCE_OF, withTokensOf, type Board, type Tile } from './board.ts';
import { createDealer, generateBoard } from './generate.ts';
import { layoutOf, type HexSpot } from './layout.ts';
import { noPieces } from './pieces.ts';
import { seededRandom, type Random } from './random.ts';
import { DEAL_TERRAIN, DEAL_TOKEN } from './rules/dealing.ts';
import { createHexEngine, type Scenario } from './scenario.ts';
import { robberAtStart } from './setUp.ts';

/** All that makes a generated board, as plain data for a worker. The same recipe gives the same board. */
export interface Recipe {
  /** Its board is the one to deal again, and its rules and players judge the seats. */
  readonly scenario: Scenario;
  readonly seed: string;
  /** The dealer's constraints that are switched off. */
  readonly off: readonly string[];
  readonly aims: Aims;
}

/** The best board so far. */
export interface Progress {
  readonly scenario: Scenario;
  /** A sentence for each aim that it misses. */
  readonly misses: readonly string[];
  /** From 0 to 1. */
  readonly done: number;
}

/** Hexes judged in all, so that a large board is given fewer tries. */
const EFFORT = 400_000;
const FEWEST_TRIES = 100;
/** One swap in this many is kept although it made things worse. */
const NOISE = 40;

/** What two tiles can trade. Terrain takes its tokens along, or leaves them if both hexes produce. */
function swapped(a: Tile, b: Tile, random: Random): [Tile, Tile] {
  if (a.port && b.port)
    return [
      { ...a, port: { ...a.port, kind: b.port.kind } },
      { ...b, port: { ...b.port, kind: a.port.kind } },
    ];
  const choice = a.terrain in RESOURCE_OF && b.terrain in RESOURCE_OF ? random(3) : 2;
  const taking = (own: Tile, other: Tile): Tile =>
    withTokensOf(choice === 1 ? own : other, { ...own, terrain: (choice === 0 ? own : other).terrain });
  return [taking(a, b), taking(b, a)];
}

/** Whether the dealer's chains accept these hexes with their new tiles. */
function isAllowed(dealer: RuleEngine, changes: ReadonlyMap<HexSpot, Tile>): boolean {
  const around = [...changes.keys()].flatMap((spot) => [spot, ...spot.neighbours]);
  const tiles = around.map((spot) => [spot, changes.get(spot) ?? spot.tile] as const);
  const terrains = new Map(tiles.flatMap(([spot, tile]) => (isDry(tile) ? [[spot, tile.terrain]] : [])));
  const tokens = new Map(
    tiles.flatMap(([spot, tile]) => {
      const token = leadTokenOf(tile);
      return token === undefined ? [] : [[spot, token]];
    }),
  );
  return [...changes.keys()].every(
    (spot) =>
      dealer.decide(DEAL_TERRAIN, { spot, dealt: terrains }) &&
      dealer.decide(DEAL_TOKEN, { spot, dealt: tokens }),
  );
}

/** The board with one swap that the dealer allows, or null if it found none. */
function neighbourOf(
  board: Board,
  misses: readonly Miss[],
  dealer: RuleEngine,
  random: Random,
): Board | null {
  const { hexes, byKey } = layoutOf(board);
  const free = hexes.filter(({ tile }) => !tile.pinned);
  const [land, ports] = [free.filter(({ tile }) => isDry(tile)), free.filter(({ tile }) => tile.port)];
  for (let attempt = 0; attempt < 50; attempt++) {
    const blamed = misses[random(misses.length)]?.hexes ?? [];
    const among = ports.length > 1 && random(8) === 0 ? ports : land;
    const chosen = among === land && blamed.length > 0 && random(4) > 0 ? blamed : among;
    const [a, b] = [byKey.get(chosen[random(chosen.length)]?.key ?? ''), among[random(among.length)]];
    if (a?.kind !== 'hex' || !b || a === b || !among.includes(a)) continue;
    const [first, second] = swapped(a.tile, b.tile, random);
    const changes = new Map([
      [a, first],
      [b, second],
    ]);
    if (isAllowed(dealer, changes))
      return { ...board, tiles: hexes.map((hex) => changes.get(hex) ?? hex.tile) };
  }
  return null;
}

/** Deals the board, then swaps pairs until it meets the aims. It reports now and then, and last with `done` at 1. */
export function* searchBoards({
  scenario: { board: shape, pieces, rules },
  seed,
  off,
  aims,
}: Recipe): Generator<Progress> {
  const [dealer, engine, random] = [createDealer(off), createHexEngine(rules), seededRandom(`aims ${seed}`)];
  const judged = (board: Board): { board: Board; misses: Miss[]; cost: number } => {
    const misses = missesOf(aims, engine, board, pieces.players);
    return { board, misses, cost: misses.reduce((sum, { by }) => sum + by, 0) };
  };
  let current = judged({
    ...asLaidOut(generateBoard(shape, seed, dealer)),
    title: `${shape.title}, seed ${seed}`,
  });
  let best = current;
  const progress = (done: number): Progress => ({
    scenario: {
      board: best.board,
      pieces: { ...noPieces(pieces.players), robber: robberAtStart(best.board), pirate: pieces.pirate },
      rules,
    },
    misses: best.misses.map(({ sentence }) => sentence),
    done,
  });
  const tries = Math.max(Math.ceil(EFFORT / shape.tiles.length), FEWEST_TRIES);
  for (let step = 0; step < tries && best.cost > 0; step++) {
    if (step % Math.ceil(tries / 50) === 0) yield progress(step / tries);
    const board = neighbourOf(current.board, current.misses, dealer, random);
    const next = board && judged(board);
    if (next && (next.cost <= current.cost || (next.cost <= current.cost + 2 && random(NOISE) === 0)))
      current = next;
    if (current.cost < best.cost) best = current;
  }
  yield progress(1);
}

/** The search to its end. */
export function bestBoard(recipe: Recipe): Progress {
  const last = [...searchBoards(recipe)].at(-1);
  if (!last) throw new RangeError('A search reports at least once.');
  return last;
}
