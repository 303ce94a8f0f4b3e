import type { Pieces } from './pieces.ts';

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

/** Whose turn it is in a set-up that began on an empty board; null once it is over. */
export function setUpTurn({ players, buildings, roads, ships }: Pieces): SetUpTurn | null {
  const index = Math.min(buildings.length, roads.length + ships.length);
  const player = snakeOrder(players)[index];
  if (player === undefined) return null;
  return { player, index, places: buildings.length > index ? 'route' : 'settlement' };
}
