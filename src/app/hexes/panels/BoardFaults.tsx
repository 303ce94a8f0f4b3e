import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { type BoardFault, findBoardFaults } from '../../../checks/hexes/checkBoard.ts';
import { hexKey } from '../../../core/hexes/grid.ts';
import type { Scenario } from '../../../core/hexes/scenario.ts';
import { counted } from '../../../core/words.ts';
import { Callout } from '../../ui/Callout.tsx';
import { centreOf } from '../art/geometry.ts';
import { usePointer } from '../state/pointer.ts';

const TONES = { error: 'no', warning: 'caution', note: 'info' } as const;
const MOST_LISTED = 50;

function Fault({ severity, message, hexes: [hex] }: BoardFault): ReactNode {
  return (
    <li className="small">
      <Callout tone={TONES[severity]}>
        <span className="visually-hidden">{severity}: </span>
        {message}{' '}
        {hex && (
          <button
            type="button"
            className="link-button"
            onClick={() => usePointer.setState({ spot: hexKey(hex), reveal: centreOf(hex) })}
          >
            Show
          </button>
        )}
      </Callout>
    </li>
  );
}

/** The board's problems, folded so that the brushes hold still while problems come and go. */
export function BoardFaults({ scenario }: { readonly scenario: Scenario }): ReactNode {
  const settled = useDeferredValue(scenario);
  const faults = useMemo(() => findBoardFaults(settled), [settled]);
  const [worst] = faults;
  return (
    <details className="hex-faults">
      <summary>
        <span className={`tag ${worst ? TONES[worst.severity] : 'yes'}`} role="status">
          {worst ? counted(faults.length, 'problem') : 'No problems'}
        </span>
      </summary>
      <ul className="plain-list stack tight" aria-label="Problems">
        {faults.slice(0, MOST_LISTED).map((fault) => (
          <Fault key={fault.message} {...fault} />
        ))}
        {faults.length > MOST_LISTED && (
          <li className="soft small">And {faults.length - MOST_LISTED} more.</li>
        )}
        {!worst && (
          <li className="soft small">
            Ports face land, tokens are in place with no 6 or 8 beside another, and everyone has room to
            start.
          </li>
        )}
      </ul>
    </details>
  );
}
