import { createRequire } from 'node:module';
import { feature } from 'topojson-client';
import { planarTriangleArea, presimplify, simplify } from 'topojson-simplify';
import type { GeometryCollection, Topology } from 'topojson-specification';
import { signedArea } from '../../core/geometry/rings.ts';
import { ringsOf } from './projection.ts';
import { rounded, xor, type Shape } from './shapes.ts';

type World = Topology<{ land: GeometryCollection; countries: GeometryCollection<{ name: string }> }>;

/** Bends smaller than this, in square degrees, cannot be seen. */
const SMALLEST_BEND = 0.0016;
/** In square units of the sheet. */
const SMALLEST_ISLAND = 6;

/** A square degree is drawn far smaller in the north. */
function visibleArea(bend: Parameters<typeof planarTriangleArea>[0]): number {
  const [, [, latitude]] = bend;
  return planarTriangleArea(bend) / (latitude > 58 ? 4 : 1);
}

/** Lines that countries and coasts share are softened once, so that they still agree. */
function generalised(detailed: World): World {
  const simple = simplify(presimplify(detailed, visibleArea), SMALLEST_BEND);
  const lines = simple.arcs.map((arc) => arc.map(([x = 0, y = 0]) => ({ x, y })));
  return { ...simple, arcs: lines.map((line) => rounded(line, 1, 0.4).map(({ x, y }) => [x, y])) };
}

const world = generalised(createRequire(import.meta.url)('world-atlas/countries-50m.json'));

/** A ring within a ring is a hole. */
function shapeOf(area: Parameters<typeof ringsOf>[0]): Shape {
  const rings = ringsOf(area).filter((ring) => Math.abs(signedArea(ring)) > SMALLEST_ISLAND);
  return xor(...rings.map((ring) => [ring]));
}

export function allLand(): Shape {
  return shapeOf(feature(world, world.objects.land));
}

export function country(name: string): Shape {
  const found = feature(world, world.objects.countries).features.find(
    (each) => each.properties.name === name,
  );
  if (!found) throw new Error(`Natural Earth has no country named "${name}".`);
  return shapeOf(found);
}
