import { forceCollide, forceSimulation } from 'd3-force';
import { type Box, boxAround, type Point } from '../../../core/geometry/points.ts';
import { type Body, unfold, waysFrom } from './stress.ts';
import { countCrossings, linksAmong, untangle } from './untangle.ts';

export interface GraphLayout {
  readonly box: Box;
  readonly unitSize: number;
  readonly points: Map<string, Point>;
}

const UNIT_SIZE = 28;
/** Each node is a disc 2.6 units across, with enough left between discs to see a link. */
const CLEARANCE = 1.65 * UNIT_SIZE;
const LANDSCAPE = 1.5;
const RIM_ROOMS = [1.6, 2, 2.4];
/** In a larger or denser graph the search would be slow, and gain little. */
const MOST_LINKS_TO_UNTANGLE = 700;

/** Places the provinces of a pack that has no map. The same graph always gives the same picture. */
export function layOutGraph(
  nodes: readonly { readonly id: string; readonly sea: boolean }[],
  links: readonly (readonly [string, string])[],
): GraphLayout {
  const groups = connectedGroups(bodiesOf(nodes, links));
  for (const group of groups) arrange(group);
  shelve(groups);
  const points = new Map(groups.flat().map(({ id, x, y }) => [id, { x, y }]));
  return { box: boxAround([...points.values()], CLEARANCE * 1.5), unitSize: UNIT_SIZE, points };
}

function bodiesOf(...[nodes, links]: Parameters<typeof layOutGraph>): Body[] {
  const bodies = new Map<string, Body>(
    nodes.map(({ id, sea }) => [id, { id, sea, room: 0, neighbours: new Set(), x: 0, y: 0 }]),
  );
  for (const [from, to] of links) {
    const [a, b] = [bodies.get(from), bodies.get(to)];
    if (!a || !b || a === b) continue;
    a.neighbours.add(b);
    b.neighbours.add(a);
  }
  return [...bodies.values()];
}

/** Keeps the least tangled of a few attempts. */
function arrange(group: Body[]): void {
  const links = linksAmong(group);
  // A flat map has under three links a province; where most pairs are linked, there is nothing to unfold.
  if (links.length >= Math.max(3 * group.length, group.length ** 2 / 4)) return placeOnRing(group);
  const small = links.length <= Math.min(MOST_LINKS_TO_UNTANGLE, 4 * group.length);
  const attempts = RIM_ROOMS.slice(0, small ? undefined : 1).map((rimRoom) => {
    for (const body of group) body.room = roomFor(body, rimRoom);
    unfold(group);
    return { crossings: small ? countCrossings(links) : 0, places: group.map(({ x, y }) => ({ x, y })) };
  });
  const { places } = attempts.reduce((a, b) => (b.crossings < a.crossings ? b : a));
  group.forEach((body, index) => Object.assign(body, places[index]));
  layFlat(group);
  gather(group);
  separate(group);
  if (small) untangle(group, links, CLEARANCE);
}

function placeOnRing(group: readonly Body[]): void {
  const radius = group.length * CLEARANCE * 0.6;
  group.forEach((body, index) => {
    const angle = (2 * Math.PI * index) / group.length;
    body.x = radius * Math.sin(angle) * 1.2;
    body.y = -radius * Math.cos(angle);
  });
}

/** Seas and provinces with many neighbours are large. So are those on the rim, or it would fold inwards. */
function roomFor(body: Body, rimRoom: number): number {
  const size = Math.sqrt(Math.max(body.neighbours.size, 3) / 3.5);
  return CLEARANCE * size * (body.sea ? 1.15 : 1) * (isOnRim(body) ? rimRoom : 1);
}

/** Inland, each link has a triangle on either side. */
function isOnRim({ neighbours }: Body): boolean {
  const around = [...neighbours].slice(0, 24);
  return around.some((next) => around.filter((other) => next.neighbours.has(other)).length < 2);
}

/** Largest first. */
function connectedGroups(bodies: readonly Body[]): Body[][] {
  const left = new Set(bodies);
  const groups: Body[][] = [];
  for (const body of left) {
    const group = [...waysFrom(body).keys()];
    for (const member of group) left.delete(member);
    groups.push(group);
  }
  return groups.sort((a, b) => b.length - a.length);
}

/** Turns a group so that its long axis runs across the page. */
function layFlat(group: readonly Body[]): void {
  const mean = (of: (body: Body) => number): number =>
    group.reduce((sum, body) => sum + of(body), 0) / group.length;
  const [midX, midY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const skew = mean(({ x, y }) => 2 * (x - midX) * (y - midY));
  const angle =
    Math.atan2(
      skew,
      mean(({ x, y }) => (x - midX) ** 2 - (y - midY) ** 2),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  for (const body of group) {
    const [x, y] = [body.x - midX, body.y - midY];
    body.x = (x * cos + y * sin) * 1.1;
    body.y = y * cos - x * sin;
  }
}

/** The whole graph must fit the screen, so a far-flung rim would make every name small. */
function gather(group: readonly Body[]): void {
  const spanOf = ({ x, y }: Body): number => Math.hypot(x / LANDSCAPE, y);
  const core = group.map(spanOf).toSorted((a, b) => a - b)[Math.floor(group.length * 0.65)] ?? 0;
  for (const body of group) {
    const reach = spanOf(body);
    const shrink = 0.85 * (reach > core ? (core + (reach - core) * 0.45) / reach : 1);
    body.x *= shrink;
    body.y *= shrink;
  }
}

function separate(group: Body[]): void {
  forceSimulation(group)
    .stop()
    .force('collide', forceCollide(CLEARANCE))
    .tick(group.length > 500 ? 20 : 60);
}

/** Sets the groups side by side, in rows. */
function shelve(groups: readonly (readonly Body[])[]): void {
  const boxed = groups.map((group) => ({ group, box: boxAround(group, CLEARANCE) }));
  const area = boxed.reduce((sum, { box }) => sum + box.width * box.height, 0);
  const rowWidth = Math.max(Math.sqrt(area * LANDSCAPE), boxed[0]?.box.width ?? 0);
  let [left, top, bottom] = [0, 0, 0];
  for (const { group, box } of boxed) {
    if (left >= rowWidth) [left, top] = [0, bottom];
    for (const body of group) {
      body.x += left - box.x;
      body.y += top - box.y;
    }
    left += box.width;
    bottom = Math.max(bottom, top + box.height);
  }
}
