import type { ReactNode } from 'react';
import type { Board, Marker } from '../../../core/hexes/board.ts';
import { keyOf } from '../../../core/hexes/grid.ts';
import { spotAt, type Layout } from '../../../core/hexes/layout.ts';
import { centreOf, hexagon, middleOf, pointOf, translate, moveTo } from './geometry.ts';
import { DISPLAY_FONT, INK } from './palette.ts';
import { PortSign } from './PortMark.tsx';

const REGION_COLOURS = ['#7b2fbf', '#c2185b', '#00695c', '#e65100', '#283593', '#5d4037'];

export function regionColour(index: number): string {
  return REGION_COLOURS[index % REGION_COLOURS.length] ?? INK;
}

/** A dashed line round each region, and its name on its topmost hex. */
export function Regions({ layout }: { readonly layout: Layout }): ReactNode {
  return layout.board.regions?.map(({ name, hexes }, index) => {
    const inside = new Set(
      hexes.flatMap((hex) => spotAt(layout, [hex]) ?? []).filter((spot) => spot.kind === 'hex'),
    );
    const d = [...inside]
      .flatMap((hex) =>
        hex.edges.filter((edge) => edge.hexes.filter((each) => inside.has(each)).length === 1),
      )
      .map(({ corners: [from, to] }) => `${moveTo(pointOf(from))}L${pointOf(to).x} ${pointOf(to).y}`)
      .join('');
    const top = Math.min(...[...inside].map(({ at }) => at[1]));
    const row = [...inside].filter(({ at }) => at[1] === top).toSorted((a, b) => a.at[0] - b.at[0]);
    const label = row[(row.length - 1) >> 1];
    const colour = regionColour(index);
    return (
      <g key={name} data-region={name} fill="none" strokeLinecap="round">
        <path d={d} stroke="#fff" strokeWidth={7} strokeOpacity={0.85} />
        <path d={d} stroke={colour} strokeWidth={4} strokeDasharray="7 8" />
        {label && (
          <text
            x={pointOf(label).x}
            y={pointOf(label).y - 25}
            textAnchor="middle"
            fontFamily={DISPLAY_FONT}
            fontSize={16}
            fontWeight={700}
            fill={colour}
            stroke="#fff"
            strokeWidth={5}
            strokeLinejoin="round"
            paintOrder="stroke"
          >
            {name}
          </text>
        )}
      </g>
    );
  });
}

export function MarkerSign({ points, port }: Omit<Marker, 'at'>): ReactNode {
  return (
    <>
      {port && (
        <g transform="scale(0.8)">
          <PortSign kind={port} />
        </g>
      )}
      {points && (
        <g transform={port && 'translate(14 -13) scale(0.7)'}>
          <path
            d="M0-17 17 0 0 17-17 0z"
            fill="#ffd23f"
            stroke={INK}
            strokeWidth={2}
            strokeLinejoin="round"
          />
          <text y={5} textAnchor="middle" fontFamily={DISPLAY_FONT} fontSize={14} fontWeight={700} fill={INK}>
            +{points}
          </text>
        </g>
      )}
    </>
  );
}

export function Markers({ markers = [] }: { readonly markers: readonly Marker[] | undefined }): ReactNode {
  return markers.map(({ at, ...marker }) => (
    <g key={keyOf(at)} data-marker={keyOf(at)} transform={translate(middleOf(at))}>
      <MarkerSign {...marker} />
    </g>
  ));
}

export const FOG_RING = {
  fill: '#fff',
  fillOpacity: 0.08,
  stroke: '#fff',
  strokeWidth: 4,
  strokeDasharray: '8 6',
};

/** For a board that is shown face up: the hexes that start face down. */
export function FogRings({ board }: { readonly board: Board }): ReactNode {
  return (
    <path
      d={board.tiles
        .flatMap(({ hex, hides }) => (hides ? moveTo(centreOf(hex)) + hexagon(0.82) : []))
        .join('')}
      {...FOG_RING}
    />
  );
}
