import type { ReactNode } from 'react';
import type { PieceKind } from '../../../core/hexes/pieces.ts';
import { INK, type Livery } from './palette.ts';

interface Carving {
  readonly body: string;
  /** The part in shadow. */
  readonly shade: string;
  /** Where the owner's letter goes. */
  readonly letter?: readonly [x: number, y: number, size: number];
  /** For pieces that nobody owns. */
  readonly paint?: Livery;
  readonly detail?: ReactNode;
}

const BLACK = { fill: '#3b3a42', shade: '#202026', text: '#fff', letter: '' };
const HULL = 'M-18 4h36q-3 10-10 10h-16q-7 0-10-10z';

const CARVINGS: Readonly<Record<PieceKind, Carving>> = {
  settlement: { body: 'M0-17l15 13h-3.5v16h-23v-16h-3.5z', shade: 'M0-17l15 13h-30z', letter: [0, 9, 13] },
  city: {
    body: 'M-19 15v-25h-2.5l11.5-14 11.5 14h-2.5v7h4v-4h5v4h4v-4h7v22z',
    shade: 'M-21.5-10l11.5-14 11.5 14zM-19 12h38v3h-38z',
    letter: [0, 10, 13],
    detail: <path d="M-12-2v-3a2 2 0 0 1 4 0v3z" fill={INK} />,
  },
  road: {
    body: 'M-21-5.5h42l2 5.5-2 5.5h-42l-2-5.5z',
    shade: 'M-22 2.5h44l-1 3h-42z',
    letter: [0, 3.2, 9.5],
  },
  bridge: {
    body: 'M-23 9v-10q23-16 46 0v10h-9q-14-13-28 0z',
    shade: 'M-23 9v-4q23-16 46 0v4h-9q-14-13-28 0z',
    letter: [0, -0.5, 8.5],
  },
  ship: {
    body: `${HULL}M-3 4v-25q16 9 17 22h-15v3zM-6 1v-16q-8 7-9 16z`,
    shade: HULL,
    letter: [3.5, -1.5, 10.5],
  },
  knight: {
    body: 'M-12-14q7 1 12-3q5 4 12 3v13q0 11-12 17q-12-6-12-17z',
    shade: 'M0-17q5 4 12 3v13q0 11-12 17z',
    letter: [0, 4, 14],
  },
  robber: {
    body: 'M-12 20v-4l4-3q-6-12 3-21a9 9 0 1 1 10 0q9 9 3 21l4 3v4z',
    shade: 'M5-8q9 9 3 21l4 3v4h-10q6-14 3-28z',
    paint: BLACK,
    detail: <path d="M-5.5-16.5l4 1M5.5-16.5l-4 1" stroke="#fff" strokeWidth={1.8} strokeLinecap="round" />,
  },
  pirate: {
    body: 'M-24 4l7 3h30l11-5q-2 16-13 16h-23q-9 0-12-14zM-1 7v-4h-13q4-11 0-22h13v-6h2v6h13q4 11 0 22h-13v4z',
    shade: 'M-21 12h42q-4 6-10 6h-23q-6 0-9-6z',
    paint: BLACK,
    detail: (
      <path d="M-4-6l11 6M7-6l-11 6M1.5-9.5v-2.5" stroke="#fff" strokeWidth={2} strokeLinecap="round" />
    ),
  },
};

/** A wooden piece around the origin. `angle` turns a road along its edge, with its letter upright. */
export function PieceArt(props: { kind: PieceKind; livery: Livery; angle?: number }): ReactNode {
  const { body, shade, letter, paint = props.livery, detail } = CARVINGS[props.kind];
  return (
    <>
      <g transform={props.angle ? `rotate(${props.angle})` : undefined} strokeLinejoin="round">
        <path d={body} fill={paint.fill} stroke="#fff" strokeOpacity={0.85} strokeWidth={4.6} />
        <path d={shade} fill={paint.shade} />
        <path d={body} fill="none" stroke={INK} strokeWidth={1.6} />
        {detail}
      </g>
      {letter && (
        <text
          x={letter[0]}
          y={letter[1]}
          fontSize={letter[2]}
          fontWeight={800}
          textAnchor="middle"
          fill={paint.text}
        >
          {paint.letter}
        </text>
      )}
    </>
  );
}

export function PieceIcon({ kind, livery }: { kind: PieceKind; livery: Livery }): ReactNode {
  return (
    <svg viewBox="-26 -27 52 50" width={26} height={25} aria-hidden>
      <PieceArt kind={kind} livery={{ ...livery, letter: '' }} angle={kind === 'road' ? -30 : 0} />
    </svg>
  );
}
