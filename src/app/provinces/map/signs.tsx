import type { ReactNode } from 'react';

interface TransitProps {
  readonly legal: boolean;
  /** Large enough to show round a unit that stands there. */
  readonly ringed?: boolean;
  /** Takes the place of the tick. */
  readonly text?: string;
}

/** A tick or a cross in a ring, for use inside a `transit` group. One unit size is 1. */
export function TransitSign({ legal, ringed = false, text = '' }: TransitProps): ReactNode {
  return (
    <>
      <circle r={ringed ? 0.7 : 0.34} />
      {text === '' ? (
        <path d={legal ? 'M-.15.01l.11.11.19-.24' : 'M-.13-.13l.26.26m0-.26-.26.26'} />
      ) : (
        <text transform="scale(0.03)">{text}</text>
      )}
    </>
  );
}

export function SupportSign({ legal }: { readonly legal: boolean }): ReactNode {
  return (
    <g className="support-mark" data-refused={!legal || undefined}>
      <circle r={0.26} />
      <text transform="scale(0.028)">S</text>
      {!legal && <path d="M-.18.18.18-.18" />}
    </g>
  );
}

export function BuildSign(): ReactNode {
  return (
    <>
      <circle r={0.42} />
      <path d="M-.22 0H.22M0-.22V.22" />
    </>
  );
}

export function ReachSign({ turns }: { readonly turns: number }): ReactNode {
  return (
    <>
      <circle r={0.33} />
      <text transform="scale(0.03)">{turns}</text>
    </>
  );
}
