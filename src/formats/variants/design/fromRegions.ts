import {
  arcsBetween,
  OUTSIDE,
  shapeOf,
  snapped,
  tidied,
  type Arc,
} from '../../../core/geometry/planar/arcs.ts';
import type { Point } from '../../../core/geometry/points.ts';
import { outlinesOf } from '../../../core/geometry/raster/arcs.ts';
import type { Raster } from '../../../core/geometry/raster/Raster.ts';
import {
  bareProvince,
  DesignError,
  placeholder,
  type Design,
} from '../../../core/provinces/design/design.ts';
import { relinked } from '../../../core/provinces/design/relink.ts';
import { withNewPower } from '../../../core/provinces/design/setUpEdits.ts';
import type { VariantDocument } from '../../../core/provinces/document.ts';
import { PLAIN_RULES } from '../../../core/provinces/rules/ruleSets.ts';
import { unitSizeOn } from '../drawing/anchors.ts';

/** The lines of an image whose pixels are numbered by region. `faces[n]` is the region numbered n + 1. */
export function arcsOfRegions(
  regions: Raster,
  faces: readonly string[],
  place: (point: Point) => Point = (point) => point,
): Arc[] {
  const outlines = outlinesOf(regions, () => 0.7);
  if (!outlines) throw new DesignError('The map has too many lines to be drawn on.');
  return tidied(
    arcsBetween(
      outlines.arcs.map((line) => line.map(place)),
      [...outlines.rings].map(([label, rings]) => [faces[label - 1] ?? OUTSIDE, rings] as const),
    ),
  );
}

/** A variant with two powers and nothing on its map, whose regions are numbered from 1. */
export function designFrom(name: string, regions: Raster, isSea: readonly boolean[], scale = 1): Design {
  const provinces = isSea.map((sea, at) =>
    bareProvince(placeholder(at + 1).id, placeholder(at + 1).name, sea ? 'sea' : 'land'),
  );
  const arcs = arcsOfRegions(
    regions,
    provinces.map(({ id }) => id),
    ({ x, y }) => ({ x: x * scale, y: y * scale }),
  );
  const { x: width, y: height } = snapped({ x: regions.width * scale, y: regions.height * scale });
  const box = { x: 0, y: 0, width, height };
  const document: VariantDocument = {
    name,
    aliases: [],
    description: '',
    powers: [],
    start: { year: 1901, season: 'spring', phase: 'movement' },
    builds: 'home-only',
    wings: false,
    victory: { centres: null, yearsWithoutCapture: null, gameLength: null },
    rules: PLAIN_RULES,
    notModelled: [],
    centres: [],
    units: [],
    borders: [],
    provinces,
  };
  const unitSize = Math.round(
    Math.min(
      unitSizeOn(new Map(provinces.map(({ id }) => [id, { rings: shapeOf(arcs, id), line: 1 }])), box),
      Math.max(width, height) / 32,
    ),
  );
  const bare = {
    document,
    arcs,
    box,
    unitSize: Math.max(unitSize, 1),
    colours: new Map(),
    places: new Map(),
  };
  return withNewPower(
    withNewPower(
      relinked(bare, bare, {
        redrawn: provinces.map(({ id }) => id),
        exceptions: { added: [], removed: [] },
      }),
    ),
  );
}
