import type { ReactNode } from 'react';
import type { Point } from '../../../core/geometry/points.ts';
import type { UnitType } from '../../../core/provinces/order.ts';
import { paintedIn } from '../PowerName.tsx';
import svgpath from 'svgpath';

/** A cannon, a ship under sail and an aeroplane, each within a circle of radius 10. */
const GLYPHS: Readonly<Record<UnitType, string>> = {
  army: 'M-5.6-.9 7.3-6.3l1 2.3L-3.9 2.8a2 2 0 0 1-1.7-3.7ZM-2.4 2.9l1 1.6-6.4 2.7-.8-1.4ZM.4-1.1a4.2 4.2 0 1 1 0 8.4 4.2 4.2 0 0 1 0-8.4Z',
  fleet: 'M-8.4 2.8H8.6L5.4 7H-5.8ZM.4-8.8C4.6-6 6.4-2.4 6.4 1.6H.4ZM-.9-6.6V1.6H-6.6C-4-.6-2-3.4-.9-6.6Z',
  wing: 'M0-8.6c1 0 1.4 1.4 1.4 2.8v2.4l7.2 3v2L1.4.6 1 5l2.4 1.6V8L0 7.2-3.4 8V6.6L-1 5-1.4.6l-7.2 1v-2l7.2-3v-2.4c0-1.4.4-2.8 1.4-2.8Z',
};

export const ORIGIN: Point = { x: 0, y: 0 };

/** Path data that draws a shape about wherever the pen is. */
export function fromPen(shape: typeof svgpath): string {
  return shape.rel().round(4).toString().replace('M', 'm');
}

/** Each unit type's silhouette, this many unit sizes across. */
export function glyphsOf(size: number): Record<UnitType, string> {
  const glyph = (type: UnitType): string => fromPen(svgpath(GLYPHS[type]).scale(size / 20));
  return { army: glyph('army'), fleet: glyph('fleet'), wing: glyph('wing') };
}

const ON_TOKEN = glyphsOf(0.8);

interface Props {
  readonly type: UnitType;
  readonly colour: string;
  /** Its middle. A transform for each of many tokens would slow every frame of the page. */
  readonly at?: Point;
}

/** A unit's token, 1 across. An army's is square, so that shape tells them apart too. */
export function UnitToken({ type, colour, at: { x, y } = ORIGIN }: Props): ReactNode {
  const half = type === 'army' ? 0.45 : 0.5;
  const face = {
    x: x - half,
    y: y - half,
    width: 2 * half,
    height: 2 * half,
    rx: type === 'army' ? 0.2 : half,
  };
  return (
    <g className="unit-token" style={paintedIn(colour)}>
      <rect {...face} className="unit-shadow" y={face.y + 0.07} />
      <rect {...face} className="unit-face" />
      <path className="unit-glyph" d={`M${x} ${y}${ON_TOKEN[type]}`} />
    </g>
  );
}

/** A point of the map, for use inside a group that is scaled by the unit size. */
export function inUnits({ x, y }: Point, unitSize: number): Point {
  return { x: x / unitSize, y: y / unitSize };
}
