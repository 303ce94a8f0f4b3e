import { ChevronDown, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Rules, type ChainChoice, withChainChoice } from '../../core/logic/rules.ts';
import type { ChainRow } from '../ui/ChainTree.tsx';
import { Switch } from '../ui/Switch.tsx';
import './rules.css';

const UP = <ChevronUp size={15} aria-hidden />;
const DOWN = <ChevronDown size={15} aria-hidden />;

/** Changes the rules of a board or a variant, whatever its house rules are. */
export type EditRules = (change: <Rule>(rules: Rules<Rule>) => Rules<Rule>) => void;

interface Props {
  readonly row: ChainRow;
  /** In how many places it decides against the default. */
  readonly reach?: { readonly allows: boolean; readonly count: number };
  readonly editRules: EditRules;
}

/** A member's switch, and its place in the order. */
export function MemberControls({ row, reach, editRules }: Props): ReactNode {
  const { node, chain, index, siblings } = row;
  const change = (how: (choice: ChainChoice) => Partial<ChainChoice>): void =>
    editRules((rules) => withChainChoice(rules, chain, how));
  const toggle = (on: boolean): void =>
    change(({ off }) => ({ off: on ? off.filter((key) => key !== node.key) : [...off, node.key] }));
  const mover = (to: number, when: string, icon: ReactNode): ReactNode => {
    // Not `disabled`: a member moved to the end by keyboard must keep the focus.
    const stuck = to < 0 || to >= siblings.length;
    const order = siblings
      .map(({ key }) => key)
      .toSpliced(index, 1)
      .toSpliced(to, 0, node.key);
    return (
      <button
        type="button"
        data-repeats
        title={`Ask ${when}`}
        aria-label={`Ask ${when}: ${node.title}`}
        aria-disabled={stuck}
        onClick={() => stuck || change(() => ({ order }))}
      >
        {icon}
      </button>
    );
  };
  const verb = reach?.allows ? 'allow' : 'refuse';
  return (
    <div className="rule-member">
      {mover(index - 1, 'earlier', UP)}
      {mover(index + 1, 'later', DOWN)}
      <Switch label={node.title} checked={node.outcome !== 'off'} onChange={toggle} />
      {reach && (
        <span className="rule-reach">
          {node.outcome === 'off' ? `would ${verb}` : `${verb}s`} {reach.count}
        </span>
      )}
    </div>
  );
}
