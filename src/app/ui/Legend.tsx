import { useState, type ReactNode } from 'react';
import { Dialog } from './Dialog.tsx';
import { openDialog } from './dialogs.tsx';
import { reportError } from './notices.ts';
import './Legend.css';

export interface LegendEntry {
  readonly label: string;
  /** SVG, drawn in a box from (-14, -9) to (14, 9). */
  readonly sample: ReactNode;
}

interface Props {
  readonly entries: readonly LegendEntry[];
  /** Loads the rest of the board's marks, which are listed when they are asked for. */
  readonly more: () => Promise<readonly LegendEntry[]>;
}

function Entries({ entries }: Pick<Props, 'entries'>): ReactNode {
  return [...new Map(entries.map((entry) => [entry.label, entry])).values()].map(({ label, sample }) => (
    <li key={label}>
      <svg viewBox="-14 -9 28 18" width={28} height={18} aria-hidden>
        {sample}
      </svg>
      {label}
    </li>
  ));
}

function showAll(entries: readonly LegendEntry[]): void {
  openDialog((props) => (
    <Dialog title="Every mark on the board" {...props}>
      <ul className="plain-list legend-all" tabIndex={0}>
        <Entries entries={entries} />
      </ul>
    </Dialog>
  ));
}

/** The key to the marks that matter just now. It starts folded where it would hide much. */
export function Legend({ entries, more }: Props): ReactNode {
  const [startsOpen] = useState(() => matchMedia('(min-width: 761px) and (min-height: 560px)').matches);
  return (
    <details className="legend" open={startsOpen}>
      <summary>Legend</summary>
      <ul className="plain-list">
        <Entries entries={entries} />
      </ul>
      <button
        type="button"
        className="link-button"
        aria-haspopup="dialog"
        onClick={() => void more().then((rest) => showAll([...entries, ...rest]), reportError)}
      >
        Every mark
      </button>
    </details>
  );
}
