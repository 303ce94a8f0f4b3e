import { type ReactNode, useState } from 'react';
import './Legend.css';

export interface LegendEntry {
  readonly label: string;
  /** SVG, drawn in a box from (-14, -9) to (14, 9). */
  readonly sample: ReactNode;
}

/** The key to a board's marks. It starts folded on small screens. */
export function Legend({ entries }: { readonly entries: readonly LegendEntry[] }): ReactNode {
  const [startsOpen] = useState(() => matchMedia('(min-width: 761px) and (min-height: 560px)').matches);
  return (
    <details className="legend" open={startsOpen}>
      <summary>Legend</summary>
      <ul className="plain-list">
        {entries.map(({ label, sample }) => (
          <li key={label}>
            <svg viewBox="-14 -9 28 18" width={28} height={18} aria-hidden>
              {sample}
            </svg>
            {label}
          </li>
        ))}
      </ul>
    </details>
  );
}
