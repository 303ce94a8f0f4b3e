import type { Hex } from '../../../core/hexes/grid.ts';
import type { Spot } from '../../../core/hexes/layout.ts';
import { centreOf, moveTo, bar, cross, disc, hexagon } from '../art/geometry.ts';
import { GO, INK, STOP } from '../art/palette.ts';

export const LEGAL = { fill: '#c4fbd3', stroke: GO, strokeWidth: 2.6 };
export const REFUSED = { fill: STOP, stroke: '#fff', strokeWidth: 2, paintOrder: 'stroke' };
export const ADDED = { fill: '#35d07c', stroke: '#06371c', strokeWidth: 1.5 };
export const TAKEN = { fill: '#ffd9d4', stroke: STOP, strokeWidth: 2.5, strokeDasharray: '4 2.5' };
export const FAULT = { fill: 'none', stroke: '#c2410c', strokeWidth: 4, strokeDasharray: '9 5' };
export const OUTSIDE = { fill: '#1c2530', fillOpacity: 0.42 };

export const CROSS = cross(3.4, 2);
export const STAR = 'm0-17 5 9 10 1-6 8 3 11-12-4-12 4 3-11-6-8 10-1z';

/** An outline that suits the kind of spot. `grow` widens it. */
export function outline(spot: Spot, grow = 0): string {
  if (spot.kind === 'edge') return bar(spot, 24 + grow, 4.5 + grow * 0.7);
  return spot.kind === 'hex' ? hexagon(0.84 + grow / 80) : disc(7.5 + grow);
}

export function outlines(hexes: readonly Hex[], scale: number): string {
  return hexes.map((hex) => moveTo(centreOf(hex)) + hexagon(scale)).join('');
}

/** One for each member of a chain. They differ in shape as well as colour. */
const RULE_MARKS = [
  { fill: '#2a2a33', shape: 'm-8-8h16v16h-16z' },
  { fill: '#9fdcff', shape: 'm0-9 9 9-9 9-9-9z' },
  { fill: '#e2372b', shape: 'm0-11 11 19h-22z' },
  { fill: '#ffb000', shape: cross(6, 4.5) },
  { fill: '#a45de8', shape: 'm0 11 11-19h-22z' },
  { fill: '#ff8fc7', shape: hexagon(0.18) },
  { fill: '#00b8a0', shape: 'm-3.5-10h7v6.5h6.5v7h-6.5v6.5h-7v-6.5h-6.5v-7h6.5z' },
  { fill: '#8a5a2b', shape: 'm-11-5h22v10h-22z' },
] as const;

export function ruleMark(index: number): {
  fill: string;
  shape: string;
  stroke: string;
  strokeWidth: number;
} {
  const mark = RULE_MARKS[index % RULE_MARKS.length] ?? RULE_MARKS[0];
  return { ...mark, stroke: index % RULE_MARKS.length === 0 ? '#fff' : INK, strokeWidth: 1.4 };
}

/** Bands of pips, from pale and small to dark and large. */
export const HEAT = [
  { least: 0, label: '0 to 3 pips', fill: '#fffbe0', text: INK, radius: 9 },
  { least: 4, label: '4 to 6 pips', fill: '#ffdf80', text: INK, radius: 10.5 },
  { least: 7, label: '7 to 9 pips', fill: '#fb9a3c', text: INK, radius: 12 },
  { least: 10, label: '10 or 11 pips', fill: '#cf2f28', text: '#fff', radius: 13.5 },
  { least: 12, label: '12 pips or more', fill: '#6b0f45', text: '#fff', radius: 15.5 },
] as const;
