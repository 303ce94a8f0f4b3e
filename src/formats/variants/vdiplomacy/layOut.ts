import { boxContains, type Box, type Point } from '../../../core/geometry/points.ts';
import { areaOf } from '../../../core/geometry/rings.ts';
import type { Province } from '../../../core/provinces/ProvinceMap.ts';
import type { Variant } from '../../../core/provinces/variant.ts';
import { unitSizeOn } from '../drawing/anchors.ts';
import { ringsFrom } from '../drawing/fromDocument.ts';
import { trayUnder } from '../drawing/tray.ts';
import type { DrawingDocument } from '../rulescope/schemas.ts';
import { placesOn } from './places.ts';
import type { Traced } from './traceMap.ts';

/** Outlines that cover less of the image are of marks in the provinces. */
const LEAST_COVERED = 0.2;

export interface LaidOut {
  readonly drawing: Omit<DrawingDocument, 'id' | 'colours'>;
  /** The provinces that have a point, but no outline. */
  readonly untraced: readonly Province[];
  /** Those that have neither. */
  readonly unplaced: readonly Province[];
  /** Whether those are in a tray below the image. If they are most of the map, a graph serves better. */
  readonly hasTray: boolean;
  readonly afloat: ReadonlySet<string>;
}

interface Given {
  readonly image: Box;
  /** The provinces, in the order of the seeds. */
  readonly ids: readonly string[];
  /** By location. */
  readonly points: ReadonlyMap<string, Point>;
  /** The provinces to draw. */
  readonly shown: readonly Province[];
}

/** What was traced, as a drawing with a place for every province that is shown. */
export function layOut(
  traced: Traced,
  { image, ids, points: given, shown }: Given,
  variant: Variant,
): LaidOut {
  const found = ids.flatMap((id, at) => {
    const rings = traced.rings[at] ?? [];
    return rings.length > 0 ? { id, rings, points: ringsFrom(traced.arcs, rings) } : [];
  });
  const covered = found.reduce((sum, { points }) => sum + areaOf(points), 0) / (image.width * image.height);
  const usable = covered < LEAST_COVERED ? [] : found;
  const outlines = new Map(usable.map(({ id, points }) => [id, { rings: points, line: 1 }]));
  // The site writes 0, 0 where it means no point.
  const points = new Map(
    [...given].filter(([, point]) => boxContains(image, point) && point.x + point.y > 0),
  );
  const unitSize = Math.round(unitSizeOn(outlines, image, shown.length) * 10) / 10;
  const hasPoint = ({ id, berths }: Province): boolean =>
    points.has(id) || berths.some((berth) => points.has(berth.id));
  const lost = shown.filter(({ id }) => !outlines.has(id));
  const [untraced, unplaced] = [lost.filter(hasPoint), lost.filter((province) => !hasPoint(province))];
  const hasTray = unplaced.length > 0 && unplaced.length <= shown.length / 2;
  const { box, rim, tiles } = trayUnder(image, hasTray ? unplaced.map(({ id }) => id) : [], unitSize);

  const arcs = [...traced.arcs];
  const arcOf = (ring: readonly Point[]): number =>
    arcs.push([...ring, ...ring.slice(0, 1)].flatMap(({ x, y }) => [x, y])) - 1;
  const tiled = tiles.map(({ id, ring }) => ({ id, rings: [[arcOf(ring)]] }));
  const tray = hasTray ? [[arcOf(rim)], ...tiled.map(({ rings }) => rings.flat().map((arc) => ~arc))] : [];
  for (const { id, ring, unit } of tiles) {
    outlines.set(id, { rings: [ring], line: 1 });
    points.set(id, unit);
  }
  const afloat = new Set(traced.afloat.flatMap((at) => ids[at] ?? []));
  const { land = [], water = [] } = traced.scenery ?? {};
  return {
    drawing: {
      box,
      unitSize,
      arcs,
      shapes: [...usable.map(({ id, rings }) => ({ id, rings })), ...tiled],
      scenery: { land: [...land, ...tray], water },
      traced: true,
      images: [],
      places: placesOn({ box, unitSize, shapes: outlines }, points, shown, variant),
    },
    untraced,
    unplaced,
    hasTray,
    afloat,
  };
}
