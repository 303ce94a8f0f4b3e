import { between, distance, meanOf, moved, normalOf, type Point } from '../../../core/geometry/points.ts';
import { midpointOf, pathText, type Polyline, subdivided } from '../../../core/geometry/polylines.ts';
import { areaOf } from '../../../core/geometry/rings.ts';
import { memoWeak } from '../../../core/memo.ts';
import type { Geography } from './geography.ts';

/** Where the border between two provinces is drawn. */
export interface Segment {
  /** The shared line, or a bar across the connector. */
  readonly line: string;
  /** Joins two provinces that have no line in common. */
  readonly connector: string | null;
  readonly middle: Point;
  /** From `a` into `b`. */
  readonly normal: Point;
}

const segmentsOf = memoWeak<Geography, Map<string, Segment>>(() => new Map());

export function segmentBetween(geography: Geography, a: string, b: string): Segment {
  const known = segmentsOf(geography);
  const key = `${a} ${b}`;
  let segment = known.get(key);
  if (!segment) known.set(key, (segment = findSegment(geography, a, b)));
  return segment;
}

function findSegment(geography: Geography, a: string, b: string): Segment {
  const { unitSize } = geography;
  if (a === b) {
    const middle = moved(geography.centreAnchor(a), { x: 0, y: -0.6 }, unitSize);
    return { line: geography.outline(a), connector: null, middle, normal: { x: 0, y: -1 } };
  }
  const lines = geography.linesBetween(a, b).map((line) => smoothed(line, unitSize));
  if (lines[0]) {
    const { point, normal } = midpointOf(lines[0]);
    return { line: pathText(lines), connector: null, middle: point, normal };
  }
  const [from, to] = shortened(geography, a, b);
  const middle = between(from, to);
  const gap = distance(from, to);
  // Across a hairline gap, the two nearest points say little about direction.
  const across = gap > unitSize / 4 ? normalOf(from, to) : normalOf(geography.anchor(a), geography.anchor(b));
  const normal = { x: -across.y, y: across.x };
  const through = (direction: Point, reach: number): string =>
    pathText([[moved(middle, direction, -reach), moved(middle, direction, reach)]]);
  return {
    line: through(across, unitSize * 0.65),
    connector: through(normal, Math.max(gap / 2 + unitSize * 0.2, unitSize * 0.75)),
    middle,
    normal,
  };
}

/** A thick stroke would knot in every cove of a coastline, so it follows the line's running average. */
function smoothed(line: Polyline, unitSize: number): Point[] {
  const points = subdivided(line, unitSize / 10);
  const reach = unitSize * 0.45;
  const along = [0];
  points.forEach(
    (point, index) =>
      index > 0 && along.push((along.at(-1) ?? 0) + distance(points[index - 1] ?? point, point)),
  );
  const length = along.at(-1) ?? 0;
  const steps = Math.max(Math.ceil(length / (unitSize / 4)), 1);
  let [first, last] = [0, 0];
  return Array.from({ length: steps + 1 }, (_, step) => {
    const at = (length * step) / steps;
    // The window narrows toward the ends, which stay where they are.
    const half = Math.min(reach, at, length - at);
    while (first < points.length - 1 && (along[first] ?? 0) < at - half) first++;
    while ((along[last + 1] ?? Infinity) <= at + half) last++;
    return meanOf(points.slice(first, Math.max(first, last) + 1));
  });
}

/** In unit sizes. Halfway across a wider gap, a mark would seem to be about other provinces. */
const WIDEST_GAP = 5;

/** The gap between two provinces, or the end of it that lies at the smaller. */
function shortened(geography: Geography, a: string, b: string): [Point, Point] {
  const [from, to] = narrowestGap(geography, a, b);
  const share = geography.unitSize / distance(from, to);
  if (!geography.drawing || share > 1 / WIDEST_GAP) return [from, to];
  const [first = 0, second = 0] = [a, b].map((id) => areaOf(geography.shapes.get(id) ?? []));
  return first < second ? [from, between(from, to, share)] : [between(to, from, share), to];
}

const SAMPLES = 300;

function narrowestGap(geography: Geography, a: string, b: string): [Point, Point] {
  const sample = (id: string): Point[] => {
    const points = (geography.shapes.get(id) ?? []).flatMap((ring) =>
      subdivided(ring, geography.unitSize / 2),
    );
    return points.filter((_, index) => index % Math.ceil(points.length / SAMPLES) === 0);
  };
  let best: [Point, Point] = [geography.anchor(a), geography.anchor(b)];
  const others = sample(b);
  for (const from of sample(a)) {
    for (const to of others) if (distance(from, to) < distance(...best)) best = [from, to];
  }
  return best;
}
