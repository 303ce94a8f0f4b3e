import type { RuleEngine, RuleSet } from '../logic/RuleEngine.ts';
import { engineFor, type Rulebook, type Rules } from '../logic/rules.ts';
import { uncovered, hasStartArea, type Board } from './board.ts';
import { houseRuleSet, type HouseRule } from './house/houseRule.ts';
import type { Pieces } from './pieces.ts';
import { noPirate, noShips } from './rules/absentPieces.ts';
import { bridges } from './rules/bridges.ts';
import { knights, knightsAtSea } from './rules/knights.ts';
import { seafarers } from './rules/seafarers.ts';
import { gold, openCountry, pioneers } from './rules/smallSets.ts';
import { standard } from './rules/standard.ts';
import { stock, stockOfBridges, stockOfShips } from './rules/stock.ts';

export const HEX_RULE_SETS: readonly RuleSet[] = [
  standard,
  seafarers,
  gold,
  knights,
  knightsAtSea,
  bridges,
  openCountry,
  pioneers,
  noShips,
  noPirate,
  stock,
  stockOfShips,
  stockOfBridges,
];

export const HEX_RULEBOOK: Rulebook<HouseRule> = {
  ruleSets: HEX_RULE_SETS,
  usual: [standard],
  house: houseRuleSet,
};

export type HexRules = Rules<HouseRule>;

/** A board with all that is saved beside it, as plain data. */
export interface Scenario {
  readonly board: Board;
  readonly pieces: Pieces;
  readonly rules: HexRules;
}

export function plainRules(ruleSets: readonly string[] = []): HexRules {
  return { ruleSets: [...new Set(['standard', ...ruleSets])], chains: [], houseRules: [] };
}

/** `extra` are rule sets of your own, loaded after the listed ones. */
export function createHexEngine(rules: HexRules = plainRules(), extra: readonly RuleSet[] = []): RuleEngine {
  return engineFor(HEX_RULEBOOK, rules, extra);
}

/** The rule sets without which some of the board would mean nothing. */
export function ruleSetsForBoard(board: Board): string[] {
  const has = (terrain: string): boolean => board.tiles.some((tile) => uncovered(tile).terrain === terrain);
  return [
    ...(hasStartArea(board) || has('unexplored') ? ['seafarers'] : []),
    ...(has('gold') ? ['gold'] : []),
    ...(board.stock ? ['stock'] : []),
  ];
}

export function ruleSetsForPieces({ ships, pirate, knights: standing, bridges: spans }: Pieces): string[] {
  return [
    ...(ships.length > 0 || pirate ? ['seafarers'] : []),
    ...(standing.length > 0 ? ['knights'] : []),
    ...(spans?.length ? ['bridges'] : []),
  ];
}
