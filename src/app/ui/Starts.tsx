import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import './Starts.css';

interface Start {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly run: () => void;
}

/** What a newcomer may have come for. */
export function Starts({
  game,
  starts,
}: {
  readonly game: string;
  readonly starts: readonly Start[];
}): ReactNode {
  return (
    <div className="front-door">
      <p className="small">
        <b>May this piece go there, and if not, why not?</b> For {game}.
      </p>
      <div className="starts" role="group" aria-label="Ways to start">
        {starts.map(({ icon: Icon, label, run }) => (
          <button key={label} type="button" onClick={run}>
            <Icon size={20} aria-hidden />
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
