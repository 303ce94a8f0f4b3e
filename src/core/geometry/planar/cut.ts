import { between, boxAround, distance, meanOf, type Point } from '../points.ts';
import { lengthOf, pointAlong } from '../polylines.ts';
import { shapeContains, signedArea, type Ring } from '../rings.ts';
import {
  linesCross,
  pointsOfRing,
  ringsByFace,
  shapeOf,
  snapped,
  tidied,
  withoutRepeats,
  type Arc,
} from './arcs.ts';

interface Crossing {
  readonly point: Point;
  /** How many segments along the stroke and along the arc it lies. */
  readonly onStroke: number;
  readonly onArc: number;
  readonly arc: Arc;
}

function crossingsOf(stroke: readonly Point[], arc: Arc): Crossing[] {
  return stroke.slice(1).flatMap((b, at) =>
    arc.points.slice(1).flatMap((d, index) => {
      const [a = b, c = d] = [stroke[at], arc.points[index]];
      const across = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
      const along = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / across;
      const share = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / across;
      return along >= 0 && along < 1 && share >= 0 && share <= 1
        ? { point: snapped(between(c, d, share)), onStroke: at + along, onArc: index + share, arc }
        : [];
    }),
  );
}

function stretchOf(
  line: readonly Point[],
  from: readonly [number, Point],
  to: readonly [number, Point],
): Point[] {
  return withoutRepeats([
    from[1],
    ...line.slice(Math.floor(from[0]) + 1, Math.ceil(to[0])).map(snapped),
    to[1],
  ]);
}

function piecesOf(arc: Arc, crossings: readonly Crossing[]): Arc[] {
  const { points } = arc;
  const own = crossings.filter((each) => each.arc === arc).toSorted((a, b) => a.onArc - b.onArc);
  const [first, last] = [points[0], points.at(-1)];
  if (own.length === 0 || !first || !last) return [arc];
  const stops: (readonly [number, Point])[] = [
    [0, first],
    ...own.map(({ onArc, point }) => [onArc, point] as const),
    [points.length - 1, last],
  ];
  return stops
    .slice(1)
    .map((stop, at) => ({ ...arc, points: stretchOf(points, stops[at] ?? stop, stop) }))
    .filter((piece) => piece.points.length > 1);
}

/** A stroke that stops inside a shape goes straight on to its edge. */
function lengthened(stroke: readonly Point[], shape: readonly Ring[]): Point[] {
  const { width, height } = boxAround(shape.flat());
  const onwards = (line: readonly Point[]): Point[] => {
    const [end, before] = [line.at(-1), pointAlong(line, lengthOf(line) * 0.75)];
    return end && shapeContains(shape, end)
      ? [...line, between(before, end, 1 + (width + height) / distance(before, end))]
      : [...line];
  };
  return onwards(onwards(stroke.toReversed()).toReversed());
}

/** The stretches of a stroke that lie in a face, with the face's own arcs cut where they meet it. */
function withChords(
  arcs: readonly Arc[],
  face: string,
  drawn: readonly Point[],
): { cut: Arc[]; chords: Arc[] } {
  const shape = shapeOf(arcs, face);
  const stroke = lengthened(drawn, shape);
  const all = arcs
    .flatMap((arc) => (arc.left === face || arc.right === face ? crossingsOf(stroke, arc) : []))
    .toSorted((a, b) => a.onStroke - b.onStroke);
  // The added ends reach only as far as the first edge.
  const [start, end] = [
    Number(stroke[0] !== drawn[0]),
    stroke.length - 1 - Number(stroke.at(-1) !== drawn.at(-1)),
  ];
  const crossings = all.filter(
    ({ onStroke }, at) =>
      (onStroke >= start || (all[at + 1]?.onStroke ?? start) >= start) &&
      (onStroke <= end || (all[at - 1]?.onStroke ?? end) <= end),
  );
  const chords = crossings.slice(1).flatMap((to, at) => {
    const from = crossings[at] ?? to;
    const points = stretchOf(stroke, [from.onStroke, from.point], [to.onStroke, to.point]);
    return points.length > 1 && shapeContains(shape, pointAlong(points, lengthOf(points) / 2))
      ? { points, left: face, right: face }
      : [];
  });
  return {
    cut: arcs.flatMap((arc) => piecesOf(arc, crossings)),
    chords: chords.toSorted((a, b) => lengthOf(b.points) - lengthOf(a.points)),
  };
}

/** The map with the part of a face that lies to the right of a stroke made a face of its own. Null if the stroke parts nothing. */
export function cutFace(
  before: readonly Arc[],
  face: string,
  stroke: readonly Point[],
  added: string,
): Arc[] | null {
  if (lengthOf(stroke) === 0 || linesCross(stroke, stroke)) return null;
  const { cut, chords } = withChords(before, face, stroke);
  if (chords.some(({ points }) => chords.some((other) => linesCross(points, other.points)))) return null;
  const arcs = [...chords, ...cut];
  const rings = (ringsByFace(arcs).get(face) ?? []).map((sides) => {
    const points = pointsOfRing(arcs, sides);
    // The longest chord on a ring says which side of the stroke it lies on.
    const chord = chords
      .flatMap((_, at) => [at, ~at])
      .find((side) => sides.includes(side) && !sides.includes(~side));
    return {
      sides,
      points,
      area: signedArea(points),
      owner: chord === undefined ? null : chord >= 0 ? added : face,
    };
  });
  const parts = rings.filter(({ area, owner }) => area > 0 && owner !== null);
  if (![face, added].every((wanted) => parts.some(({ owner }) => owner === wanted))) return null;
  // An island goes with the nearer part, and a hole with whatever lies round it.
  const nearest = (point: Point): string => {
    const gap = ({ points }: { points: Point[] }): number =>
      points.reduce((least, each) => Math.min(least, distance(each, point)), Infinity);
    return parts.toSorted((a, b) => gap(a) - gap(b))[0]?.owner ?? face;
  };
  const solids = rings
    .filter(({ area }) => area > 0)
    .map((ring) => ({ ...ring, owner: ring.owner ?? nearest(meanOf(ring.points)) }))
    .toSorted((a, b) => a.area - b.area);
  const holes = rings
    .filter(({ area }) => area <= 0)
    .map((hole) => ({
      ...hole,
      owner:
        solids.find(
          ({ points, area }) => area > -hole.area && shapeContains([points], meanOf(hole.points.slice(0, 2))),
        )?.owner ?? face,
    }));
  const owners = new Map(
    [...solids, ...holes].flatMap(({ sides, owner }) => sides.map((side) => [side, owner] as const)),
  );
  return tidied(
    arcs.map((arc, at) => ({
      ...arc,
      right: owners.get(at) ?? arc.right,
      left: owners.get(~at) ?? arc.left,
    })),
  );
}
