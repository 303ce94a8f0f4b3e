import type { ReactNode } from 'react';
import { isRed, pipsOf } from '../../../core/hexes/board.ts';
import type { HexSpot } from '../../../core/hexes/layout.ts';
import { centreOf, disc } from './geometry.ts';
import { CREAM, DISPLAY_FONT, INK, STOP } from './palette.ts';
import { Shapes } from './Shapes.tsx';

const RADIUS = 18;
const PIP_GAP = 4.4;

function pips({ tile }: HexSpot): string {
  const count = pipsOf(tile.token);
  // Each pip is a line of no length with round ends.
  return `m${(-(count + 1) * PIP_GAP) / 2} 9.5${`m${PIP_GAP} 0h0`.repeat(count)}`;
}

export function Tokens({ hexes }: { readonly hexes: readonly HexSpot[] }): ReactNode {
  const numbered = hexes.filter(({ tile }) => tile.token !== undefined);
  return (
    <g textAnchor="middle" fontFamily={DISPLAY_FONT} fontWeight={700} textRendering="geometricPrecision">
      <Shapes at={numbered} shape={`m0.8 2${disc(RADIUS + 0.8)}`} fill="#1d1206" fillOpacity={0.35} />
      <Shapes at={numbered} shape={disc(RADIUS)} fill={CREAM} stroke="#b99f68" />
      {[false, true].map((red) => {
        const alike = numbered.filter(({ tile }) => isRed(tile.token) === red);
        return (
          <g key={String(red)} fill={red ? STOP : INK} fontSize={red ? 22 : 19}>
            <Shapes
              at={alike}
              shape={pips}
              stroke={red ? STOP : INK}
              strokeWidth={3.1}
              strokeLinecap="round"
            />
            {alike.map(({ key, at, tile }) => (
              <text key={key} x={centreOf(at).x} y={centreOf(at).y + 4}>
                {tile.token}
              </text>
            ))}
          </g>
        );
      })}
    </g>
  );
}
