import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { type NamedRule, isInForce, switchesOf } from '../../core/logic/houseRules.ts';
import type { RuleEngine } from '../../core/logic/RuleEngine.ts';
import { Button } from '../ui/Button.tsx';
import { Switch } from '../ui/Switch.tsx';

interface Props<Rule> {
  readonly label: string;
  readonly rules: readonly Rule[];
  readonly engine: RuleEngine;
  readonly chainsOf: (rule: Rule) => readonly string[];
  readonly describe: (rule: Rule) => ReactNode;
  /** Null deletes it. */
  readonly onChange: (name: string, rule: Rule | null) => void;
  readonly onEdit: (rule: Rule) => void;
  readonly onPoint?: (rule: Rule | null) => void;
}

export function HouseRuleList<Rule extends NamedRule>(props: Props<Rule>): ReactNode {
  const { label, rules, engine, chainsOf, describe, onChange, onEdit, onPoint } = props;
  if (rules.length === 0) return null;
  return (
    <ul className="plain-list stack" aria-label={label}>
      {rules.map((rule) => {
        const { name } = rule;
        const chains = chainsOf(rule);
        const on = isInForce(rule, chains, engine);
        const [enter, leave] = [() => onPoint?.(rule), () => onPoint?.(null)];
        return (
          <li
            key={name}
            className="card"
            onPointerEnter={enter}
            onFocus={enter}
            onPointerLeave={leave}
            onBlur={leave}
          >
            <div className="row">
              <div className="grow">
                <Switch checked={on} onChange={(enabled) => onChange(name, { ...rule, enabled })}>
                  <strong>{name}</strong>
                </Switch>
              </div>
              {on && switchesOf(rule, chains, engine).includes(false) && (
                <span className="tag caution">off in some chains</span>
              )}
              <Button icon={Pencil} label={`Change ${name}`} tone="quiet" onClick={() => onEdit(rule)} />
              <Button
                icon={Trash2}
                label={`Delete ${name}`}
                tone="quiet"
                onClick={() => onChange(name, null)}
              />
            </div>
            {describe(rule)}
          </li>
        );
      })}
    </ul>
  );
}
