import type { ReactNode } from 'react';
import { between } from '../../../core/geometry/points.ts';
import type { PortKind } from '../../../core/hexes/board.ts';
import type { HexSpot } from '../../../core/hexes/layout.ts';
import { centreOf, moveTo, pointOf, translate } from './geometry.ts';
import { BRICKS, FIR, NUGGET, PEAK, Scatter, SHEEP, WHEAT } from './motifs.tsx';
import { CREAM, DISPLAY_FONT, INK, PORT_COLOURS } from './palette.ts';

const ANCHOR = (
  <path
    d="M0 1v-13M-4-9h8M-7-4q1 5 7 5t7-5M0-12a2 2 0 1 1 .1 0"
    fill="none"
    stroke={PORT_COLOURS.any}
    strokeWidth={1.7}
    strokeLinecap="round"
  />
);

const EMBLEMS: Readonly<Record<PortKind, ReactNode>> = {
  any: ANCHOR,
  lumber: <Scatter at={[[0, 2, 0.72]]}>{FIR}</Scatter>,
  wool: <Scatter at={[[-1, 1, 1.15]]}>{SHEEP}</Scatter>,
  grain: (
    <Scatter
      at={[
        [-4, 2, 0.72],
        [4, 2, 0.72],
      ]}
    >
      {WHEAT}
    </Scatter>
  ),
  brick: <Scatter at={[[0, 0, 0.85]]}>{BRICKS}</Scatter>,
  ore: <Scatter at={[[0, 1, 0.5]]}>{PEAK}</Scatter>,
  gold: <Scatter at={[[0, 0, 1.15]]}>{NUGGET}</Scatter>,
};

export function PortSign({ kind }: { readonly kind: PortKind }): ReactNode {
  return (
    <>
      <circle cx={0.8} cy={2} r={22} fill="#08283a" opacity={0.35} />
      <circle r={21.5} fill={CREAM} />
      <circle r={19.5} fill="none" stroke={PORT_COLOURS[kind]} strokeWidth={1.8} />
      {EMBLEMS[kind]}
      <text
        y={13.5}
        textAnchor="middle"
        fontFamily={DISPLAY_FONT}
        fontSize={12.5}
        fontWeight={700}
        fill={INK}
      >
        {kind === 'any' ? '3:1' : '2:1'}
      </text>
    </>
  );
}

/** A sign at sea, with a jetty to each of the two corners that it serves. */
export function PortMark({ hex }: { readonly hex: HexSpot }): ReactNode {
  const { port } = hex.tile;
  if (!port) return null;
  const centre = centreOf(hex.at);
  const jetties = (hex.edges[port.facing]?.corners ?? [])
    .map((corner) => {
      const end = between(centre, pointOf(corner), 0.95);
      return `${moveTo(centre)}L${end.x} ${end.y}`;
    })
    .join('');
  return (
    <g data-port={port.kind}>
      <path d={jetties} stroke="#4d3218" strokeWidth={8} />
      <path d={jetties} stroke="#c99a5b" strokeWidth={6} strokeDasharray="3.4 0.9" />
      <g transform={translate(centre)}>
        <PortSign kind={port.kind} />
      </g>
    </g>
  );
}
