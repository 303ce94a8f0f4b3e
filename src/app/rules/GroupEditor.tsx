import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Group, type Compound, isGroup, type Amount, COMPARISONS } from '../../core/logic/conditions.ts';
import { Button } from '../ui/Button.tsx';
import { Select, WholeNumber } from './fields.tsx';

const GROUP_WORDS = { all: 'All of these hold', any: 'Any of these holds', not: 'None of these holds (not)' };
const DEEPEST = 4;

export interface EditorProps<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface Props<Test> extends EditorProps<Group<Test>> {
  readonly editTest: (props: EditorProps<Test>) => ReactNode;
  /** What a new condition starts as, and what a new group starts with. */
  readonly fresh: readonly [Test, Test];
  /** The outermost group may be left without conditions. */
  readonly mayBeEmpty?: boolean;
  readonly depth?: number;
}

export function asGroup<Test extends object>(condition: Compound<Test>): Group<Test> {
  return isGroup(condition) ? condition : { kind: 'all', of: [condition] };
}

export function GroupEditor<Test extends object>(props: Props<Test>): ReactNode {
  const { value: group, onChange, editTest, fresh, mayBeEmpty = false, depth = 1 } = props;
  const setParts = (of: readonly Compound<Test>[]): void =>
    onChange({ kind: of.length > 0 ? group.kind : 'all', of });
  return (
    <div className="rule-group stack grow" role="group" aria-label={GROUP_WORDS[group.kind]}>
      {group.of.length === 0 ? (
        <p className="soft">Always.</p>
      ) : (
        <Select
          label="How the conditions combine"
          values={['all', 'any', 'not']}
          value={group.kind}
          name={(kind) => GROUP_WORDS[kind]}
          onChange={(kind) => onChange({ ...group, kind })}
        />
      )}
      {group.of.map((part, index) => {
        const replace = (next: Compound<Test>): void => setParts(group.of.with(index, next));
        return (
          <div key={index} className="rule-condition">
            {isGroup(part) ? (
              <GroupEditor
                value={part}
                onChange={replace}
                editTest={editTest}
                fresh={fresh}
                depth={depth + 1}
              />
            ) : (
              editTest({ value: part, onChange: replace })
            )}
            {(mayBeEmpty || group.of.length > 1) && (
              <Button
                icon={X}
                label="Remove this condition"
                tone="quiet"
                onClick={() => setParts(group.of.toSpliced(index, 1))}
              />
            )}
          </div>
        );
      })}
      <div className="row">
        <Button onClick={() => setParts([...group.of, fresh[0]])}>Add a condition</Button>
        {depth < DEEPEST && (
          <Button onClick={() => setParts([...group.of, { kind: 'not', of: [fresh[1]] }])}>
            Add a group
          </Button>
        )}
      </div>
    </div>
  );
}

export function AmountEditor<Test extends Amount>({ value: test, onChange }: EditorProps<Test>): ReactNode {
  return (
    <div className="rule-amount">
      <Select
        label="Comparison"
        values={COMPARISONS}
        value={test.compare}
        onChange={(compare) => onChange({ ...test, compare })}
      />
      <WholeNumber
        label="Amount"
        value={test.value}
        least={0}
        most={999}
        onChange={(value) => onChange({ ...test, value })}
      />
    </div>
  );
}
