import { keyOfPoint, ringsByFace, shapeOf, walked, type Arc } from '../../geometry/planar/arcs.ts';
import { boxAround, type Point } from '../../geometry/points.ts';
import { lengthOf, pointAlong } from '../../geometry/polylines.ts';
import { signedArea } from '../../geometry/rings.ts';
import { addTo } from '../../groups.ts';
import { terrainOf, WATER, type Design } from './design.ts';

/** A stretch of a province's edge along which a fleet can sail without leaving it. */
export interface Shore {
  readonly province: string;
  readonly seas: ReadonlySet<string>;
  /** The shores of other provinces that it runs into. */
  readonly next: Set<Shore>;
  /** A point on it, and the way out to sea from the middle of the province. */
  readonly middle: Point;
  readonly outwards: Point;
}

/** What the drawing says of a map's links. */
export interface Drawn {
  /** By passable province, those that share a line with it. */
  readonly touching: ReadonlyMap<string, ReadonlySet<string>>;
  readonly shores: ReadonlyMap<string, readonly Shore[]>;
}

/** In unit widths. Provinces that share less only meet at a corner. */
const LEAST_EDGE = 0.08;

function touchingIn(
  { arcs, unitSize }: Design,
  isPassable: (id: string) => boolean,
): Map<string, Set<string>> {
  const lengths = new Map<string, number>();
  const touching = new Map<string, Set<string>>();
  for (const { left, right, points } of arcs) {
    const pair = [left, right].toSorted().join(' ');
    lengths.set(pair, (lengths.get(pair) ?? 0) + lengthOf(points));
    if (!isPassable(left) || !isPassable(right) || (lengths.get(pair) ?? 0) < unitSize * LEAST_EDGE) continue;
    touching.set(left, (touching.get(left) ?? new Set<string>()).add(right));
    touching.set(right, (touching.get(right) ?? new Set<string>()).add(left));
  }
  return touching;
}

/** The runs of a ring's arcs that have water beyond them. */
function wetRuns(ring: readonly Arc[], isWet: (face: string) => boolean): Arc[][] {
  const start = ring.findIndex(({ left }) => !isWet(left)) + 1;
  const runs: Arc[][] = [[]];
  for (const arc of [...ring.slice(start), ...ring.slice(0, start)]) {
    if (isWet(arc.left)) runs.at(-1)?.push(arc);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

export function drawnOn(design: Design): Drawn {
  const { arcs, document } = design;
  const terrains = new Map(document.provinces.map((province) => [province.id, terrainOf(province)]));
  const touching = touchingIn(design, (id) => (terrains.get(id) ?? 'impassable') !== 'impassable');
  const shores = new Map<string, Shore[]>();
  const byEnd = new Map<string, Shore[]>();
  for (const [province, terrain] of terrains) {
    if (terrain !== 'land') continue;
    const rings = (ringsByFace(arcs).get(province) ?? [])
      .map((ring, at) => ({ ring, points: shapeOf(arcs, province)[at] ?? [] }))
      .toSorted((a, b) => signedArea(b.points) - signedArea(a.points));
    const { x, y, width, height } = boxAround(rings[0]?.points ?? []);
    const own: (Shore & { seas: Set<string> })[] = [];
    for (const [at, { ring }] of rings.entries())
      for (const run of wetRuns(
        ring.map((side) => walked(arcs, side)),
        (face) => face === WATER || terrains.get(face) === 'sea',
      )) {
        const seas = new Set(run.map(({ left }) => left).filter((sea) => touching.get(province)?.has(sea)));
        if (seas.size === 0) continue;
        const line = run.flatMap(({ points }) => points);
        const middle = pointAlong(line, lengthOf(line) / 2);
        // Two shores on the same seas are one coast, and so is an island with the coast that it lies off.
        const same = own.find((other) =>
          at > 0 ? [...seas].some((sea) => other.seas.has(sea)) : sameMembers(seas, other.seas),
        );
        const shore = same ?? {
          province,
          seas,
          next: new Set<Shore>(),
          middle,
          outwards: { x: middle.x - x - width / 2, y: middle.y - y - height / 2 },
        };
        if (!same) own.push(shore);
        for (const sea of seas) shore.seas.add(sea);
        for (const end of [...line.slice(0, 1), ...line.slice(-1)]) addTo(byEnd, keyOfPoint(end), shore);
      }
    shores.set(province, own);
  }
  for (const meeting of byEnd.values())
    for (const shore of meeting)
      for (const other of meeting)
        if (touching.get(shore.province)?.has(other.province)) shore.next.add(other);
  return { touching, shores };
}

function sameMembers(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  return a.size === b.size && [...a].every((each) => b.has(each));
}
