import { Ban, Check, Info, TriangleAlert } from 'lucide-react';
import { type ReactNode, useRef, useEffect } from 'react';
import './controls.css';

export type Tone = 'yes' | 'no' | 'caution' | 'info';

const ICONS = { yes: Check, no: Ban, caution: TriangleAlert, info: Info };

interface Props {
  readonly tone: Tone;
  readonly role?: 'alert' | 'status';
  /** It answers a click elsewhere, so the panel scrolls to it whenever this changes. */
  readonly reveal?: unknown;
  readonly children: ReactNode;
}

/** A short message. Give a refusal the role `alert`. */
export function Callout(props: Props): ReactNode {
  const Icon = ICONS[props.tone];
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (props.reveal) box.current?.scrollIntoView({ block: 'nearest' });
  }, [props.reveal]);
  return (
    <div ref={box} className={`callout ${props.tone}`} role={props.role}>
      <Icon size={16} aria-hidden />
      <div className="grow">{props.children}</div>
    </div>
  );
}
