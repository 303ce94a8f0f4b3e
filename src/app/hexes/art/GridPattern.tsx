import type { ReactNode } from 'react';
import { ROW, WIDTH } from './geometry.ts';

/** The hexes that overlap one period of the grid. */
const PERIOD = [
  [0, 0],
  [WIDTH, 0],
  [WIDTH / 2, ROW],
  [0, 2 * ROW],
  [WIDTH, 2 * ROW],
] as const;

/** Defines `#OF-fill`, which repeats `#OF` in the middle of every hex of the grid. */
export function GridPattern({ of }: { readonly of: string }): ReactNode {
  return (
    <pattern id={`${of}-fill`} width={WIDTH} height={2 * ROW} patternUnits="userSpaceOnUse">
      {PERIOD.map(([x, y]) => (
        <use key={`${x} ${y}`} href={`#${of}`} x={x} y={y} />
      ))}
    </pattern>
  );
}
