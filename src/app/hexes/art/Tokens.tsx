import type { ReactNode } from 'react';
import { moved } from '../../../core/geometry/points.ts';
import { isRed, pipsOf, tokensOn } from '../../../core/hexes/board.ts';
import type { HexSpot } from '../../../core/hexes/layout.ts';
import { disc, pointOf, moveTo } from './geometry.ts';
import { CREAM, DISPLAY_FONT, INK, STOP } from './palette.ts';
import { Shapes } from './Shapes.tsx';

const RADIUS = 18;
const PIP_GAP = 4.4;

/** Each number of a hex, and how far it lies from the middle. */
function placed({ tile }: HexSpot): { token: number; aside: number }[] {
  const tokens = tokensOn(tile);
  return tokens.map((token, at) => ({ token, aside: (2 * at + 1 - tokens.length) * (RADIUS + 0.5) }));
}

/** A shape for each token of a hex. */
function each(
  shape: (token: number) => string,
  wanted: (token: number) => boolean = () => true,
): (hex: HexSpot) => string {
  return (hex) =>
    placed(hex)
      .flatMap(({ token, aside }) =>
        wanted(token) ? `${moveTo(moved(pointOf(hex), { x: aside, y: 0 }))}${shape(token)}` : [],
      )
      .join('');
}

function pips(token: number): string {
  const count = pipsOf(token);
  // Each pip is a line of no length with round ends.
  return `m${(-(count + 1) * PIP_GAP) / 2} 9.5${`m${PIP_GAP} 0h0`.repeat(count)}`;
}

export function Tokens({ hexes }: { readonly hexes: readonly HexSpot[] }): ReactNode {
  const numbered = hexes.filter(({ tile }) => tile.token !== undefined);
  return (
    <g textAnchor="middle" fontFamily={DISPLAY_FONT} fontWeight={700} textRendering="geometricPrecision">
      <Shapes
        at={numbered}
        shape={each(() => `m0.8 2${disc(RADIUS + 0.8)}`)}
        fill="#1d1206"
        fillOpacity={0.35}
      />
      <Shapes at={numbered} shape={each(() => disc(RADIUS))} fill={CREAM} stroke="#b99f68" />
      {[false, true].map((red) => {
        const isAlike = (token: number): boolean => isRed(token) === red;
        const alike = numbered.filter(({ tile }) => tokensOn(tile).some(isAlike));
        return (
          <g key={String(red)} fill={red ? STOP : INK} fontSize={red ? 22 : 19}>
            <Shapes
              at={alike}
              shape={each(pips, isAlike)}
              stroke={red ? STOP : INK}
              strokeWidth={3.1}
              strokeLinecap="round"
            />
            {alike.flatMap((hex) =>
              placed(hex).map(
                ({ token, aside }) =>
                  isAlike(token) && (
                    <text key={`${hex.key} ${aside}`} x={pointOf(hex).x + aside} y={pointOf(hex).y + 4}>
                      {token}
                    </text>
                  ),
              ),
            )}
          </g>
        );
      })}
    </g>
  );
}
