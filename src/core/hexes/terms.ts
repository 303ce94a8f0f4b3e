import { memoWeak } from '../memo.ts';
import type { Board, Stock } from './board.ts';
import type { OwnedKind } from './pieces.ts';

/** What a game on a board is played for, and with. */
export interface Terms {
  readonly goal: number;
  readonly stock: Stock;
  readonly islandBonus: readonly number[];
}

/** The value of a setting among kept lines: empty for a flag, undefined if it is absent. */
export function settingIn(lines: readonly string[], keyword: string): string | undefined {
  return lines.findLast((line) => `${line} `.startsWith(`${keyword} `))?.slice(keyword.length + 1);
}

export function piecePlural(kind: OwnedKind): string {
  return kind === 'city' ? 'cities' : `${kind}s`;
}

/** As the board says, or else as its Pioneers file does, or else as in the box. */
export const termsOf = memoWeak(({ goal, stock, islandBonus, pioneersLines: lines }: Board): Terms => {
  const number = (keyword: string): number | undefined => {
    const value = Number(settingIn(lines, keyword));
    return value >= 0 ? value : undefined;
  };
  const bonus = settingIn(lines, 'island-discovery-bonus')
    ?.match(/-?\d{1,3}/g)
    ?.map(Number);
  return {
    goal: goal ?? number('victory-points') ?? 10,
    islandBonus: islandBonus ?? bonus ?? [],
    stock: {
      settlement: stock?.settlement ?? number('num-settlements') ?? 5,
      city: stock?.city ?? number('num-cities') ?? 4,
      road: stock?.road ?? number('num-roads') ?? 15,
      // A file's 0 takes these two out of the game, which is for the rule sets to say.
      ship: stock?.ship ?? (number('num-ships') || 15),
      bridge: stock?.bridge ?? (number('num-bridges') || 3),
    },
  };
});
