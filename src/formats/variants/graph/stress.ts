import { distance } from '../../../core/geometry/points.ts';

/** A node of a connected graph, while it is being placed. */
export interface Body {
  readonly id: string;
  readonly sea: boolean;
  /** A link is as long as the room of its two ends together. */
  room: number;
  readonly neighbours: Set<Body>;
  x: number;
  y: number;
}

/** The wish that two bodies lie as far apart as the way between them is long. */
interface Wish {
  readonly a: Body;
  readonly b: Body;
  readonly length: number;
}

/** Up to this size every pair has a wish; beyond it, only near pairs and those with a landmark. */
const SMALL = 200;
const NEAR = 24;
const LANDMARKS = 24;
const ROUNDS = 30;

/** Places bodies so that distances on the page follow distances in the graph (stress, by gradient descent). */
export function unfold(bodies: readonly Body[]): void {
  const random = seededRandom();
  const landmarks = landmarksOf(bodies);
  startFromLandmarks(bodies, landmarks, random);
  const small = bodies.length <= SMALL;
  const ways = bodies.map((body) => [body, waysFrom(body, small ? SMALL : NEAR)] as const);
  const wishes = [...ways, ...(small ? [] : landmarks)]
    .flatMap(([a, lengths]) => [...lengths].map(([b, length]) => ({ a, b, length, order: random() })))
    .filter(({ a, b }) => (small ? a.id < b.id : a !== b))
    .sort((a, b) => a.order - b.order);
  const longest = wishes.reduce((most, { length }) => Math.max(most, length), 0);
  const shortest = wishes.reduce((least, { length }) => Math.min(least, length), longest);
  const [first, last] = [longest ** 2, shortest ** 2 / 20];
  for (let round = 0; round < ROUNDS; round++) {
    const rate = first * (last / first) ** (round / (ROUNDS - 1));
    for (const wish of wishes) grant(wish, rate);
  }
}

function grant({ a, b, length }: Wish, rate: number): void {
  const apart = distance(a, b) || 1;
  const pull = (Math.min(rate / length ** 2, 1) * (apart - length)) / (2 * apart);
  const [dx, dy] = [(b.x - a.x) * pull, (b.y - a.y) * pull];
  a.x += dx;
  a.y += dy;
  b.x -= dx;
  b.y -= dy;
}

/** The lengths of the ways with fewest links to the nearest bodies, the start included. */
export function waysFrom(start: Body, most = Infinity): Map<Body, number> {
  const lengths = new Map([[start, 0]]);
  const done = new Set<Body>();
  for (const body of lengths.keys()) {
    done.add(body);
    for (const next of body.neighbours) {
      const length = (lengths.get(body) ?? 0) + body.room + next.room;
      if (done.has(next) || length >= (lengths.get(next) ?? Infinity)) continue;
      if (lengths.size >= most && !lengths.has(next)) return lengths;
      lengths.set(next, length);
    }
  }
  return lengths;
}

/** Bodies far from each other, each with its ways to all the rest. */
function landmarksOf(bodies: readonly Body[]): Map<Body, Map<Body, number>> {
  const landmarks = new Map<Body, Map<Body, number>>();
  const nearest = bodies.map((body) => ({ body, length: Infinity }));
  while (landmarks.size < Math.min(LANDMARKS, bodies.length)) {
    const { body } = nearest.reduce((a, b) => (b.length > a.length ? b : a));
    const ways = waysFrom(body);
    landmarks.set(body, ways);
    for (const entry of nearest) entry.length = Math.min(entry.length, ways.get(entry.body) ?? 0);
  }
  return landmarks;
}

/** A first guess without folds: each axis is the difference of the distances to two opposite landmarks. */
function startFromLandmarks(
  bodies: readonly Body[],
  landmarks: ReadonlyMap<Body, ReadonlyMap<Body, number>>,
  random: () => number,
): void {
  const [, west, east, north, south] = landmarks.values();
  for (const body of bodies) {
    body.x = ((west?.get(body) ?? 0) - (east?.get(body) ?? 0)) / 2 + random();
    body.y = ((north?.get(body) ?? 0) - (south?.get(body) ?? 0)) / 2 + random();
  }
}

function seededRandom(): () => number {
  let state = 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}
