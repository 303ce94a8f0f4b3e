import { Ban, Check, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import './controls.css';

export type Tone = 'yes' | 'no' | 'caution' | 'info';

const ICONS = { yes: Check, no: Ban, caution: TriangleAlert, info: Info };

/** A short message. Give a refusal the role `alert`. */
export function Callout(props: { tone: Tone; role?: 'alert' | 'status'; children: ReactNode }): ReactNode {
  const Icon = ICONS[props.tone];
  return (
    <div className={`callout ${props.tone}`} role={props.role}>
      <Icon size={16} aria-hidden />
      <div className="grow">{props.children}</div>
    </div>
  );
}
