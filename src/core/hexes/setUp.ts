import type { Board } from './board.ts';
import type { Hex } from './grid.ts';
import { routesIn, type Pieces } from './pieces.ts';

export interface SetUpTurn {
  readonly player: string;
  /** Counted from 0, along the snake. */
  readonly index: number;
  /** A route is a road or a ship. */
  readonly places: 'settlement' | 'route';
}

/** Once round the table, and back again. */
export function snakeOrder(players: readonly string[]): string[] {
  return [...players, ...players.toReversed()];
}

/** Whether the first turns of a set-up could have left these pieces. */
function followsSnake(pieces: Pieces): boolean {
  const { players, buildings, knights } = pieces;
  const [snake, routes] = [snakeOrder(players), routesIn(pieces).map(({ player }) => player)];
  return (
    knights.length === 0 &&
    [0, 1].includes(buildings.length - routes.length) &&
    buildings.every(({ player }, index) => player === snake[index]) &&
    routes.toSorted().join('\n') === snake.slice(0, routes.length).toSorted().join('\n')
  );
}

/** Whose turn it is in the set-up; null once it is over, or if the pieces are not those of one. */
export function setUpTurn(pieces: Pieces): SetUpTurn | null {
  const { players, buildings } = pieces;
  if (!followsSnake(pieces)) return null;
  const index = Math.min(buildings.length, routesIn(pieces).length);
  const player = snakeOrder(players)[index];
  if (player === undefined) return null;
  return { player, index, places: buildings.length > index ? 'route' : 'settlement' };
}

/** On the first desert, unless the board starts without it. */
export function robberAtStart({ tiles, setUp }: Board): Hex | null {
  return (!setUp?.withoutRobber && tiles.find(({ terrain }) => terrain === 'desert')?.hex) || null;
}
