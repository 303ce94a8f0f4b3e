import { type ReactNode, useId } from 'react';
import { moved, type Point } from '../../../core/geometry/points.ts';
import { addTo } from '../../../core/groups.ts';
import { isRed, pipsOf, tokensOn } from '../../../core/hexes/board.ts';
import type { HexSpot } from '../../../core/hexes/layout.ts';
import { hexagon, pointOf, translate } from './geometry.ts';
import { GridPattern } from './GridPattern.tsx';
import { CREAM, DISPLAY_FONT, INK, STOP } from './palette.ts';
import { Shapes } from './Shapes.tsx';

const RADIUS = 18;
const PIP_GAP = 4.4;

/** One number, about the origin. */
function Token({ token }: { readonly token: number }): ReactNode {
  const count = pipsOf(token);
  const ink = isRed(token) ? STOP : INK;
  return (
    <>
      <circle cx={0.8} cy={2} r={RADIUS + 0.8} fill="#1d1206" fillOpacity={0.35} />
      <circle r={RADIUS} fill={CREAM} stroke="#b99f68" />
      {/* Each pip is a line of no length with round ends. */}
      <path
        d={`M${(-(count + 1) * PIP_GAP) / 2} 9.5${`m${PIP_GAP} 0h0`.repeat(count)}`}
        stroke={ink}
        strokeWidth={3.1}
        strokeLinecap="round"
      />
      <text y={4} fill={ink} fontSize={isRed(token) ? 22 : 19}>
        {token}
      </text>
    </>
  );
}

function Row({ tokens, at }: { readonly tokens: readonly number[]; readonly at: Point }): ReactNode {
  return tokens.map((token, place) => (
    <g
      key={place}
      transform={translate(moved(at, { x: (2 * place + 1 - tokens.length) * (RADIUS + 0.5), y: 0 }))}
    >
      <Token token={token} />
    </g>
  ));
}

interface Props {
  readonly hexes: readonly HexSpot[];
  /** Draws the hexes with the same numbers as one pattern. Text for each would be most of a large board's cost. */
  readonly patterned: boolean;
}

export function Tokens({ hexes, patterned }: Props): ReactNode {
  const id = useId();
  const numbered = hexes.filter(({ tile }) => tile.token !== undefined);
  const alike = new Map<string, HexSpot[]>();
  for (const hex of patterned ? numbered : []) addTo(alike, tokensOn(hex.tile).join('-'), hex);
  return (
    <g textAnchor="middle" fontFamily={DISPLAY_FONT} fontWeight={700} textRendering="geometricPrecision">
      {!patterned &&
        numbered.map((hex) => <Row key={hex.key} tokens={tokensOn(hex.tile)} at={pointOf(hex)} />)}
      {[...alike].map(([numbers, some]) => (
        <g key={numbers}>
          <defs>
            <g id={`${id}-${numbers}`}>
              <Row tokens={numbers.split('-').map(Number)} at={{ x: 0, y: 0 }} />
            </g>
            <GridPattern of={`${id}-${numbers}`} />
          </defs>
          <Shapes at={some} shape={hexagon(0.85)} fill={`url(#${id}-${numbers}-fill)`} />
        </g>
      ))}
    </g>
  );
}
