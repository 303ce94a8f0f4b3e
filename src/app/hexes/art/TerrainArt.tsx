import type { ReactNode } from 'react';
import { type Terrain, TERRAINS } from '../../../core/hexes/board.ts';
import { hexagon } from './geometry.ts';
import { GridPattern } from './GridPattern.tsx';
import {
  BRICKS,
  CACTUS,
  CLOUD,
  DUNE,
  FIR,
  GLINT,
  MOUND,
  NUGGET,
  PEAK,
  Scatter,
  SHEEP,
  TUFT,
  WAVE,
  WHEAT,
} from './motifs.tsx';
import { DISPLAY_FONT, SAND, TERRAIN_COLOURS } from './palette.ts';

const FURROWS = Array.from(
  { length: 17 },
  (_, index) => `M${index * 9 - 72} 64q4-34 ${34 - index * 3}-62`,
).join('');
const STRIPS = Array.from({ length: 9 }, (_, index) => `M-56 ${index * 7 - 52}q56-16 112-4`).join('');

/** Each scene fills one hex around the origin, and leaves the middle quiet for the token. */
// prettier-ignore
const SCENES: Readonly<Record<Terrain, ReactNode>> = {
  forest: (
    <>
      <path d="M-56-4q30-16 60-4t52-6v78h-112z" fill="#285e39" />
      <Scatter at={[[0, -33, 0.8], [-16, -25, 0.85], [17, -24, 0.9], [-33, -13, 0.85], [34, -11, 0.9], [-26, 3, 0.85], [27, 4, 0.8], [-39, 13, 0.9], [39, 16, 0.95], [-29, 31], [28, 33], [-14, 43, 0.9], [14, 44, 0.9], [0, 50, 0.9]]}>{FIR}</Scatter>
    </>
  ),
  pasture: (
    <>
      <path d="M-56-64h112v42q-26-16-54-4t-58 6z" fill="#b7d977" />
      <path d="M-56 14q30-12 58 4t54 0v46h-112z" fill="#88b84f" />
      <path d="M-44-17l26-5M-44-13l26-5M-40-21v10M-31-23v10M-22-25v10" stroke="#7a5a34" strokeWidth={1.3} strokeLinecap="round" />
      <Scatter at={[[-12, -38], [27, -29], [41, -10], [-42, 1], [-27, 30], [40, 24], [14, 44], [-2, 51]]}>{TUFT}</Scatter>
      <Scatter at={[[6, -28, 1.05], [-35, 16], [35, 10, -1], [-9, 40, 1.15], [20, 33, -0.85]]}>{SHEEP}</Scatter>
    </>
  ),
  field: (
    <>
      <path d={STRIPS} fill="none" stroke="#f9dc7a" strokeWidth={3} />
      <path d="M-56 6q56-16 112-4v62h-112z" fill="#e5ad33" />
      <path d={FURROWS} fill="none" stroke="#c48a1d" strokeWidth={2} />
      <path d="M-56 6q56-16 112-4" fill="none" stroke="#a87617" strokeWidth={1.6} />
      <Scatter at={[[-9, -24, 0.85], [0, -25], [9, -24, 0.85], [-39, 15, 0.95], [-30, 18, 1.1], [30, 18, 1.1], [39, 15, 0.95], [-5, 48, 0.95], [5, 48, 0.95]]}>{WHEAT}</Scatter>
    </>
  ),
  hills: (
    <>
      <path d="M-56 16q30-8 56 0t56-2v50h-112z" fill="#b85931" />
      <Scatter at={[[4, -28], [-24, -14, 0.95], [30, -7, 0.85], [-35, 15, 0.75], [36, 22, 0.8]]}>{MOUND}</Scatter>
      <Scatter at={[[0, 43, 1.1], [-27, 31, 0.6]]}>{BRICKS}</Scatter>
    </>
  ),
  mountains: (
    <>
      <path d="M-56 4q30-8 56 0t56-2v62h-112z" fill="#727e8f" />
      <Scatter at={[[1, -17, 1.02], [-27, -5, 0.85], [29, -2, 0.9], [-34, 25, 0.7], [34, 27, 0.7], [-9, 44, 0.6], [10, 46, 0.68]]}>{PEAK}</Scatter>
    </>
  ),
  gold: (
    <>
      <path d="M-56-18q30-14 56-4t56-8v50q-30 12-56 4t-56 8z" fill="#75573a" />
      <path d="M34-50q-22 26-14 42t-22 26-24 36" fill="none" stroke="#e8b72d" strokeWidth={4} opacity={0.7} />
      <Scatter at={[[-4, -29, 1.15], [-33, -6], [35, 4, 1.05], [-33, 22, 0.75], [6, 42, 1.2], [27, 29, 0.7]]}>{NUGGET}</Scatter>
      <Scatter at={[[-21, -27], [9, -45, 0.7], [35, -18], [-42, 5, 0.7], [-9, 28, 0.8], [40, 16, 0.7]]}>{GLINT}</Scatter>
    </>
  ),
  desert: (
    <>
      <path d="M-56 8q30-10 56 0t56-2v58h-112z" fill="#e6cf98" />
      <circle cx={-6} cy={-39} r={6.5} fill="#f2b04c" />
      <Scatter at={[[14, -22], [-26, -7, 0.9], [28, 14, 0.85], [-4, 42]]}>{DUNE}</Scatter>
      <Scatter at={[[-32, 24, 1.1], [27, 33, 0.7]]}>{CACTUS}</Scatter>
    </>
  ),
  sea: <Scatter at={[[-12, -34], [26, -14, 0.8], [-30, 6, 0.8], [14, 32]]}>{WAVE}</Scatter>,
  unexplored: (
    <>
      <Scatter at={[[2, -30], [-33, -6, 0.85], [35, 4, -0.85], [-24, 30, -0.8], [14, 42, 0.9]]}>{CLOUD}</Scatter>
      <text y={11} textAnchor="middle" fontFamily={DISPLAY_FONT} fontSize={32} fontWeight={700} fill="#566977">?</text>
    </>
  ),
};

