import type { CSSProperties, ReactNode } from 'react';
import { between, distance, moved, normalOf, type Point } from '../../../core/geometry/points.ts';

interface Props {
  /** Two or more. A convoy's route turns at each fleet. */
  readonly through: readonly Point[];
  readonly size: number;
  readonly className: string;
  readonly head?: 'point' | 'bar' | 'ring';
  /** How far it stops short of the last point, in unit sizes. */
  readonly gap?: number;
  readonly style?: CSSProperties;
}

const xy = ({ x, y }: Point): string => `${x.toFixed(2)} ${y.toFixed(2)}`;

/** An arrow from one unit's place to another's. It takes its colour from `color`. */
export function Arrow({ through, size, className, head = 'point', gap = 0.62, style }: Props): ReactNode {
  const [first, second] = through;
  const [beforeLast, last] = through.slice(-2);
  if (!first || !second || !beforeLast || !last) return null;
  const shortened = (from: Point, toward: Point, by: number): Point =>
    between(from, toward, Math.min((by * size) / (distance(from, toward) || 1), 0.45));
  const start = shortened(first, second, 0.5);
  const tip = shortened(last, beforeLast, gap);
  const side = normalOf(beforeLast, last);
  const back = moved(tip, { x: side.y, y: -side.x }, head === 'point' ? size * 0.36 : 0);
  const shaft = `M${[start, ...through.slice(1, -1), back].map(xy).join('L')}`;
  const across = `M${xy(moved(back, side, size * 0.21))}L${xy(moved(back, side, size * -0.21))}`;
  return (
    <g className={`arrow ${className}`} style={style}>
      <path className="casing" d={shaft} />
      <path className="shaft" d={shaft} />
      {head === 'point' && <path className="head" d={`${across}L${xy(tip)}Z`} />}
      {head === 'bar' && <path className="bar" d={across} />}
      {head === 'ring' && <circle className="head" cx={tip.x} cy={tip.y} r={size * 0.14} />}
    </g>
  );
}
