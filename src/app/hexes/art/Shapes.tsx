import type { ComponentProps, ReactNode } from 'react';
import type { Spot } from '../../../core/hexes/layout.ts';
import { moveTo, pointOf } from './geometry.ts';

interface Props<Kind extends Spot> extends ComponentProps<'g'> {
  readonly at: readonly Kind[];
  /** Relative path data. */
  readonly shape: string | ((spot: Kind) => string);
}

const PATCH = 1000;

/** One shape on many spots. Each patch of the board is one path, so that a zoomed view skips the rest. */
export function Shapes<Kind extends Spot>({ at, shape, ...style }: Props<Kind>): ReactNode {
  const patches = new Map<string, string>();
  for (const spot of at) {
    const point = pointOf(spot);
    const patch = `${Math.round(point.x / PATCH)} ${Math.round(point.y / PATCH)}`;
    patches.set(
      patch,
      (patches.get(patch) ?? '') + moveTo(point) + (typeof shape === 'string' ? shape : shape(spot)),
    );
  }
  return (
    <g {...style}>
      {[...patches].map(([patch, d]) => (
        <path key={patch} d={d} />
      ))}
    </g>
  );
}
