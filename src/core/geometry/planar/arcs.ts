import { addTo } from '../../groups.ts';
import { memoWeak } from '../../memo.ts';
import { boxAround, distance, distanceToSegment, segmentsCross, type Point } from '../points.ts';
import { shapeContains } from '../rings.ts';

/** A line that two faces share. A map of such lines can have no gap and no overlap. */
export interface Arc {
  readonly points: readonly Point[];
  /** As seen on screen by someone walking along it. */
  readonly left: string;
  readonly right: string;
}

/** The face beyond the map's edge. */
export const OUTSIDE = '';

/** An arc walked one way, with its face on the right. As in TopoJSON, ~n is arc n backwards. */
export type Side = number;

export const keyOfPoint = ({ x, y }: Point): string => `${x} ${y}`;

/** To the tenth that a file holds. */
export function snapped({ x, y }: Point): Point {
  return { x: Math.round(x * 10) / 10 + 0, y: Math.round(y * 10) / 10 + 0 };
}

export function withoutRepeats(points: readonly Point[]): Point[] {
  return points.filter((point, at) => at === 0 || distance(point, points[at - 1] ?? point) > 0);
}

export function walked(arcs: readonly Arc[], side: Side): Arc {
  const arc = arcs[side < 0 ? ~side : side];
  if (!arc) throw new RangeError(`There is no arc ${side}.`);
  return side < 0 ? { points: arc.points.toReversed(), left: arc.right, right: arc.left } : arc;
}

function headingOf([from, to]: readonly Point[]): number {
  return from && to ? Math.atan2(to.y - from.y, to.x - from.x) : 0;
}

/** Each face's rings: clockwise round its parts, and the other way round its holes. */
export const ringsByFace = memoWeak((arcs: readonly Arc[]): ReadonlyMap<string, Side[][]> => {
  const sides = arcs.flatMap((_, at) => [at, ~at]).map((side) => ({ side, ...walked(arcs, side) }));
  const leaving = new Map<string, typeof sides>();
  for (const each of sides)
    addTo(leaving, `${each.right} ${each.points.slice(0, 1).map(keyOfPoint).join()}`, each);
  const rings = new Map<string, Side[][]>();
  const done = new Set<Side>();
  for (const first of sides) {
    const ring: Side[] = [];
    for (let here: typeof first | undefined = first; here && !done.has(here.side);) {
      ring.push(here.side);
      done.add(here.side);
      const back = here.points.slice(-2).toReversed();
      // The sharpest turn to the right keeps to the same piece of the face.
      const turn = ({ points }: Arc): number =>
        (headingOf(back) - headingOf(points) + 4 * Math.PI) % (2 * Math.PI) || 2 * Math.PI;
      here = leaving
        .get(`${first.right} ${back.slice(0, 1).map(keyOfPoint).join()}`)
        ?.toSorted((a, b) => turn(a) - turn(b))[0];
    }
    if (ring.length > 0) addTo(rings, first.right, ring);
  }
  return rings;
});

export function pointsOfRing(arcs: readonly Arc[], ring: readonly Side[]): Point[] {
  const points: Point[] = [];
  return points.concat(...ring.map((side) => walked(arcs, side).points.slice(1)));
}

const shapesOf = memoWeak(
  (arcs: readonly Arc[]) =>
    new Map(
      [...ringsByFace(arcs)].map(([face, rings]) => [face, rings.map((ring) => pointsOfRing(arcs, ring))]),
    ),
);

export function shapeOf(arcs: readonly Arc[], face: string): Point[][] {
  return shapesOf(arcs).get(face) ?? [];
}

export function faceAt(arcs: readonly Arc[], point: Point): string {
  return (
    [...ringsByFace(arcs).keys()].find(
      (face) => face !== OUTSIDE && shapeContains(shapeOf(arcs, face), point),
    ) ?? OUTSIDE
  );
}

/** Without the arcs that have one face on both sides, and with those joined that meet nothing else. */
export function tidied(given: readonly Arc[]): Arc[] {
  const arcs = given.filter(({ left, right }) => left !== right);
  const ends = new Map<string, Side[]>();
  arcs.forEach((_, at) =>
    [at, ~at].forEach((side) =>
      addTo(ends, walked(arcs, side).points.slice(0, 1).map(keyOfPoint).join(), side),
    ),
  );
  const used = new Set<number>();
  const extended = (arc: Arc): Arc => {
    const meeting = ends.get(arc.points.slice(-1).map(keyOfPoint).join()) ?? [];
    const next =
      meeting.length === 2 ? meeting.find((side) => !used.has(side < 0 ? ~side : side)) : undefined;
    if (next === undefined) return arc;
    used.add(next < 0 ? ~next : next);
    return extended({ ...arc, points: [...arc.points, ...walked(arcs, next).points.slice(1)] });
  };
  return arcs.flatMap((arc, at) => {
    if (used.has(at)) return [];
    used.add(at);
    return walked([extended(walked([extended(arc)], ~0))], ~0);
  });
}

export function relabelled(arcs: readonly Arc[], from: string, to: string): Arc[] {
  const face = (each: string): string => (each === from ? to : each);
  return tidied(arcs.map(({ points, left, right }) => ({ points, left: face(left), right: face(right) })));
}

/** From lists of arcs by face, as a tracer or a file gives them. */
export function arcsBetween(
  lines: readonly (readonly Point[])[],
  faces: Iterable<readonly [string, readonly (readonly Side[])[]]>,
): Arc[] {
  const owners = new Map(
    [...faces].flatMap(([face, rings]) => rings.flat().map((side) => [side, face] as const)),
  );
  return lines
    .map((line, at) => ({
      points: withoutRepeats(line.map(snapped)),
      right: owners.get(at) ?? OUTSIDE,
      left: owners.get(~at) ?? OUTSIDE,
    }))
    .filter(({ points, left, right }) => points.length > 1 && left !== right);
}

/** Whether two lines cross. Touching at an end is not crossing. */
export function linesCross(a: readonly Point[], b: readonly Point[]): boolean {
  const [first, second] = [boxAround(a), boxAround(b)];
  if (
    first.x > second.x + second.width ||
    second.x > first.x + first.width ||
    first.y > second.y + second.height ||
    second.y > first.y + first.height
  )
    return false;
  const meets = (at: number, [from, to]: readonly [Point, Point]): boolean => {
    const [start = from, end = from] = [a[at - 1], a[at]];
    // A line may pass through another at one of its own points.
    return (
      segmentsCross(start, end, from, to) ||
      (a !== b && at < a.length - 1 && distanceToSegment(end, from, to) < 1e-6)
    );
  };
  const segments = b.slice(1).map((point, at) => [b[at] ?? point, point] as const);
  return a.some((_, at) => at > 0 && segments.some((segment) => meets(at, segment)));
}
