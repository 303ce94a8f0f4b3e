import { Fragment, memo, type ReactNode } from 'react';
import { memoLast, memoWeak } from '../../../core/memo.ts';
import type { Border } from '../../../core/provinces/Border.ts';
import type { Crossing } from '../../../core/provinces/crossings.ts';
import type { UnitType } from '../../../core/provinces/order.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import { signed } from '../../../core/words.ts';
import { frontiersOf, stateIn, stateOf, type BorderState, type Frontier } from '../borderStates.ts';
import type { Mode } from '../Mode.ts';
import { usePointer } from '../pointer.ts';
import { useScene, useSituation } from '../selectors.ts';
import { useProvinces } from '../store.ts';
import { BorderBadges, type Badge } from './BorderBadges.tsx';
import type { Geography } from './geography.ts';
import { segmentBetween, type Segment } from './segments.ts';
import { inUnits } from './UnitToken.tsx';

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
  return (
    <g aria-hidden>
      {marksIn(geography, situation).map(([border, marks]) => (
        <BorderMark
          key={border.id}
          id={border.id}
          state={stateIn(situation, border)}
          marks={marks}
          size={geography.unitSize}
          lit={pointed === border.id}
          crowded={marks.some(({ a, b }) => a === selected || b === selected) ? selected : null}
        />
      ))}
    </g>
  );
});

/** Most borders look the same from one phase to the next, and then keep their marks, and are not drawn again. */
const lastMarks = new WeakMap<Border, readonly Mark[]>();

const marksIn = memoLast((geography: Geography, situation: Situation): [Border, readonly Mark[]][] => {
  const marks = new Map<Border, Mark[]>(situation.map.borders.map((border) => [border, []]));
  for (const frontier of frontiersOf(situation).values())
    for (const border of frontier.borders) marks.get(border)?.push(markFor(geography, frontier, border));
  return [...marks]
    .filter(([, own]) => own.length > 0)
    .map(([border, own]) => {
      const last = lastMarks.get(border);
      if (last?.length === own.length && own.every((mark, at) => looksAlike(mark, last[at])))
        return [border, last];
      lastMarks.set(border, own);
      return [border, own];
    });
});

interface Mark extends Pick<Frontier, 'key' | 'a' | 'b'> {
  readonly segment: Segment;
  readonly style: LineStyle;
  /** Of the borders on one line, only the one that matters most draws it. */
  readonly drawsLine: boolean;
  /** 1 if it holds only from `a` to `b`, -1 if only from `b` to `a`, else 0. */
  readonly direction: number;
  /** The one unit type that it stops. */
  readonly unit: UnitType | null;
  readonly text: string;
}

function looksAlike(a: Mark, b: Mark | undefined): boolean {
  return (
    a.segment === b?.segment &&
    a.style === b.style &&
    a.drawsLine === b.drawsLine &&
    a.direction === b.direction &&
    a.unit === b.unit &&
    a.text === b.text
  );
}

/** The first of the borders that do most on a line. */
const leadOf = memoWeak(({ borders, blocked, modified }: Frontier) => {
  const strongest = new Set((blocked.length > 0 ? blocked : modified).map(({ border }) => border));
  return borders.find((border) => strongest.has(border)) ?? borders[0];
});

