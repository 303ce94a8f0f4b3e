import { memo, type ReactNode } from 'react';
import { memoWeak } from '../../../core/memo.ts';
import type { Border } from '../../../core/provinces/Border.ts';
import type { Crossing } from '../../../core/provinces/crossings.ts';
import type { UnitType } from '../../../core/provinces/order.ts';
import { signed } from '../../../core/words.ts';
import { type BorderState, type Frontier, frontiersOf, stateIn, stateOf } from '../borderStates.ts';
import type { Mode } from '../Mode.ts';
import { usePointer } from '../pointer.ts';
import { useScene, useSituation } from '../selectors.ts';
import { useProvinces } from '../store.ts';
import type { Geography } from './geography.ts';
import { type Segment, segmentBetween } from './segments.ts';
import { UnitGlyph } from './UnitToken.tsx';

/** `limited` is blocked for some orders, but not for moves. */
export type LineStyle = BorderState | 'limited';

/** Every conditional border, along the lines between its provinces, as it stands in the sliders' phase. */
export const BorderMarks = memo(function BorderMarks({
  borderSituation,
}: Pick<Mode, 'borderSituation'>): ReactNode {
  const { geography } = useScene();
  const situation = useSituation(borderSituation);
  const pointed = usePointer(({ border }) => border);
  const selected = useProvinces((choices) => (choices.tab === 'orders' ? choices.selected : null));
  const byBorder = new Map<Border, Frontier[]>(situation.map.borders.map((border) => [border, []]));
  for (const frontier of frontiersOf(situation).values()) {
    for (const border of frontier.borders) byBorder.get(border)?.push(frontier);
  }
  const marks = [...byBorder]
    .filter(([, frontiers]) => frontiers.length > 0)
    .map(([border, frontiers]) => ({ border, frontiers, state: stateIn(situation, border) }));
  return (
    <g aria-hidden>
      {' '}
      {marks.map(({ border, frontiers, state }) => (
        <g key={border.id} data-border={border.id} data-state={state}>
          {frontiers.map((frontier, index) => (
            <FrontierMark
              key={frontier.key}
              {...markFor(geography, frontier, border)}
              lit={pointed === border.id}
              first={index === 0}
              crowded={frontier.a === selected || frontier.b === selected}
            />
          ))}
        </g>
      ))}
    </g>
  );
});

interface Mark {
  readonly frontier: string;
  readonly segment: Segment;
  readonly size: number;
  readonly style: LineStyle;
  /** Of the borders on one line, only the one that matters most draws it. */
  readonly drawsLine: boolean;
  /** 1 if it holds only from `a` to `b`, -1 if only from `b` to `a`, else 0. */
  readonly direction: number;
  /** The one unit type that it stops. */
  readonly unit: UnitType | null;
  readonly text: string;
}

/** The first of the borders that do most on a line. */
const leadOf = memoWeak(({ borders, blocked, modified }: Frontier) => {
  const strongest = new Set((blocked.length > 0 ? blocked : modified).map(({ border }) => border));
  return borders.find((border) => strongest.has(border)) ?? borders[0];
});

function markFor(geography: Geography, frontier: Frontier, border: Border): Mark {
  const { key, a, b, blocked, modified } = frontier;
  const state = stateOf(border, frontier);

  const stopped = blocked.filter(({ order }) => order === 'move' || order === 'retreat');
  const limited = state === 'blocked' && stopped.length === 0;
  const rows: readonly Crossing[] =
    state === 'blocked' ? (limited ? blocked : stopped) : state === 'modified' ? modified : [];
  const ways = new Set(rows.map(({ from }) => (from.province.id === a ? 1 : -1)));
  const units = [...new Set(stopped.map(({ unit }) => unit))];
  const typed = stopped.every((row) => row.border.conditions.unitTypes.length > 0);
  const labels = limited
    ? blocked.map(({ order }) => order.charAt(0).toUpperCase())
    : state === 'modified'
      ? modified.map((row) => signed(row.border.modifier))
      : [];
  return {
    frontier: key,
    segment: segmentBetween(geography, a, b),
    size: geography.unitSize,
    style: limited ? 'limited' : state,
    drawsLine: border === leadOf(frontier),
    direction:
      a === b || (rows === blocked && blocked.every(({ order }) => order === 'convoy'))
        ? 0
        : [...ways].reduce((sum, way) => sum + way, 0),
    unit: typed && units.length === 1 ? (units[0] ?? null) : null,
    text: [...new Set(labels)].join('/'),
  };
}

interface FrontierProps extends Mark {
  readonly lit: boolean;
  /** The first line of its border. One badge is enough for a border that stops only some orders. */
  readonly first: boolean;
  /** Beside the selected unit, whose own marks need the room. */
  readonly crowded: boolean;
}

const FrontierMark = memo(function FrontierMark(props: FrontierProps): ReactNode {
  const { frontier, segment, size, style, drawsLine, direction, unit, text, lit, first, crowded } = props;
  const badged = direction !== 0 || style === 'modified' || (style === 'limited' ? first : !crowded);
  const { middle, normal } = segment;
  const heading = (Math.atan2(normal.y * direction, normal.x * direction) * 180) / Math.PI;
  return (
    <g data-segment={frontier} data-one-way={direction !== 0 || undefined}>
      {lit && <path className="border-glow" d={segment.line} />}
      {drawsLine && segment.connector && (
        <path className={`border-connector ${style}`} d={segment.connector} />
      )}
      {drawsLine && <BorderLine d={segment.line} style={style} />}
      <path className="border-hit" d={segment.line} />
      {badged && style !== 'open' && (
        <g transform={`translate(${middle.x} ${middle.y}) scale(${size})`}>
          <BorderBadge style={style} heading={direction === 0 ? null : heading} unit={unit} text={text} />
        </g>
      )}
    </g>
  );
});

export function BorderLine({ d, style }: { readonly d: string; readonly style: LineStyle }): ReactNode {
  return (
    <g className={`border-line ${style}`}>
      <path className="casing" d={d} />
      <path className="stroke" d={d} />
      {style === 'blocked' && <path className="hatch" d={d} />}
    </g>
  );
}

/** A way that a house rule adds. */
export function LinkLine({ d, open }: { readonly d: string; readonly open: boolean }): ReactNode {
  return (
    <g className={`border-line link ${open ? 'granted' : 'closed'}`}>
      <path className="casing" d={d} />
      <path className="stroke" d={d} />
      {open && <path className="sleepers" d={d} />}
    </g>
  );
}

interface BadgeProps extends Pick<Mark, 'unit' | 'text'> {
  readonly style: LineStyle | 'granted';
  /** In degrees: the way in which a one-way border holds. */
  readonly heading: number | null;
}

export function BorderBadge({ style, heading, unit, text }: BadgeProps): ReactNode {
  const half = Math.max(0.31, 0.1 + text.length * 0.125);
  return (
    <g className={`border-badge ${style}`}>
      {heading !== null && (
        <path d="M-.85-.09H.42V-.27L.9 0 .42.27V.09H-.85Z" transform={`rotate(${heading})`} />
      )}
      <rect x={-half} y={-0.31} width={2 * half} height={0.62} rx={0.31} />
      {text !== '' ? (
        <text transform="scale(0.03)">{text}</text>
      ) : unit ? (
        <UnitGlyph type={unit} scale={0.5} />
      ) : (
        <path className="unit-glyph" d="M-.19-.06H.19V.06H-.19Z" />
      )}
    </g>
  );
}
