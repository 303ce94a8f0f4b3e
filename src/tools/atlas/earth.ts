import { createRequire } from 'node:module';
import clipping from 'polygon-clipping';
import { feature } from 'topojson-client';
import { presimplify, simplify } from 'topojson-simplify';
import type { GeometryCollection, Topology } from 'topojson-specification';
import { areaOf, type Shape } from './geometry.ts';
import { ringsOf } from './projection.ts';

type World = Topology<{ land: GeometryCollection; countries: GeometryCollection<{ name: string }> }>;

/** Bends smaller than this, in square degrees, cannot be seen. */
const SMALLEST_BEND = 0.0012;
const SMALLEST_ISLAND = 5;

const naturalEarth: World = createRequire(import.meta.url)('world-atlas/countries-50m.json');
const world = simplify(presimplify(naturalEarth), SMALLEST_BEND);

/** A ring within a ring is a hole. */
function shapeOf(area: Parameters<typeof ringsOf>[0]): Shape {
  const rings = ringsOf(area).filter((ring) => ring.length > 2);
  const polygons = rings.map((ring) => [ring]).filter((polygon) => areaOf(polygon) > SMALLEST_ISLAND);
  return clipping.xor([], ...polygons);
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
