import type { PortKind, Terrain } from '../../core/hexes/board.ts';
import { settingIn } from '../../core/hexes/terms.ts';

export const TERRAIN_LETTERS = {
  forest: 't',
  pasture: 'p',
  field: 'f',
  hills: 'h',
  mountains: 'm',
  gold: 'g',
  desert: 'd',
  sea: 's',
} as const satisfies Partial<Record<Terrain, string>>;

export const PORT_LETTERS: Readonly<Record<PortKind, string>> = {
  any: '?',
  grain: 'g',
  wool: 'w',
  lumber: 'l',
  brick: 'b',
  ore: 'o',
  gold: 'm',
};

/** Pioneers holds a map of this many rows and columns at most. */
export const PIONEERS_SIZE = 32;

/** The settings that take a number, with the values written for a board that never had any. */
export const COUNTS: Readonly<Record<string, number>> = {
  'victory-points': 10,
  'resource-count': 19,
  'sevens-rule': 0,
  'num-roads': 15,
  'num-settlements': 5,
  'num-cities': 4,
  'num-ships': 0,
  'num-bridges': 0,
  'num-city-walls': 0,
  'develop-road': 2,
  'develop-monopoly': 2,
  'develop-plenty': 2,
  'develop-chapel': 1,
  'develop-university': 1,
  'develop-governor': 1,
  'develop-library': 1,
  'develop-market': 1,
  'develop-soldier': 14,
};

/** The other settings, which are kept as they stand. */
export const OTHER_SETTINGS: readonly string[] = [
  'random-terrain',
  'use-pirate',
  'domestic-trade',
  'strict-trade',
  'island-discovery-bonus',
  'use-dice-deck',
  'num-dice-decks',
  'num-removed-dice-cards',
  'check-victory-at-end-of-turn',
  'variant',
  'new-rule',
];

/** Whether a file's settings give a count above 0. */
export function hasSome(lines: readonly string[], keyword: string): boolean {
  return Number(settingIn(lines, keyword)) > 0;
}

export function usesPirate(lines: readonly string[]): boolean {
  return settingIn(lines, 'use-pirate') !== undefined;
}

/** The rule sets that a file's counts and flags stand for. */
export function ruleSetsForSettings(lines: readonly string[]): string[] {
  const atSea = hasSome(lines, 'num-ships') || usesPirate(lines);
  return [...(atSea ? ['seafarers'] : []), ...(hasSome(lines, 'num-bridges') ? ['bridges'] : [])];
}

/** The rule sets that take from Seafarers what a file's settings leave out. */
export function lackedAtSea(lines: readonly string[]): string[] {
  return [...(hasSome(lines, 'num-ships') ? [] : ['no-ships']), ...(usesPirate(lines) ? [] : ['no-pirate'])];
}
