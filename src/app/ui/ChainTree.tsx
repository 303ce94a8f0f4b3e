import { Check, CircleDashed, CircleOff, type LucideIcon, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { create } from 'zustand';
import type { Explanation, Outcome } from '../../core/logic/explanation.ts';
import './ChainTree.css';

/** A member, with the name of the chain that holds it. */
export interface ChainRow {
  readonly node: Explanation;
  readonly chain: string;
  readonly index: number;
  readonly siblings: readonly Explanation[];
}

interface Props {
  readonly explanation: Explanation;
  /** Unfolds every nested chain, not only those that said no. */
  readonly unfolded?: boolean;
  /** Folds the members that did not decide into a line, until it is clicked. */
  readonly brief?: boolean;
  readonly controls?: (row: ChainRow) => ReactNode;
  readonly onPoint?: (row: ChainRow | null) => void;
}

const OUTCOMES = { passed: 'passed', decided: 'decided', skipped: 'never asked', off: 'switched off' };

const useClassNames = create(() => false);

/** How a chain came to its answer: what passed, what decided, what was never asked. */
export function ChainTree(props: Props): ReactNode {
  const { explanation } = props;
  const named = useClassNames();
  return (
    <div className="chain">
      <p className="chain-detail">
        {named ? (
          <>
            <code>{explanation.name}</code> {describeDefault(explanation, '· ')}
          </>
        ) : (
          explanation.default !== null &&
          `The answer is ${explanation.default ? 'yes, unless a rule says no' : 'no, unless a rule says yes'}.`
        )}{' '}
        <button type="button" className="link-button" onClick={() => useClassNames.setState(!named, true)}>
          {named ? 'Hide' : 'Show'} class names
        </button>
      </p>
      <Members {...props} plain={!named} asked={explanation.value !== null} />
    </div>
  );
}

function describeDefault(node: Explanation, lead: string): string {
  if (node.default === null) return '';
  return lead + (node.default ? 'yes, unless one says no' : 'no, unless one says yes');
}

function iconFor({ outcome, value }: Explanation): LucideIcon {
  if (value === null) return outcome === 'off' ? CircleOff : CircleDashed;
  return value ? Check : X;
}

function Members(props: Props & { readonly asked: boolean; readonly plain: boolean }): ReactNode {
  const { explanation: chain, unfolded, controls, onPoint, asked } = props;
  const [folded, setFolded] = useState(props.brief === true);
  const withOutcome = (outcome: Outcome): Explanation[] =>
    chain.members.filter((member) => member.outcome === outcome);
  return (
    <ul className="plain-list">
      {chain.members.map((node, index, siblings) => {
        const alike = folded && node.outcome !== 'decided' ? withOutcome(node.outcome) : [];
        const Icon = iconFor(node);
        if (alike.length > 2) {
          return (
            node === alike[0] && (
              <li
                key={node.outcome}
                className="chain-row"
                data-outcome={node.outcome}
                data-value={node.value ?? undefined}
              >
                <Icon size={15} aria-hidden />
                <button type="button" className="link-button chain-title" onClick={() => setFolded(false)}>
                  {alike.length} rules {node.value === false ? 'gave no exception' : OUTCOMES[node.outcome]}
                </button>
              </li>
            )
          );
        }
        const row = { node, chain: chain.name, index, siblings };
        const open = node.members.length > 0 && (unfolded === true || node.value === false);
        return (
          <li key={`${node.key} ${chain.default === null ? index : ''}`}>
            <div
              className="chain-row"
              data-outcome={asked || node.outcome === 'off' ? node.outcome : undefined}
              data-value={node.value ?? undefined}
              onPointerEnter={() => onPoint?.(row)}
              onPointerLeave={() => onPoint?.(null)}
              onFocus={() => onPoint?.(row)}
              onBlur={() => onPoint?.(null)}
            >
              <Icon
                size={15}
                role="img"
                aria-label={node.value === null ? 'no answer' : node.value ? 'yes' : 'no'}
              />
              <div className="grow">
                <div className="chain-title">
                  {props.brief && node.value === false ? `Fails “${node.title}”` : node.title}
                </div>
                {!open && node.reason && <div className="small">{node.reason}</div>}
                <div className="chain-detail">
                  {!props.plain && (
                    <>
                      <code>{node.name}</code> {node.ruleSet && `· ${node.ruleSet}`}{' '}
                      {(asked || node.outcome === 'off') && `· ${OUTCOMES[node.outcome]}`}{' '}
                    </>
                  )}
                  {open && describeDefault(node, props.plain ? '' : '· ')}
                </div>
              </div>
              {controls?.(row)}
            </div>
            {open && <Members {...props} explanation={node} />}
          </li>
        );
      })}
    </ul>
  );
}
