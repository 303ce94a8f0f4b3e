import { type ReactNode, useState, type SyntheticEvent } from 'react';
import type { NamedRule } from '../../core/logic/houseRules.ts';
import { sameData } from '../../formats/saved/item.ts';
import { Button } from '../ui/Button.tsx';
import { Callout } from '../ui/Callout.tsx';

interface Props<Rule> {
  readonly rule: Rule;
  /** The rule as it was when the form opened. */
  readonly start: Rule;
  readonly others: readonly Rule[];
  /** What is missing, apart from a name of its own. */
  readonly fault: string | null;
  /** The rule as a sentence, and what it would do. */
  readonly preview: ReactNode;
  readonly setRule: (rule: Rule) => void;
  readonly onSave: (rule: Rule) => void;
  readonly onCancel: () => void;
  readonly children: ReactNode;
}

export function RuleForm<Rule extends NamedRule>(props: Props<Rule>): ReactNode {
  const { rule, start, others, preview, setRule, onSave, onCancel, children } = props;
  const [tries, setTries] = useState(0);
  const name = rule.name.trim();
  const taken = others.some((other) => other.name === name);
  const fault =
    name === '' ? 'Give the rule a name.' : taken ? `There is already a rule named “${name}”.` : props.fault;
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (fault) setTries(tries + 1);
    else onSave({ ...rule, name });
  };
  return (
    <form className="stack" aria-label="House rule" onSubmit={submit}>
      <label className="stack tight">
        Name
        <input
          type="text"
          autoFocus={sameData(rule, start)}
          value={rule.name}
          maxLength={60}
          onChange={({ target }) => setRule({ ...rule, name: target.value })}
        />
      </label>
      {children}
      <div className="stack tight rule-form-foot">
        {preview && (
          <Callout tone="info" role="status">
            {preview}
          </Callout>
        )}
        {tries > 0 && fault && (
          <Callout tone="no" role="alert" reveal={tries}>
            {fault}
          </Callout>
        )}
        <div className="row">
          <Button type="submit" tone="primary">
            Save the rule
          </Button>
          <Button onClick={onCancel}>Cancel</Button>
        </div>
      </div>
    </form>
  );
}
