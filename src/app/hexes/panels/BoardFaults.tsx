import { type ReactNode, useDeferredValue } from 'react';
import type { BoardFault } from '../../../checks/hexes/checkBoard.ts';
import type { Scenario } from '../../../core/hexes/scenario.ts';
import { Callout } from '../../ui/Callout.tsx';
import { centreOf } from '../art/geometry.ts';
import { faultsOf } from '../state/insight.ts';
import { usePointer } from '../state/pointer.ts';
import type { Table } from '../state/table.ts';

const TONES = { error: 'no', warning: 'caution', note: 'info' } as const;
const MOST_LISTED = 50;

function Fault({ severity, message, hexes: [hex] }: BoardFault): ReactNode {
  return (
    <li>
      <Callout tone={TONES[severity]}>
        <span className="visually-hidden">{severity}: </span>
        {message}{' '}
        {hex && (
          <button
            type="button"
            className="link-button"
            onClick={() => usePointer.setState({ fault: message, reveal: centreOf(hex) })}
          >
            Show
          </button>
        )}
      </Callout>
    </li>
  );
}

/** Follows the brush, a frame later. */
export function FaultCount({ scenario }: { readonly scenario: Scenario }): ReactNode {
  const faults = faultsOf(useDeferredValue(scenario));
  return faults[0] && <span className={`tag ${TONES[faults[0].severity]}`}>{faults.length}</span>;
}

export function BoardFaults({ table }: { readonly table: Table }): ReactNode {
  const faults = faultsOf(table.scenario);
  if (faults.length === 0)
    return (
      <Callout tone="yes" role="status">
        No problems. Ports face land, tokens are in place with no 6 or 8 beside another, and everyone has room
        to start.
      </Callout>
    );
  return (
    <ul className="plain-list stack tight" aria-label="Problems">
      {faults.slice(0, MOST_LISTED).map((fault) => (
        <Fault key={fault.message} {...fault} />
      ))}
      {faults.length > MOST_LISTED && <li className="soft small">And {faults.length - MOST_LISTED} more.</li>}
    </ul>
  );
}
