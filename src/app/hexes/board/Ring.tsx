import type { ReactNode } from 'react';
import { INK } from '../art/palette.ts';

export function Ring({ d }: { readonly d: string }): ReactNode {
  return (
    <g fill="none" strokeLinejoin="round" pointerEvents="none">
      <path d={d} stroke={INK} strokeWidth={6} />
      <path d={d} stroke="#fff" strokeWidth={3} />
    </g>
  );
}
