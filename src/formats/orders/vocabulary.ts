import type { UnitType } from '../../core/provinces/order.ts';
import { spellUnitType } from '../../core/provinces/spelling.ts';

const KEYWORDS = {
  move: '- to into m move moves moved moving attack attacks attacking goes marches sails towards',
  retreat: 'r retreat retreats retreating',
  hold: 'h hold holds holding stand stands xxx',
  support: 's sup supp support supports supporting',
  convoy: 'c convoy convoys convoying transport transports',
  by: 'by via through',
  build: 'b build builds',
  disband: 'd disband disbands disbanded remove removes destroy otb',
  waive: 'waive waives waived',
  transform: 'transform transforms converts convert becomes',
} as const;
export type Keyword = keyof typeof KEYWORDS;

function byWord<Value extends string>(table: Readonly<Record<Value, string>>): Map<string, Value> {
  const rows = Object.entries(table) as [Value, string][];
  return new Map(rows.flatMap(([value, words]) => words.split(' ').map((word) => [word, value])));
}

export const KEYWORD_OF = byWord<Keyword>(KEYWORDS);

/** Words that say nothing before a unit or a place. */
export const FILLERS = ['the', 'from', 'in', 'at', 'on'];

const PIECE_NAMES = byWord<UnitType>({
  army: 'cannon canon troops infantry tank',
  fleet: 'boat ship navy',
  wing: 'plane',
});

/** Players also call a unit after the piece in their box. */
export function unitTypeOf(word: string): UnitType | undefined {
  return spellUnitType(word)?.value ?? PIECE_NAMES.get(word);
}

/** Names that stand for one another, where a variant has only one of them. */
export const POWER_SYNONYMS = [
  ['Austria', 'Austria-Hungary', 'Austro-Hungarian', 'AH'],
  ['England', 'Britain', 'Great Britain', 'United Kingdom', 'UK', 'British'],
  ['Turkey', 'Ottoman', 'Ottomans', 'Ottoman Empire'],
];
