import { ChevronDown, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { withChainChoice, type ChainChoice } from '../../../core/logic/rules.ts';
import type { ChainRow } from '../../ui/ChainTree.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { edit } from '../state/boards.ts';
import type { RuleSpots } from '../state/insight.ts';

const UP = <ChevronUp size={15} aria-hidden />;
const DOWN = <ChevronDown size={15} aria-hidden />;

/** A member's switch, its place in the order, and how many spots it decides against the default. */
export function MemberControls({ row, reach }: { row: ChainRow; reach?: RuleSpots }): ReactNode {
  const { node, chain, index, siblings } = row;
  const change = (how: (choice: ChainChoice) => Partial<ChainChoice>): void =>
    edit(({ rules }) => ({ rules: withChainChoice(rules, chain, how) }));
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
  return (
    <div className="hex-member">
      {mover(index - 1, 'earlier', UP)}
      {mover(index + 1, 'later', DOWN)}
      <Switch label={node.title} checked={node.outcome !== 'off'} onChange={toggle} />
      {reach && (
        <span className="hex-reach">
          {reach.allows ? 'allows' : 'refuses'} {reach.spots.length}
        </span>
      )}
    </div>
  );
}
