import type { RuleEngine } from './RuleEngine.ts';
import { type Rules, type ChainChoice, withChainChoice } from './rules.ts';

/** What house rules have in common on both boards. */
export interface NamedRule {
  /** No two rules of a board or a variant share one. */
  readonly name: string;
  readonly enabled: boolean;
}

/** Its key in every chain that it joins. */
export function logicNameOf(houseRule: string): string {
  return `House:${houseRule}`;
}

/** For each of a rule's chains, whether it is switched on there. */
export function switchesOf({ name }: NamedRule, chains: readonly string[], engine: RuleEngine): boolean[] {
  return chains.map((chain) =>
    engine.chain(chain).members.some(({ key, enabled }) => enabled && key === logicNameOf(name)),
  );
}

/** A rule can also be switched off in each of its chains. */
export function isInForce(rule: NamedRule, chains: readonly string[], engine: RuleEngine): boolean {
  return rule.enabled && (chains.length === 0 || switchesOf(rule, chains, engine).includes(true));
}

/** Adds, replaces or, given null, removes a house rule. */
export function withHouseRule<Rule extends NamedRule>(
  rules: Rules<Rule>,
  name: string,
  rule: Rule | null,
): Rules<Rule> {
  const index = rules.houseRules.findIndex((other) => other.name === name);
  const houseRules = rules.houseRules.toSpliced(index < 0 ? Infinity : index, 1, ...(rule ? [rule] : []));
  // The rule's own switch has the last word over one that was thrown in a chain.
  const switchOn = ({ off }: ChainChoice): Partial<ChainChoice> => ({
    off: off.filter((key) => key !== logicNameOf(name)),
  });
  return rules.chains.reduce<Rules<Rule>>((next, { chain }) => withChainChoice(next, chain, switchOn), {
    ...rules,
    houseRules,
  });
}
