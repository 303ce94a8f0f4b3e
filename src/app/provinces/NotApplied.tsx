import type { ReactNode } from 'react';
import { Callout } from '../ui/Callout.tsx';
import { useScene } from './selectors.ts';

/** The variant's rules that are not modelled. Wherever answers are given, this must be in sight. */
export function NotApplied({ open = false }: { readonly open?: boolean }): ReactNode {
  const { notModelled } = useScene().entry.document;
  if (notModelled.length === 0) return null;
  return (
    <Callout tone="caution">
      <details open={open}>
        <summary>
          <b>Not applied here</b>, so answers may differ where{' '}
          {notModelled.length > 1 ? `these ${notModelled.length} rules matter` : 'this rule matters'}
        </summary>
        <ul className="small export-losses" aria-label="Rules that are not modelled">
          {notModelled.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      </details>
    </Callout>
  );
}
