import { LogicBooleanMixin } from './LogicBooleanMixin.ts';
import { excludeEachOther, type RuleEngine, type RuleSet } from './RuleEngine.ts';
import { createEngine, resolveRuleSets } from './ruleSets.ts';

/** What the user did to one chain. Keys that the chain lacks today are kept for when they return. */
export interface ChainChoice {
  readonly chain: string;
  readonly order: readonly string[];
  readonly off: readonly string[];
}

/** The rules that a variant, a game or a board carries, as plain data. */
export interface Rules<HouseRule> {
  readonly ruleSets: readonly string[];
  readonly chains: readonly ChainChoice[];
  readonly houseRules: readonly HouseRule[];
}

/** What one game lends to `Rules`. */
export interface Rulebook<HouseRule> {
  readonly ruleSets: readonly RuleSet[];
  /** On unless a chosen set excludes them. */
  readonly usual: readonly RuleSet[];
  /** Turns house rules into one more rule set. */
  readonly house?: (rules: readonly HouseRule[]) => RuleSet | null;
}

/** `extra` are rule sets of your own, loaded after the listed ones. */
export function engineFor<HouseRule>(
  { ruleSets, usual, house }: Rulebook<HouseRule>,
  rules: Rules<HouseRule>,
  extra: readonly RuleSet[] = [],
): RuleEngine {
  const available = [...ruleSets, ...extra];
  const chosen = [...rules.ruleSets, ...extra.map(({ id }) => id)];
  const sets = resolveRuleSets(available, chosen);
  const defaults = usual.filter((set) => !sets.some((other) => excludeEachOther(set, other)));
  const engine = createEngine(available, [...defaults.map(({ id }) => id), ...chosen]);
  const own = house?.(rules.houseRules);
  if (own) engine.load(own);
  for (const { chain: name, order, off } of rules.chains) {
    const chain = engine.find(name);
    if (!(chain instanceof LogicBooleanMixin)) continue;
    chain.reorder(order);
    for (const { key } of chain.members) if (off.includes(key)) chain.setEnabled(key, false);
  }
  return engine;
}

export function withChainChoice<HouseRule>(
  rules: Rules<HouseRule>,
  chain: string,
  change: (choice: ChainChoice) => Partial<ChainChoice>,
): Rules<HouseRule> {
  const before = rules.chains.find((choice) => choice.chain === chain) ?? { chain, order: [], off: [] };
  const others = rules.chains.filter((choice) => choice !== before);
  const after = { ...before, ...change(before) };
  return { ...rules, chains: after.order.length + after.off.length > 0 ? [...others, after] : others };
}

export function withRuleSets<HouseRule>(rules: Rules<HouseRule>, added: readonly string[]): Rules<HouseRule> {
  const ruleSets = [...new Set([...rules.ruleSets, ...added])];
  return ruleSets.length === rules.ruleSets.length ? rules : { ...rules, ruleSets };
}

/** Switches one set. The sets that need it go off with it, and whatever else they brought stays. */
export function withRuleSet<HouseRule>(
  { ruleSets: all, usual }: Rulebook<HouseRule>,
  rules: Rules<HouseRule>,
  id: string,
  on: boolean,
): Rules<HouseRule> {
  if (on) return withRuleSets(rules, [id]);
  const without = (each: string): string[] => {
    const needs = all.find((set) => set.id === each)?.needs ?? [];
    if (each !== id && !needs.includes(id)) return [each];
    return each === id ? [] : needs.filter((need) => need !== id && !usual.some((set) => set.id === need));
  };
  return { ...rules, ruleSets: [...new Set(rules.ruleSets.flatMap(without))] };
}