function markFor(geography: Geography, frontier: Frontier, border: Border): Mark {
  const { key, a, b, blocked, modified } = frontier;
  const state = stateOf(border, frontier);

  const segment = segmentBetween(geography, a, b);
  const drawsLine = frontier.borders.length === 1 || border === leadOf(frontier);
  if (state === 'open')
    return { key, a, b, segment, style: state, drawsLine, direction: 0, unit: null, text: '' };

  const stopped = blocked.filter(({ order }) => order === 'move' || order === 'retreat');
  const limited = state === 'blocked' && stopped.length === 0;
  const rows: readonly Crossing[] = state === 'modified' ? modified : limited ? blocked : stopped;
  const ways = new Set(rows.map(({ from }) => (from.province.id === a ? 1 : -1)));
  const units = [...new Set(stopped.map(({ unit }) => unit))];
  const typed = stopped.every((row) => row.border.conditions.unitTypes.length > 0);
  const labels = limited
    ? blocked.map(({ order }) => order.charAt(0).toUpperCase())
    : state === 'modified'
      ? modified.map((row) => signed(row.border.modifier))
      : [];
  return {
    key,
    a,
    b,
    segment,
    style: limited ? 'limited' : state,
    drawsLine,
    direction:
      a === b || (rows === blocked && blocked.every(({ order }) => order === 'convoy'))
        ? 0
        : [...ways].reduce((sum, way) => sum + way, 0),
    unit: typed && units.length === 1 ? (units[0] ?? null) : null,
    text: [...new Set(labels)].join('/'),
  };
}

interface BorderProps {
  readonly id: string;
  readonly state: BorderState;
  readonly marks: readonly Mark[];
  readonly size: number;
  readonly lit: boolean;
  /** The selected province, whose unit's own marks need the room. */
  readonly crowded: string | null;
}

const STYLES = ['open', 'modified', 'limited', 'blocked'] as const;

/** The lines of one look are one path. Only what takes the pointer is kept apart, and that never changes. */
const BorderMark = memo(function BorderMark({
  id,
  state,
  marks,
  size,
  lit,
  crowded,
}: BorderProps): ReactNode {
  const lineOf = (some: readonly Mark[]): string => some.map(({ segment }) => segment.line).join('');
  // One badge is enough for a border that stops only some orders.
  const isBadged = (mark: Mark): boolean =>
    mark.direction !== 0 ||
    mark.style === 'modified' ||
    (mark.style === 'limited' ? mark === marks[0] : mark.a !== crowded && mark.b !== crowded);
  const badgeOf = ({ segment: { middle, normal }, direction, unit, text }: Mark): Badge => ({
    at: inUnits(middle, size),
    heading:
      direction === 0 ? null : (Math.atan2(normal.y * direction, normal.x * direction) * 180) / Math.PI,
    unit,
    text,
  });
  const looks = STYLES.map((style) => ({ style, own: marks.filter((mark) => mark.style === style) })).filter(
    ({ own }) => own.length > 0,
  );
  return (
    <g data-border={id} data-state={state}>
      {lit && <path className="border-glow" d={lineOf(marks)} />}
      {looks.map(({ style, own }) => {
        const drawn = own.filter(({ drawsLine }) => drawsLine);
        const connectors = drawn.map(({ segment }) => segment.connector ?? '').join('');
        return (
          <Fragment key={style}>
            {connectors && <path className={`border-connector ${style}`} d={connectors} />}
            {drawn.length > 0 && <BorderLine d={lineOf(drawn)} style={style} />}
          </Fragment>
        );
      })}
      <g transform={`scale(${size})`} pointerEvents="none">
        {looks.map(
          ({ style, own }) =>
            style !== 'open' && (
              <BorderBadges key={style} style={style} badges={own.filter(isBadged).map(badgeOf)} />
            ),
        )}
      </g>
      <HitLines marks={marks} size={size} />
    </g>
  );
});

/** Each line, with a small ring for its badge. */
const HitLines = memo(
  function HitLines({ marks, size }: Pick<BorderProps, 'marks' | 'size'>): ReactNode {
    return marks.map(({ key, segment: { line, middle } }) => (
      <path
        key={key}
        className="border-hit"
        data-segment={key}
        d={`${line}M${middle.x} ${middle.y - size / 8}a${size / 8} ${size / 8} 0 1 0 ${size / 99} 0`}
      />
    ));
  },
  (before, after) =>
    before.marks.length === after.marks.length &&
    before.marks.every(({ segment }, at) => segment === after.marks[at]?.segment),
);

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
