import * as v from 'valibot';
import { turnsInLine } from '../../core/provinces/gameTree.ts';

const GameOfOneLine = v.looseObject({
  kind: v.literal('game'),
  game: v.looseObject({ turns: v.array(v.string()) }),
});

/**
 * The first step turns an item of version 1 into one of version 2, and so on. To change the format,
 * add a step, raise `ITEM_VERSION`, and add samples beside the old ones, which must never change.
 */
export const MIGRATIONS: readonly ((item: unknown, ruleSets: readonly string[]) => unknown)[] = [
  (item, ruleSets) =>
    v.is(GameOfOneLine, item)
      ? { ...item, game: { ...item.game, rules: { ruleSets }, turns: turnsInLine(item.game.turns) } }
      : item,
];

/** A game of version 1 holds no rules. It was played under the `ruleSets` of the view that showed it. */
export function migrate(item: unknown, version: number, ruleSets: readonly string[]): unknown {
  return MIGRATIONS.slice(version - 1).reduce((older, step) => step(older, ruleSets), item);
}
