import { type ReactNode, useState } from 'react';
import './Legend.css';

export interface LegendEntry {
  readonly label: string;
  /** SVG, drawn in a box from (-14, -9) to (14, 9). */
  readonly sample: ReactNode;
}

interface Props {
  readonly entries: readonly LegendEntry[];
  /** The board has no corner to spare, so on a large screen the legend runs below it. */
  readonly strip?: boolean;
}

/** The key to a board's marks. It starts folded where it would hide much. */
export function Legend({ entries, strip = false }: Props): ReactNode {
  const [startsOpen] = useState(() => matchMedia('(min-width: 761px) and (min-height: 560px)').matches);
  return (
    <details className={strip ? 'legend strip' : 'legend'} open={startsOpen}>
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
