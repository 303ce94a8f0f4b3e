import { LogicError } from './logic.ts';
import { RuleEngine, type RuleSet } from './RuleEngine.ts';

/** The chosen rule sets with all that they need and the bridges between them, each after its needs. */
export function resolveRuleSets(available: readonly RuleSet[], chosen: readonly string[]): RuleSet[] {
  const resolved = new Set<RuleSet>();
  const add = (id: string, neededBy: readonly string[]): void => {
    const ruleSet = available.find((candidate) => candidate.id.toLowerCase() === id.toLowerCase());
    if (!ruleSet) {
      const known = available.filter(({ joins }) => !joins).map((candidate) => candidate.id);
      const asker = neededBy.length > 0 ? `, which ${neededBy.at(-1)} needs` : '';
      throw new LogicError(`There is no rule set "${id}"${asker}. The rule sets are: ${known.join(', ')}.`);
    }
    if (neededBy.includes(ruleSet.id)) {
      throw new LogicError(`Rule sets need each other in a circle: ${[...neededBy, id].join(' > ')}.`);
    }
    for (const need of ruleSet.needs ?? []) add(need, [...neededBy, ruleSet.id]);
    resolved.add(ruleSet);
  };
  for (const id of chosen) add(id, []);
  for (const bridge of available) {
    if (bridge.joins?.every((id) => [...resolved].some((on) => on.id === id))) add(bridge.id, []);
  }
  return [...resolved];
}

export function createEngine(available: readonly RuleSet[], chosen: readonly string[]): RuleEngine {
  const engine = new RuleEngine();
  for (const ruleSet of resolveRuleSets(available, chosen)) engine.load(ruleSet);
  return engine;
}
