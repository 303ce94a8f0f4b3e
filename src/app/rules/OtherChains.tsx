import { type ReactNode, useState } from 'react';
import type { RuleEngine } from '../../core/logic/RuleEngine.ts';
import { ChainTree } from '../ui/ChainTree.tsx';
import { type EditRules, MemberControls } from './MemberControls.tsx';

interface Props {
  readonly engine: RuleEngine;
  readonly chains: readonly string[];
  /** Whether any switch or order of any chain has been changed. */
  readonly changed: boolean;
  readonly editRules: EditRules;
}

/** The chains that are consulted along the way, folded; and the way back from every switch. */
export function OtherChains({ engine, chains, changed, editRules }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const outlines = (open ? chains : []).flatMap((name) => (engine.find(name) ? engine.outline(name) : []));
  return (
    <>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary className="small">Chains that these rules consult</summary>
        {outlines
          .filter(({ members }) => members.length > 0)
          .map((outline) => (
            <section key={outline.name} className="rule-supporting">
              <h3>{outline.title}</h3>
              <ChainTree
                explanation={outline}
                controls={(row) => <MemberControls row={row} editRules={editRules} />}
              />
            </section>
          ))}
      </details>
      {changed && (
        <button
          type="button"
          className="link-button small"
          onClick={() => editRules((rules) => ({ ...rules, chains: [] }))}
        >
          Restore every switch and order
        </button>
      )}
    </>
  );
}
