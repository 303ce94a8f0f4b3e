import type { Spot } from '../../core/hexes/layout.ts';
import { cleared, type Pieces } from '../../core/hexes/pieces.ts';
import { chainOf, placed } from '../../core/hexes/placements.ts';
import { positionOf } from '../../core/hexes/position.ts';
import type { Scenario } from '../../core/hexes/scenario.ts';
import { snakeOrder } from '../../core/hexes/setUp.ts';
import type { RuleEngine } from '../../core/logic/RuleEngine.ts';

export interface StartingRoom {
  readonly needed: number;
  /** The most initial settlements that were seen to fit together, up to `needed`. */
  readonly found: number;
  /** False if the search gave up before it had tried every way. */
  readonly certain: boolean;
}

const MOST_QUESTIONS = 60_000;

/** Plays the set-up's settlements on the empty board, backing up whenever it runs out of legal corners. */
export function startingRoom(engine: RuleEngine, { board, pieces }: Scenario): StartingRoom {
  const order = snakeOrder(pieces.players);
  let [found, questions] = [0, 0];
  const legalOf = (spots: readonly Spot[], standing: Pieces, player: string): Spot[] => {
    const position = positionOf(board, standing);
    return spots.filter((spot) => engine.decide(chainOf('initialSettlement'), { position, player, spot }));
  };
  const fill = (standing: Pieces, open: readonly Spot[]): boolean => {
    const turn = standing.buildings.length;
    found = Math.max(found, turn);
    const player = order[turn];
    if (player === undefined) return true;
    const position = positionOf(board, standing);
    for (const [index, spot] of open.entries()) {
      if (turn + open.length - index <= found || questions > MOST_QUESTIONS) break;
      const next = placed('initialSettlement', { position, player, spot });
      questions += open.length - index;
      if (fill(next, legalOf(open.slice(index + 1), next, order[turn + 1] ?? player))) return true;
    }
    return false;
  };
  const empty = cleared(pieces);
  const open = legalOf(positionOf(board, empty).layout.corners, empty, order[0] ?? '');
  // No settlement rules out many corners, so a long list holds enough in its first part if it does at all.
  fill(empty, open.slice(0, order.length * 24));
  return { needed: order.length, found, certain: questions <= MOST_QUESTIONS };
}
