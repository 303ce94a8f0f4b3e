import { ANCHOR } from '../../core/geometry/anchorSign.ts';
import { moved, normalOf, type Point } from '../../core/geometry/points.ts';
import { lengthOf, pointAlong, type Polyline } from '../../core/geometry/polylines.ts';
import { disc, type Footprint } from './footprints.ts';
import { COMPASS, RANGES } from './input/scenery.ts';
import type { Layout } from './layout.ts';
import { linesPath, shapePath, tag } from './markup.ts';
import { isClear } from './options.ts';
import { noise } from './outlines.ts';
import { lineThrough, pointAt } from './projection.ts';
import { turned } from './shapes.ts';

const PEAK = { size: 9, spacing: 1.7, scatter: 12 };

/** Peaks scattered along the ranges, clear of names, pieces, borders and each other. */
function peaks({ terrain, taken }: Layout): Point[] {
  const found: Footprint[] = [];
  for (const range of RANGES.map(lineThrough)) {
    for (let along = 0; along < lengthOf(range); along += PEAK.spacing) {
      const [from, to] = [pointAlong(range, along), pointAlong(range, along + 1)];
      const at = moved(from, normalOf(from, to), PEAK.scatter * noise(along * 7, from.y));
      const room = [disc(at, PEAK.size - 2)];
      const isInland = terrain.at(at)?.kind === 'land' && terrain.depth(at) > PEAK.size * 0.7;
      if (isInland && isClear(room, found) && isClear([disc(at, PEAK.size + 2)], taken)) found.push(...room);
    }
  }
  return found.map(({ at }) => at);
}

/** Each peak is an outline with a shaded eastern face. */
export function mountains(layout: Layout): string[] {
  const drawn = (...corners: [number, number][]): Polyline[] =>
    summits.map((at) => corners.map(([x, y]) => moved(at, { x, y }, 1 + 0.25 * noise(at.x, at.y))));
  const summits = peaks(layout);
  return [
    shapePath('atlas-slope', drawn([0, -2.8], [1.6, -0.4], [4.4, 2.2], [0.9, 2.2], [-0.2, 0])),
    linesPath('atlas-peak', drawn([-4.4, 2.2], [-1.8, -0.2], [0, -2.8], [1.6, -0.4], [4.4, 2.2])),
  ];
}

/** A rose of eight points, each half dark and half light, whose longest points to the pole. */
export function compass(): string[] {
  const centre = pointAt(COMPASS.at);
  const east = normalOf(pointAt(COMPASS.north), centre);
  const ray = (degrees: number, length: number): Point => moved(centre, turned(east, degrees - 90), length);
  const lengths = [31, 13, 22, 13, 22, 13, 22, 13];
  const halves = (side: number): Polyline[] =>
    lengths.map((length, step) => [centre, ray(45 * step, length), ray(45 * step + 22.5 * side, 6)]);
  return [
    ...[15.5, 17.5].map((r) => tag('circle', { class: 'atlas-rose', cx: centre.x, cy: centre.y, r })),
    shapePath('atlas-rose atlas-rose-dark', halves(1)),
    shapePath('atlas-rose', halves(-1)),
  ];
}

/** An anchor marks each named coast, where its fleet will lie. */
export function anchors({ provinces }: Layout): string[] {
  const fleets = provinces.flatMap(({ coasts }) => coasts.map(({ fleet }) => fleet));
  return [
    tag('path', { class: 'atlas-anchor', d: fleets.map(({ x, y }) => `M${x} ${y}${ANCHOR}`).join('') }),
  ];
}
