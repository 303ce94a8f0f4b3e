import simplify from 'simplify-js';
import { distance, distanceToSegment, moved, type Point } from '../points.ts';
import { lengthOf, pointAlong, subdivided } from '../polylines.ts';
import { shapeContains, signedArea } from '../rings.ts';
import { faceAt, linesCross, OUTSIDE, snapped, withoutRepeats, type Arc } from './arcs.ts';

/** The map with a new face inside a loop. Null unless the loop lies clear inside one face. */
export function withLoop(arcs: readonly Arc[], loop: readonly Point[], added: string): Arc[] | null {
  const ring = withoutRepeats(loop.map(snapped));
  const clockwise = signedArea(ring) < 0 ? ring.toReversed() : ring;
  const points = withoutRepeats([...clockwise, ...clockwise.slice(0, 1)]);
  const around = ring[0] ? faceAt(arcs, ring[0]) : OUTSIDE;
  const isClear = ({ points: other }: Arc): boolean =>
    !linesCross(points, other) && !other.slice(0, 1).some((point) => shapeContains([ring], point));
  return around !== OUTSIDE && !linesCross(points, points) && arcs.every(isClear)
    ? [...arcs, { points, left: around, right: added }]
    : null;
}

/** What a drag takes hold of: a point of a line, or a meeting of several. */
export interface Grip {
  readonly point: Point;
  readonly arcs: readonly Arc[];
}

const isInner = ({ left, right }: Arc): boolean => left !== OUTSIDE && right !== OUTSIDE;

/** The nearest line within reach. The map's edge cannot be dragged. */
export function gripAt(arcs: readonly Arc[], at: Point, reach: number): Grip | null {
  const endsOf = ({ points }: Arc): Point[] => [...points.slice(0, 1), ...points.slice(-1)];
  const gap = ({ points }: Arc): number =>
    points.reduce(
      (least, point, index) => Math.min(least, distanceToSegment(at, points[index - 1] ?? point, point)),
      Infinity,
    );
  const [nearest] = arcs
    .filter(isInner)
    .map((arc) => ({ arc, gap: gap(arc) }))
    .toSorted((a, b) => a.gap - b.gap);
  if (!nearest || nearest.gap > reach) return null;
  const [end] = endsOf(nearest.arc).filter((point) => distance(point, at) < reach * 0.6);
  const meeting = end ? arcs.filter((arc) => endsOf(arc).some((point) => distance(point, end) === 0)) : [];
  return end && meeting.length > 1 && meeting.every(isInner)
    ? { point: end, arcs: meeting }
    : { point: at, arcs: [nearest.arc] };
}

/** The gripped lines with that point moved. The rest follows less and less, and ends that are not gripped stay. */
export function draggedLines({ point, arcs }: Grip, to: Point, size: number): Point[][] {
  const by = { x: to.x - point.x, y: to.y - point.y };
  const reach = size + 1.5 * distance(point, to);
  return arcs.map((arc) => {
    const line = subdivided(arc.points, reach / 8);
    let length = 0;
    const along = line.map((each, at) => (length += distance(each, line[at - 1] ?? each)));
    const gaps = line.map((each) => distance(each, point));
    const held =
      arcs.length > 1
        ? [0, length].filter((_, end) => gaps.at(-end) === 0)
        : [along[gaps.indexOf(Math.min(...gaps))] ?? 0];
    const pull = (here: number): number =>
      Math.max(
        ...held.map((grip) => {
          const room = Math.min(reach, here < grip ? grip : length - grip);
          return here === grip ? 1 : (1 + Math.cos(Math.PI * Math.min(Math.abs(here - grip) / room, 1))) / 2;
        }),
      );
    const isFixed = (at: number): boolean =>
      (at === 0 || at === line.length - 1) && (arcs.length === 1 || gaps[at] !== 0);
    return withoutRepeats(
      simplify(
        line.map((each, at) => snapped(isFixed(at) ? each : moved(each, by, pull(along[at] ?? 0)))),
        0.15,
        true,
      ),
    );
  });
}

/** Null if a line would cross another, or pass over one. */
export function withDrag(arcs: readonly Arc[], grip: Grip, to: Point, size: number): Arc[] | null {
  const lines = draggedLines(grip, to, size);
  const after = arcs.map((arc) => ({ ...arc, points: lines[grip.arcs.indexOf(arc)] ?? arc.points }));
  const others = arcs.filter((arc) => !grip.arcs.includes(arc));
  const isSound = (line: readonly Point[], at: number): boolean => {
    const swept = [...line, ...(grip.arcs[at]?.points ?? []).toReversed()];
    return (
      line.length > 1 &&
      !after.some(({ points }) => linesCross(line, points)) &&
      !others.some(({ points }) => shapeContains([swept], pointAlong(points, lengthOf(points) / 2)))
    );
  };
  return lines.every(isSound) ? after : null;
}
