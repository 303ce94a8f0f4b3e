import type { Explanation } from '../logic/explanation.ts';
import type { RuleEngine, RuleSet } from '../logic/RuleEngine.ts';
import { houseRulesIn } from './house/houseSet.ts';
import { sentenceOfRule } from './house/sentences.ts';
import { RULEBOOK_CHOICES } from './rules/choices.ts';
import { ALL_CHAINS } from './rules/question.ts';
import { READY_SETS } from './rules/readySets.ts';
import type { Situation } from './Situation.ts';

export interface SpecialRule {
  readonly name: string;
  readonly text: string;
}

/** The members that are switched off, each once. */
function switchedOff(engine: RuleEngine): string[] {
  const offIn = ({ outcome, title, members }: Explanation): string[] =>
    outcome === 'off' ? [title] : members.flatMap(offIn);
  return [...new Set(ALL_CHAINS.flatMap((chain) => offIn(engine.outline(chain))))];
}

/** All that an engine's rules do beyond the usual ones, in words. */
export function specialRulesIn({ engine, map }: Pick<Situation, 'engine' | 'map'>): SpecialRule[] {
  const isOn = (set: RuleSet): boolean => engine.ruleSets.includes(set);
  return [
    ...houseRulesIn(engine).map((rule) => ({ name: rule.name, text: sentenceOfRule(rule, map) })),
    ...READY_SETS.filter(isOn).map(({ title, description = '' }) => ({ name: title, text: description })),
    ...RULEBOOK_CHOICES.filter(isOn).map(({ topic, title }) => ({ name: topic, text: `${title}.` })),
    ...switchedOff(engine).map((title) => ({ name: 'Switched off', text: `${title}.` })),
  ];
}
