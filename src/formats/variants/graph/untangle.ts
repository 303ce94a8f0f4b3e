import { distance, distanceToSegment, type Point, segmentsCross } from '../../../core/geometry/points.ts';
import type { Body } from './stress.ts';

type Link = readonly [Body, Body];

const ROUNDS = 5;
const PLACES_TRIED = 24;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** Against one crossing. A link that runs under a disc looks like two links to it. */
const COST_UNDER_A_DISC = 2;
const COST_PER_CLEARANCE_OF_LENGTH = 0.06;

export function linksAmong(bodies: readonly Body[]): Link[] {
  return bodies.flatMap((a) => [...a.neighbours].filter((b) => a.id < b.id).map((b): Link => [a, b]));
}

export function countCrossings(links: readonly (readonly [Point, Point])[]): number {
  return (
    links.reduce((sum, [a, b]) => sum + links.filter(([c, d]) => segmentsCross(a, b, c, d)).length, 0) / 2
  );
}

/** Moves bodies, one at a time, to free places nearby where fewer links cross or run under a disc. */
export function untangle(bodies: readonly Body[], links: readonly Link[], clearance: number): void {
  for (let round = 0; round < ROUNDS; round++) {
    for (const body of bodies) improve(body, bodies, links, clearance, round);
  }
}

function improve(
  body: Body,
  bodies: readonly Body[],
  links: readonly Link[],
  clearance: number,
  round: number,
): void {
  const range = 5 * clearance;
  const reach = Math.max(range, ...[...body.neighbours].map((next) => distance(body, next))) + 2 * clearance;
  const others = bodies.filter((other) => other !== body && distance(body, other) < reach);
  const near = links.filter(([a, b]) => a !== body && b !== body && distanceToSegment(body, a, b) < reach);
  const tangleAt = (place: Point): number => tangle(place, body.neighbours, others, near, clearance);
  const stretchAt = (place: Point): number =>
    [...body.neighbours].reduce((sum, next) => sum + distance(place, next), 0) *
    (COST_PER_CLEARANCE_OF_LENGTH / clearance);
  const now = tangleAt(body);
  if (now === 0) return;
  let best = { x: body.x, y: body.y, cost: now + stretchAt(body) };
  for (let index = 1; index <= PLACES_TRIED; index++) {
    const [angle, radius] = [index * GOLDEN_ANGLE + round, (range * index) / PLACES_TRIED];
    const place = { x: body.x + radius * Math.cos(angle), y: body.y + radius * Math.sin(angle) };
    if (others.some((other) => distance(place, other) < 2 * clearance)) continue;
    const cost = tangleAt(place) + stretchAt(place);
    if (cost < best.cost) best = { ...place, cost };
  }
  body.x = best.x;
  body.y = best.y;
}

function tangle(
  place: Point,
  neighbours: ReadonlySet<Body>,
  others: readonly Body[],
  links: readonly Link[],
  clearance: number,
): number {
  const hidden = (disc: Point, a: Point, b: Point): boolean =>
    distanceToSegment(disc, a, b) < 0.9 * clearance;
  let cost = 0;
  for (const [a, b] of links) {
    if (hidden(place, a, b)) cost += COST_UNDER_A_DISC;
    for (const next of neighbours) if (segmentsCross(place, next, a, b)) cost += 1;
  }
  for (const next of neighbours) {
    for (const other of others) if (other !== next && hidden(other, place, next)) cost += COST_UNDER_A_DISC;
  }
  return cost;
}
