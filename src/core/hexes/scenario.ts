import { LogicBooleanMixin } from '../logic/LogicBooleanMixin.ts';
import type { RuleEngine, RuleSet } from '../logic/RuleEngine.ts';
import { createEngine } from '../logic/ruleSets.ts';
import { type Board, hasStartArea } from './board.ts';
import { type HouseRule, houseRuleSet, logicNameOf } from './house/houseRule.ts';
import type { Pieces } from './pieces.ts';
import { knights, knightsAtSea } from './rules/knights.ts';
import { seafarers } from './rules/seafarers.ts';
import { bridges, gold, openCountry, pioneers } from './rules/smallSets.ts';
import { standard } from './rules/standard.ts';

export const HEX_RULE_SETS: readonly RuleSet[] = [
  standard,
  seafarers,
  gold,
  knights,
  knightsAtSea,
  bridges,
  openCountry,
  pioneers,
];

/** What the user did to one chain. Keys that the chain lacks today are kept for when they return. */
export interface ChainChoice {
  readonly chain: string;
  readonly order: readonly string[];
  readonly off: readonly string[];
}

export interface HexRules {
  readonly ruleSets: readonly string[];
  readonly chains: readonly ChainChoice[];
  readonly houseRules: readonly HouseRule[];
}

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
  const chosen = ['standard', ...rules.ruleSets, ...extra.map(({ id }) => id)];
  const engine = createEngine([...HEX_RULE_SETS, ...extra], chosen).load(houseRuleSet(rules.houseRules));
  for (const { chain: name, order, off } of rules.chains) {
    const chain = engine.find(name);
    if (!(chain instanceof LogicBooleanMixin)) continue;
    chain.reorder(order);
    for (const { key } of chain.members) if (off.includes(key)) chain.setEnabled(key, false);
  }
  return engine;
}

export function withChainChoice(
  rules: HexRules,
  chain: string,
  change: (choice: ChainChoice) => Partial<ChainChoice>,
): HexRules {
  const before = rules.chains.find((choice) => choice.chain === chain) ?? { chain, order: [], off: [] };
  const others = rules.chains.filter((choice) => choice !== before);
  const after = { ...before, ...change(before) };
  return { ...rules, chains: after.order.length + after.off.length > 0 ? [...others, after] : others };
}

/** Puts a house rule in the place of the one with this name, or at the end. Null deletes. */
export function withHouseRule(rules: HexRules, name: string, rule: HouseRule | null): HexRules {
  const index = rules.houseRules.findIndex((other) => other.name === name);
  const houseRules = rules.houseRules.toSpliced(index < 0 ? Infinity : index, 1, ...(rule ? [rule] : []));
  // The rule's own switch has the last word over one that was thrown in a chain.
  const switchOn = ({ off }: ChainChoice): Partial<ChainChoice> => ({
    off: off.filter((key) => key !== logicNameOf(name)),
  });
  return rules.chains.reduce<HexRules>((next, { chain }) => withChainChoice(next, chain, switchOn), {
    ...rules,
    houseRules,
  });
}

export function withRuleSets(rules: HexRules, added: readonly string[]): HexRules {
  const ruleSets = [...new Set([...rules.ruleSets, ...added])];
  return ruleSets.length === rules.ruleSets.length ? rules : { ...rules, ruleSets };
}

/** The rule sets without which some of the board would mean nothing. */
export function ruleSetsForBoard(board: Board): string[] {
  const has = (terrain: string): boolean => board.tiles.some((tile) => tile.terrain === terrain);
  return [
    ...(hasStartArea(board) || has('unexplored') ? ['seafarers'] : []),
    ...(has('gold') ? ['gold'] : []),
  ];
}

export function ruleSetsForPieces({ ships, pirate, knights: standing }: Pieces): string[] {
  return [...(ships.length > 0 || pirate ? ['seafarers'] : []), ...(standing.length > 0 ? ['knights'] : [])];
}
