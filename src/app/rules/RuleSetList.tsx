import { type ReactNode, useState } from 'react';
import { LogicError } from '../../core/logic/logic.ts';
import type { RuleSet, RuleEngine } from '../../core/logic/RuleEngine.ts';
import { type Rulebook, type Rules, withRuleSet, engineFor } from '../../core/logic/rules.ts';
import { Callout } from '../ui/Callout.tsx';
import { Switch } from '../ui/Switch.tsx';

interface Props<Rule> {
  readonly rulebook: Rulebook<Rule>;
  /** The sets to list. */
  readonly sets: readonly RuleSet[];
  readonly rules: Rules<Rule>;
  readonly engine: RuleEngine;
  readonly onChange: (rules: Rules<Rule>) => void;
  /** Whether a set is on for a reason of its own, and so cannot be switched. Undefined for one that can. */
  readonly fixed: (set: RuleSet) => boolean | undefined;
  /** After its description. */
  readonly aside: (set: RuleSet) => string;
  /** Below it. */
  readonly note?: (set: RuleSet, on: boolean) => ReactNode;
}

export function RuleSetList<Rule>({
  rulebook,
  sets,
  rules,
  engine,
  onChange,
  fixed,
  aside,
  note,
}: Props<Rule>): ReactNode {
  const [refusal, setRefusal] = useState<{ id: string; text: string } | null>(null);
  const toggle = (id: string, on: boolean): void => {
    const next = withRuleSet(rulebook, rules, id, on);
    try {
      engineFor(rulebook, next);
      setRefusal(null);
      onChange(next);
    } catch (error) {
      if (!(error instanceof LogicError)) throw error;
      setRefusal({ id, text: `${error.message} Switch that off first.` });
    }
  };
  return (
    <ul className="plain-list stack">
      {sets.map((set) => {
        const on = fixed(set) ?? engine.ruleSets.includes(set);
        return (
          <li key={set.id} className="rule-set">
            <Switch
              checked={on}
              disabled={fixed(set) !== undefined}
              onChange={(next) => toggle(set.id, next)}
            >
              <strong>{set.title}</strong>
            </Switch>
            <p className="small">
              {set.description} <span className="soft">{aside(set)}</span>
            </p>
            {refusal?.id === set.id && (
              <Callout tone="no" role="alert">
                {refusal.text}
              </Callout>
            )}
            {note?.(set, on)}
          </li>
        );
      })}
    </ul>
  );
}
