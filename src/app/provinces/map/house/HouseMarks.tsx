import { memo, type ReactNode } from 'react';
import { between, distance, moved, normalOf, type Point } from '../../../../core/geometry/points.ts';
import { holdsNow, houseMarks, type HouseMark } from '../../../../core/provinces/house/marks.ts';
import { sentenceOfRule } from '../../../../core/provinces/house/sentences.ts';
import type { Situation } from '../../../../core/provinces/Situation.ts';
import { listOf, signed, someOf } from '../../../../core/words.ts';
import { sameData } from '../../../../formats/saved/item.ts';
import { usePointer } from '../../pointer.ts';
import { useScene } from '../../selectors.ts';
import { BorderBadge } from '../BorderBadges.tsx';
import { BorderLine, LinkLine } from '../BorderMarks.tsx';
import type { Geography } from '../geography.ts';
import { segmentBetween } from '../segments.ts';

const keyOf = ({ a, b }: HouseMark): string => `${a.id} ${b.id}`;

/** Bowed, so that it does not hide the arrow of a move along it. */
function courseOf(
  geography: Geography,
  { a, b }: HouseMark,
): { line: string; middle: Point; heading: number } {
  const [from, to] = [geography.anchor(a.id), geography.anchor(b.id)];
  const length = distance(from, to) || 1;
  const bend = moved(between(from, to), normalOf(from, to), Math.min(length * 0.28, geography.unitSize * 4));
  const short = (end: Point): Point =>
    between(end, bend, Math.min((geography.unitSize * 0.5) / distance(end, bend), 0.5) || 0);
  const [start, end] = [short(from), short(to)];
  return {
    line: `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`,
    middle: between(between(start, end), bend),
    heading: (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI,
  };
}

const ON_PLACES = { convoy: 'C', build: '+', noBuild: '' };

function Mark({
  mark,
  stacked,
  lit,
  linked,
}: {
  mark: HouseMark;
  stacked: number;
  lit: boolean;
  linked: boolean;
}): ReactNode {
  const { geography } = useScene();
  const {
    rule: { name, effect },
    a,
    b,
    forth,
    back,
    units,
    acts,
  } = mark;
  const { unitSize: size } = geography;
  const now = holdsNow(mark);
  const way = a === b ? 0 : Math.sign(forth.length) - Math.sign(back.length);
  const unit = units.length === 1 ? (units[0] ?? null) : null;
  const course = linked ? courseOf(geography, mark) : null;
  const segment = course ? null : segmentBetween(geography, a.id, b.id);
  const across = segment ? (Math.atan2(segment.normal.y, segment.normal.x) * 180) / Math.PI : 0;
  const { line, middle, heading } = course ?? {
    line: segment?.line ?? '',
    middle: segment?.middle ?? geography.anchor(a.id),
    heading: across,
  };
  const forbids = effect.kind === 'forbid' || effect.kind === 'noBuild';
  const partly = effect.kind === 'forbid' && acts.every((act) => act === 'support');
  const style = !now
    ? 'open'
    : forbids
      ? partly
        ? 'limited'
        : 'blocked'
      : effect.kind === 'strength'
        ? 'modified'
        : 'granted';
  const text =
    effect.kind === 'strength'
      ? effect.by === 0
        ? '!'
        : signed(effect.by)
      : partly
        ? 'S'
        : 'places' in effect
          ? ON_PLACES[effect.kind]
          : '';
  const badged = now && (effect.kind !== 'link' || unit !== null || way !== 0);
  const at = moved(middle, { x: 0, y: 0.68 * stacked }, size);
  return (
    <g data-segment={keyOf(mark)} data-house-rule={name} data-holds={now}>
      {lit && <path className="border-glow" d={line} />}
      {effect.kind === 'link' && <LinkLine d={line} open={now} />}
      {segment && a !== b && style !== 'granted' && <BorderLine d={line} style={style} />}
      {a !== b && <path className="border-hit" d={line} />}
      {badged && (
        <g transform={`translate(${at.x} ${at.y}) scale(${size})`}>
          <BorderBadge
            style={style}
            heading={way === 0 ? null : heading + (way < 0 ? 180 : 0)}
            unit={unit}
            text={effect.kind === 'link' && !unit ? '›' : text}
          />
        </g>
      )}
    </g>
  );
}

/** The links that house rules add, and the ways and places that they change, as they stand in a situation. */
export const HouseMarks = memo(function HouseMarks({
  situation,
}: {
  readonly situation: Situation;
}): ReactNode {
  const pointed = usePointer(({ rule }) => rule);
  const linksFirst = houseMarks(situation).toSorted(
    (a, b) => Number(b.rule.effect.kind === 'link') - Number(a.rule.effect.kind === 'link'),
  );
  const links = new Set(linksFirst.flatMap((mark) => (mark.rule.effect.kind === 'link' ? keyOf(mark) : [])));
  const badges = new Map<string, number>();
  return (
    <g aria-hidden>
      {linksFirst.map((mark) => {
        const key = keyOf(mark);
        const stacked = badges.get(key) ?? 0;
        badges.set(key, stacked + Number(holdsNow(mark)));
        return (
          <MemoMark
            key={`${mark.rule.name} ${key}`}
            mark={mark}
            stacked={stacked}
            lit={pointed === mark.rule.name}
            linked={links.has(key)}
          />
        );
      })}
    </g>
  );
});

/** Most marks look the same from one phase to the next. */
const MemoMark = memo(Mark, ({ mark: a, ...before }, { mark: b, ...after }) => {
  const look = ({ forth, back, units, acts }: HouseMark): string =>
    `${forth.length > 0} ${back.length > 0} ${units.join()} ${acts.join()}`;
  return a.rule === b.rule && a.a === b.a && look(a) === look(b) && sameData(before, after);
});

function forWhom({ variant }: Situation, { forth, back }: HouseMark): string {
  const powers = new Set([...forth, ...back]);
  return powers.size < variant.powers.filter(({ active }) => active).length
    ? ` for ${listOf(someOf([...powers]))}`
    : '';
}

/** What house rules do on one line of the map. */
export function HouseFacts({
  situation,
  segment,
}: {
  readonly situation: Situation;
  readonly segment: string;
}): ReactNode {
  return houseMarks(situation)
    .filter((mark) => keyOf(mark) === segment)
    .map((mark) => {
      const { rule } = mark;
      const [yes, no] = rule.effect.kind === 'link' ? ['Open', 'Closed now'] : ['Applies', 'Not now'];
      return (
        <div key={rule.name}>
          <span className={`tag ${holdsNow(mark) ? 'yes' : ''}`}>
            {holdsNow(mark) ? yes + forWhom(situation, mark) : no}
          </span>{' '}
          <strong>{rule.name}</strong>
          <div className="soft small">{sentenceOfRule(rule, situation.map)}</div>
        </div>
      );
    });
}
