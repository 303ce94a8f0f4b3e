import type { ReactNode } from 'react';

/** Where a motif stands, and how large. A negative size turns it to face the other way. */
export type Stand = readonly [x: number, y: number, size?: number];

export function Scatter({ at, children }: { at: readonly Stand[]; children: ReactNode }): ReactNode {
  return at.map(([x, y, size = 1]) => (
    <g key={`${x} ${y}`} transform={`translate(${x} ${y}) scale(${size} ${Math.abs(size)})`}>
      {children}
    </g>
  ));
}

// Each motif stands on the origin, lit from the upper left.

export const FIR = (
  <>
    <ellipse cx={2} cy={0.5} rx={8} ry={2.2} fill="#12331f" opacity={0.45} />
    <path d="M-1.2 0v-5h2.4v5z" fill="#4a3220" />
    <path d="M0-25l5.5 8h-2.5l5 7h-3l5 6.5h-20l5-6.5h-3l5-7h-2.5z" fill="#1b4c2d" />
    <path d="M0-25v21.5h-10l5-6.5h-3l5-7h-2.5z" fill="#5fa35d" />
  </>
);

export const SHEEP = (
  <>
    <ellipse cx={1} cy={0.3} rx={8.5} ry={1.8} fill="#3f6b25" opacity={0.35} />
    <path d="M-4-4v4M3.5-4v4" stroke="#3b332c" strokeWidth={1.5} strokeLinecap="round" />
    <path
      d="M-6-4a3 3 0 0 1-.5-5.5a3.2 3.2 0 0 1 4.5-2a3.2 3.2 0 0 1 5 .3a3 3 0 0 1 3.5 4a3 3 0 0 1-3.5 4a3.5 3.5 0 0 1-4.5.2a3.2 3.2 0 0 1-4.5-1z"
      fill="#fffdf4"
      stroke="#7f8a68"
      strokeWidth={0.6}
    />
    <path d="M5-10.5q3.5-1.5 5 3q-.3 2.3-2.5 1.7q-2-1-2.2-3l-2 .2z" fill="#3b332c" />
  </>
);

export const TUFT = (
  <path d="M0 0l-2.5-3.5M0 0v-4.5M0 0l2.5-3.5" stroke="#55893a" strokeWidth={1} strokeLinecap="round" />
);

export const WHEAT = (
  <>
    <path d="M0 0v-17" stroke="#84540f" strokeWidth={1.1} strokeLinecap="round" />
    <path
      d={`${[-6, -10.5, -15].map((y) => `M0 ${y}q-4.5-.5-4.5-5.5q4.5 1 4.5 5.5q4.5-.5 4.5-5.5q-4.5 1-4.5 5.5`).join('')}M0-17q-2.8-3 0-7q2.8 4 0 7`}
      fill="#fff0b0"
      stroke="#84540f"
      strokeWidth={0.8}
      strokeLinejoin="round"
    />
  </>
);

export const MOUND = (
  <>
    <path d="M-26 0q8-3 14-14q8-12 18-3q7 12 20 17z" fill="#e6935f" />
    <path d="M-1-21q4 .5 7 4q7 12 20 17h-22q3-10-5-21z" fill="#9c4525" />
    <path
      d="M-13-11q7 2 14 0M-18-5q10 2 20 0"
      fill="none"
      stroke="#b95a32"
      strokeWidth={1.1}
      strokeLinecap="round"
    />
  </>
);

export const BRICKS = (
  <path
    d="M-13.5 0v-5h9v5zM-4.5 0v-5h9v5zM4.5 0v-5h9v5zM-9-5v-5h9v5zM0-5v-5h9v5zM-4.5-10v-5h9v5z"
    fill="#8e2f1a"
    stroke="#f8d9b8"
    strokeWidth={0.9}
    strokeLinejoin="round"
  />
);

export const PEAK = (
  <>
    <path d="M-24 0l10-16 3 1L0-34l9 15 3-1L24 0z" fill="#b4bdc8" />
    <path d="M0-34l9 15 3-1L24 0H3l3-9-6-7 2-7z" fill="#4b5668" />
    <path d="M0-34l2 11-3 3-2.5-3.5-5 4z" fill="#fff" />
    <path d="M0-34l7.5 12.5-3.5-1-2-.5z" fill="#cdd8e6" />
  </>
);

export const NUGGET = (
  <>
    <path
      d="M-8 0l-1-5 5-6 8 1 5 6-2 4z"
      fill="#f6c531"
      stroke="#33240f"
      strokeWidth={0.8}
      strokeLinejoin="round"
    />
    <path d="M-8.5-5l4.7-5.5 7.5 1-4 4.5z" fill="#fff0a0" />
    <path d="M-.3-5l8.8 1-1.8 3.6h-5z" fill="#cf9414" />
  </>
);

export const GLINT = <path d="M0-5q.6 4.4 5 5q-4.4.6-5 5q-.6-4.4-5-5q4.4-.6 5-5" fill="#fff6c8" />;

export const CACTUS = (
  <>
    <ellipse cx={4} cy={0.5} rx={7} ry={1.5} fill="#b8975a" opacity={0.6} />
    <path
      d="M0-1v-17M0-7q-6 0-6-7M0-10q5.5 0 5.5-6"
      fill="none"
      stroke="#5b8348"
      strokeWidth={3.4}
      strokeLinecap="round"
    />
  </>
);

export const DUNE = (
  <>
    <path d="M-28 0q16-3 27-13q10 10 29 13z" fill="#faefcf" />
    <path d="M-1-13q10 10 29 13h-32q8-5 3-13z" fill="#d6b978" />
  </>
);

export const WAVE = (
  <path
    d="M-9 0q3 2.5 6-1q3 3.5 6 0q3 3.5 6 1"
    fill="none"
    stroke="#9ad3e6"
    strokeWidth={1.2}
    strokeLinecap="round"
    opacity={0.5}
  />
);

export const CLOUD = (
  <path
    d="M-17 0a5 5 0 0 1 1-10a8 8 0 0 1 14-4a7 7 0 0 1 12 4a5 5 0 0 1 6 10z"
    fill="#edf2f5"
    opacity={0.85}
  />
);
