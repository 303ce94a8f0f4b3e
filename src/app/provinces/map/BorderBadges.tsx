import type { ReactNode } from 'react';
import type { Point } from '../../../core/geometry/points.ts';
import type { UnitType } from '../../../core/provinces/order.ts';
import type { LineStyle } from './BorderMarks.tsx';
import { fromPen, glyphsOf, ORIGIN } from './UnitToken.tsx';
import svgpath from 'svgpath';

export interface Badge {
  /** In unit sizes. */
  readonly at: Point;
  /** In degrees: the way in which a one-way border holds. */
  readonly heading: number | null;
  /** The one unit type that it stops. */
  readonly unit: UnitType | null;
  readonly text: string;
}

type BadgeStyle = LineStyle | 'granted';

const GLYPHS = glyphsOf(0.5);
const BAR = 'm-.19-.06h.38v.12h-.38z';
const arrows = new Map<number, string>();

function arrow(heading: number): string {
  const degrees = Math.round(heading);
  const shape =
    arrows.get(degrees) ?? fromPen(svgpath('M-.85-.09H.42V-.27L.9 0 .42.27V.09H-.85Z').rotate(degrees));
  arrows.set(degrees, shape);
  return shape;
}

function pill({ text }: Badge): string {
  const half = Math.max(0, text.length * 0.125 - 0.21);
  return `m${-half}-.31h${2 * half}a.31.31 0 0 1 0 .62h${-2 * half}a.31.31 0 0 1 0-.62z`;
}

/** Any number of badges in three paths, since a large map has hundreds that come and go with the season. */
export function BorderBadges({
  style,
  badges,
}: {
  readonly style: BadgeStyle;
  readonly badges: readonly Badge[];
}): ReactNode {
  const each = (shape: (badge: Badge) => string | false): string =>
    badges.reduce((path, badge) => {
      const own = shape(badge);
      return own ? `${path}M${badge.at.x.toFixed(2)} ${badge.at.y.toFixed(2)}${own}` : path;
    }, '');
  const pointing = each(({ heading }) => heading !== null && arrow(heading));
  return (
    <g className={`border-badge ${style}`}>
      {pointing && <path className="one-way" d={pointing} />}
      <path d={each(pill)} />
      <path className="unit-glyph" d={each(({ text, unit }) => text === '' && (unit ? GLYPHS[unit] : BAR))} />
      <g transform="scale(0.03)">
        {badges.map(
          ({ at, text }, index) =>
            text !== '' && (
              <text key={index} x={at.x / 0.03} y={at.y / 0.03}>
                {text}
              </text>
            ),
        )}
      </g>
    </g>
  );
}

export function BorderBadge({
  style,
  ...badge
}: Omit<Badge, 'at'> & { readonly style: BadgeStyle }): ReactNode {
  return <BorderBadges style={style} badges={[{ ...badge, at: ORIGIN }]} />;
}