const FACE = 0.945;

function Face({ terrain, clip }: { terrain: Terrain; clip: string }): ReactNode {
  const colour = TERRAIN_COLOURS[terrain];
  if (terrain === 'sea' || terrain === 'unexplored') {
    return (
      <>
        <path d={`M0 0${hexagon(1.01)}`} fill={colour} />
        <path d={`M0 0${hexagon(0.975)}`} fill="none" stroke="#fff" strokeOpacity={0.16} />
        {SCENES[terrain]}
      </>
    );
  }
  return (
    <>
      <path d={`M0 0${hexagon(1.01)}`} fill={SAND} />
      <g clipPath={`url(#${clip})`}>
        <path d={`M0 0${hexagon()}`} fill={colour} />
        {SCENES[terrain]}
        <path d={`M0 0${hexagon(FACE)}`} fill="none" stroke="#3a2408" strokeOpacity={0.1} strokeWidth={7} />
        <path
          d={`M0 0${hexagon(FACE)}`}
          fill="none"
          stroke="#3a2408"
          strokeOpacity={0.35}
          strokeWidth={1.6}
        />
      </g>
    </>
  );
}

/**
 * Defines `#ID-forest`, one hex, and `#ID-forest-fill`, a pattern that repeats in step with the grid.
 * With the pattern, one path draws any number of hexes.
 */
export function TerrainArt({
  id,
  terrains = TERRAINS,
}: {
  id: string;
  terrains?: readonly Terrain[];
}): ReactNode {
  return (
    <defs>
      <clipPath id={`${id}-face`}>
        <path d={`M0 0${hexagon(FACE)}`} />
      </clipPath>
      {terrains.map((terrain) => (
        <g key={terrain} id={`${id}-${terrain}`}>
          <Face terrain={terrain} clip={`${id}-face`} />
        </g>
      ))}
      {terrains.map((terrain) => (
        <GridPattern key={terrain} of={`${id}-${terrain}`} />
      ))}
    </defs>
  );
}
