import { objections } from '../logic/explanation.ts';
import { RuleEngine } from '../logic/RuleEngine.ts';
import { listOf } from '../words.ts';
import { leadTokenOf, withTokensOf, isDry, RESOURCE_OF, type Board, type Tile } from './board.ts';
import { deal, type Deal } from './deal.ts';
import { layoutOf, type HexSpot } from './layout.ts';
import { seededRandom, shuffled, type Random } from './random.ts';
import { DEAL_TERRAIN, DEAL_TOKEN, fairDealing } from './rules/dealing.ts';

/** The generator could not meet its constraints. */
export class DealError extends Error {
  override readonly name = 'DealError';
}

/** An engine with the generator's two chains, and the named members switched off. */
export function createDealer(off: readonly string[] = []): RuleEngine {
  const engine = new RuleEngine().load(fairDealing);
  for (const chain of [engine.chain(DEAL_TERRAIN), engine.chain(DEAL_TOKEN)]) {
    for (const { key } of chain.members) chain.setEnabled(key, !off.includes(key));
  }
  return engine;
}

/** Deals a board's own terrain, tokens and ports again. The coast and pinned hexes stay as they are. */
export function generateBoard(shape: Board, seed: string, dealer = createDealer()): Board {
  const random = seededRandom(seed);
  const { hexes } = layoutOf(shape);
  const land = hexes.filter(({ tile }) => isDry(tile) && !tile.pinned);
  const fixed = <Value>(read: (tile: Tile) => Value | undefined): Map<HexSpot, Value> =>
    new Map(
      hexes.flatMap((hex) => {
        const value = hex.tile.pinned ? read(hex.tile) : undefined;
        return value === undefined ? [] : [[hex, value]];
      }),
    );
  const terrains = dealOrThrow(dealer, random, {
    chain: DEAL_TERRAIN,
    fixed: fixed((tile) => tile.terrain),
    spots: land,
    values: land.map(({ tile }) => tile.terrain),
  });
  const tokens = dealOrThrow(dealer, random, {
    chain: DEAL_TOKEN,
    fixed: fixed(leadTokenOf),
    spots: land.filter((hex) => (terrains.get(hex) ?? 'sea') in RESOURCE_OF),
    values: land.flatMap(({ tile }) => leadTokenOf(tile) ?? []),
  });
  const ports = shuffled(
    shape.tiles.flatMap(({ port, pinned }) => (port && !pinned ? port.kind : [])),
    random,
  );
  // A second token goes wherever its first does, and as many hexes as before stay blank.
  const pairs = land.flatMap(({ tile }) => (tile.secondToken ? tile : []));
  let blanks = land.filter(({ tile }) => tile.blank).length;
  const tiles = hexes.map((hex): Tile => {
    const tile = hex.tile.pinned ? hex.tile : withTokensOf({}, hex.tile);
    const token = tokens.get(hex);
    const terrain = terrains.get(hex) ?? tile.terrain;
    const pair = tile.pinned ? -1 : pairs.findIndex((each) => leadTokenOf(each) === token);
    const [both] = tile.pinned ? [tile] : pair < 0 ? [] : pairs.splice(pair, 1);
    const blank = !tile.pinned && !token && terrain in RESOURCE_OF && blanks-- > 0;
    const port = tile.port && !tile.pinned && { ...tile.port, kind: ports.pop() ?? tile.port.kind };
    return {
      ...tile,
      terrain,
      ...(token && { token: both?.token ?? token }),
      ...(both?.secondToken && { secondToken: both.secondToken }),
      ...(blank && { blank }),
      ...(port && { port }),
    };
  });
  return { ...shape, tiles };
}

function dealOrThrow<Value>(dealer: RuleEngine, random: Random, plan: Deal<Value>): Map<HexSpot, Value> {
  const { dealt, refused } = deal(dealer, plan, random);
  if (refused.length === 0) return dealt;
  const unmet = refused.flatMap((spot) =>
    objections(dealer.explain(plan.chain, { spot, dealt }, { all: true })),
  );
  const titles = [...new Set(unmet.map(({ title }) => `“${title}”`))];
  throw new DealError(
    `No way was found to meet ${listOf(titles)} with these hexes and tokens. Switch a constraint off, or change the board.`,
  );
}
