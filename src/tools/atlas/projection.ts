import { geoConicEquidistant, geoStream, type GeoPermissibleObjects } from 'd3-geo';
import { moved, type Point } from '../../core/geometry/points.ts';
import { subdivided, type Polyline } from '../../core/geometry/polylines.ts';
import type { Ring } from '../../core/geometry/rings.ts';
import { rectangle, turned, type Shape } from './shapes.ts';

/** One unit of the sheet is about one pixel in a 1440 × 900 window. */
export const WIDTH = 1050;
export const HEIGHT = 772;

/** The sheet without a margin of the given width. */
export function inset(by: number): Shape {
  return rectangle(by, by, WIDTH - by, HEIGHT - by);
}

/** Provinces end at the frame, so that nothing drawn over them spills onto it. */
export const MARGIN = 5;
export const BOARD = inset(MARGIN);

/** Places as text: `longitude,latitude`, with spaces between them. */
export type Places = string;

/** Enlarges the map round a place, fading out smoothly. Pairs are along and across the tilt. */
interface Lens {
  readonly at: Places;
  readonly tilt: number;
  readonly reach: readonly [number, number];
  readonly gain: readonly [number, number];
}

/** North of `row`, the map is flattened by `share`, which sets in over about `ease` rows. */
const NORTH = { row: 235, share: 0.35, ease: 40 };

/** The crowded provinces take room from the empty ones. */
const LENSES: readonly Lens[] = [
  { at: '9,49', tilt: 0, reach: [240, 130], gain: [0.31, 0.15] },
  { at: '-2.4,54.8', tilt: 10, reach: [52, 85], gain: [0.6, 0.28] },
  { at: '5,51.5', tilt: 0, reach: [45, 45], gain: [0.14, 0.14] },
  { at: '9.8,56.4', tilt: 0, reach: [48, 48], gain: [0.36, 0.3] },
  { at: '13.9,42', tilt: 44, reach: [95, 42], gain: [0.08, 0.55] },
  { at: '26,41.3', tilt: 0, reach: [70, 55], gain: [0.24, 0.26] },
  { at: '9.1,42', tilt: 0, reach: [20, 24], gain: [0.45, 0.4] },
];

const conic = geoConicEquidistant()
  .parallels([40, 60])
  .rotate([-14, 0])
  .center([0, 50])
  .scale(1215)
  .translate([484, 424])
  .precision(0)
  .clipExtent([
    [-300, -300],
    [WIDTH + 300, HEIGHT + 200],
  ]);

/** The longitude as x and the latitude as y. */
function readPlace(place: Places): Point {
  const [x = NaN, y = NaN] = place.split(',').map(Number);
  if (Number.isNaN(x + y)) throw new Error(`"${place}" is not a longitude and a latitude.`);
  return { x, y };
}

function onCone(place: Point): Point {
  const [x = NaN, y = NaN] = conic([place.x, place.y]) ?? [];
  return { x, y };
}

function shiftBy({ at, tilt, reach, gain }: Lens, point: Point): Point {
  const { x: along, y: across } = turned(moved(point, onCone(readPlace(at)), -1), -tilt);
  const fade = Math.exp(-((along / reach[0]) ** 2 + (across / reach[1]) ** 2) / 2);
  return turned({ x: along * gain[0] * fade, y: across * gain[1] * fade }, tilt);
}

function warped(point: Point): Point {
  const y = point.y + NORTH.share * NORTH.ease * Math.log1p(Math.exp((NORTH.row - point.y) / NORTH.ease));
  return LENSES.reduce((sum, lens) => moved(sum, shiftBy(lens, point)), { x: point.x, y });
}

export function pointAt(place: Places): Point {
  return warped(onCone(readPlace(place)));
}

export function lineThrough(places: Places): Polyline {
  const line = places.trim().split(/\s+/).map(readPlace);
  return subdivided(line, 1).map((place) => warped(onCone(place)));
}

/** The rings of a GeoJSON area, on the sheet and somewhat beyond it. */
export function ringsOf(area: GeoPermissibleObjects): Ring[] {
  const rings: Point[][] = [];
  const ignore = (): void => {};
  geoStream(
    area,
    conic.stream({
      lineStart: () => rings.push([]),
      point: (x, y) => rings.at(-1)?.push(warped({ x, y })),
      lineEnd: ignore,
      polygonStart: ignore,
      polygonEnd: ignore,
    }),
  );
  return rings;
}
