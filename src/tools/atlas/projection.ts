import { geoConicEquidistant, geoStream, type GeoPermissibleObjects } from 'd3-geo';
import { rectangle, subdivided, turned, type Line, type Point } from './geometry.ts';

/** One unit of the sheet is about one pixel in a 1440 × 900 window. */
export const WIDTH = 1050;
export const HEIGHT = 772;
export const SHEET = rectangle(0, 0, WIDTH, HEIGHT);

/** Places as text: `longitude,latitude`, with spaces between them. */
export type Places = string;

/** Enlarges (or shrinks) the map round a place, fading out smoothly. Pairs are along and across the tilt. */
interface Lens {
  readonly at: Point;
  readonly tilt: number;
  readonly reach: Point;
  readonly gain: Point;
}

/** North of `row`, the map is flattened by `share`, which sets in over about `ease` rows. */
const NORTH = { row: 255, share: 0.34, ease: 40 };

/** The crowded provinces take room from the empty ones. */
const LENSES: readonly Lens[] = [
  { at: [9, 49], tilt: 0, reach: [230, 130], gain: [0.3, 0.17] },
  { at: [-2.8, 54.3], tilt: 10, reach: [55, 95], gain: [0.42, 0.16] },
  { at: [5, 51.5], tilt: 0, reach: [45, 45], gain: [0.16, 0.16] },
  { at: [13.9, 42], tilt: 44, reach: [95, 42], gain: [0.08, 0.5] },
  { at: [28, 40.7], tilt: 0, reach: [35, 35], gain: [0.2, 0.25] },
];

const conic = geoConicEquidistant()
  .parallels([40, 60])
  .rotate([-14, 0])
  .center([0, 50])
  .scale(1215)
  .translate([484, 416])
  .precision(0)
  .clipExtent([
    [-300, -300],
    [WIDTH + 300, HEIGHT + 200],
  ]);

function onCone(place: Point): Point {
  return conic(place) ?? place;
}

function throughLenses([x, y]: Point): Point {
  const flattened = y + NORTH.share * NORTH.ease * Math.log1p(Math.exp((NORTH.row - y) / NORTH.ease));
  return LENSES.reduce<Point>(
    ([sumX, sumY], { at, tilt, reach, gain }) => {
      const [centreX, centreY] = onCone(at);
      const [along, across] = turned([x - centreX, y - centreY], -tilt);
      const fade = Math.exp(-((along / reach[0]) ** 2 + (across / reach[1]) ** 2) / 2);
      const [dx, dy] = turned([along * gain[0] * fade, across * gain[1] * fade], tilt);
      return [sumX + dx, sumY + dy];
    },
    [x, flattened],
  );
}

function readPlace(place: Places): Point {
  const [longitude = NaN, latitude = NaN] = place.split(',').map(Number);
  if (Number.isNaN(longitude + latitude)) throw new Error(`"${place}" is not a longitude and a latitude.`);
  return [longitude, latitude];
}

export function pointAt(place: Places): Point {
  return throughLenses(onCone(readPlace(place)));
}

export function lineThrough(places: Places): Line {
  const line = places.trim().split(/\s+/).map(readPlace);
  return subdivided(line, 1).map((place) => throughLenses(onCone(place)));
}

/** The rings of a GeoJSON area, on the sheet and somewhat beyond it. */
export function ringsOf(area: GeoPermissibleObjects): Line[] {
  const rings: Line[] = [];
  const ignore = (): void => {};
  geoStream(
    area,
    conic.stream({
      lineStart: () => rings.push([]),
      point: (x, y) => rings.at(-1)?.push(throughLenses([x, y])),
      lineEnd: ignore,
      polygonStart: ignore,
      polygonEnd: ignore,
    }),
  );
  return rings;
}
