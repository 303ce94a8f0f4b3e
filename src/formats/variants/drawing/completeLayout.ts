import { type Point, moved, meanOf } from '../../../core/geometry/points.ts';
import { discAround } from '../../../core/geometry/rings.ts';
import type { ProvinceMap } from '../../../core/provinces/ProvinceMap.ts';
import { layOutGraph } from '../graph/graphLayout.ts';
import { graphOf } from '../graph/graphOf.ts';
import type { MapLayout, Anchor } from '../MapDrawing.ts';
import { anchorAt } from './anchors.ts';
import type { Chart } from './Chart.ts';
import { trayUnder } from './tray.ts';

/** The radius of a province that is drawn as a disc, in unit sizes. */
const DISC = 1.3;

function graphLayoutOf(map: ProvinceMap): MapLayout {
  const { box, unitSize, points } = layOutGraph(...graphOf(map));
  const links = map.provinces.flatMap((from) =>
    from.neighbours.map((to) => [from, to].map(({ id }) => points.get(id) ?? box)),
  );
  return {
    box,
    unitSize,
    links,
    powerColours: new Map(),
    shapes: new Map(
      [...points].map(([id, point]) => [id, { rings: [discAround(point, unitSize * DISC)], line: 1 }]),
    ),
    anchors: new Map(
      [...points].map(([id, point]) => [
        id,
        anchorAt(moved(point, { x: 0, y: 0.56 }, unitSize), unitSize, 1),
      ]),
    ),
  };
}

/** A layout that begins at 0, 0, has units of a given width, and has a shape for every province and a place for every location. */
export function completeLayout(
  map: ProvinceMap,
  drawing: Chart | null,
  renamed: (location: string) => string,
  unitSize: number,
): Chart {
  const given: Chart = drawing ?? graphLayoutOf(map);
  const scale = unitSize / given.unitSize;
  const fit = ({ x, y }: Point): Point => ({
    x: Math.round((x - given.box.x) * scale * 10) / 10,
    y: Math.round((y - given.box.y) * scale * 10) / 10,
  });
  const fitted = (lines: readonly Point[][] = []): Point[][] => lines.map((line) => line.map(fit));
  const idOf = (id: string): string => (drawing ? renamed(id) : id);
  const shapes = new Map(
    [...given.shapes].map(([id, { rings }]) => [idOf(id), { rings: fitted(rings), line: 1 }]),
  );
  const anchors = new Map(
    [...given.anchors].map(([id, { unit, dislodged, centre }]): [string, Anchor] => [
      idOf(id),
      { unit: fit(unit), dislodged: fit(dislodged), centre: centre && fit(centre), line: 1 },
    ]),
  );
  const { x: width, y: height } = fit(moved(given.box, { x: given.box.width, y: given.box.height }));
  // A traced map leaves out the site's bookkeeping, but another program wants a shape for every province.
  const left = given.traced
    ? map.provinces.filter(({ id, neighbours }) => neighbours.length === 0 && !anchors.has(id))
    : [];
  const { box, rim, tiles } = trayUnder(
    { x: 0, y: 0, width, height },
    left.map(({ id }) => id),
    unitSize,
  );
  for (const { id, ring, unit } of tiles) {
    shapes.set(id, { rings: [ring], line: 1 });
    anchors.set(id, anchorAt(unit, unitSize, 1));
  }
  const tray = tiles.length > 0 ? [rim, ...tiles.map(({ ring }) => ring.toReversed())] : [];
  let strays = 0;
  for (const { id, berths, neighbours } of map.provinces) {
    const around = neighbours.flatMap((next) => anchors.get(next.id)?.unit ?? []);
    const anchor =
      [id, ...berths.map((berth) => berth.id)].map((each) => anchors.get(each)).find(Boolean) ??
      anchorAt(
        around.length > 1 ? meanOf(around) : { x: unitSize * (1 + 2 * strays++), y: unitSize },
        unitSize,
        1,
      );
    for (const place of [id, ...berths.map((berth) => berth.id)])
      if (!anchors.has(place)) anchors.set(place, anchor);
    if (!shapes.has(id)) shapes.set(id, { rings: [discAround(anchor.unit, unitSize * 0.8)], line: 1 });
  }
  return {
    box,
    unitSize,
    shapes,
    afloat: given.afloat && new Set([...given.afloat].map(idOf)),
    anchors: new Map([...anchors].filter(([id]) => map.find(id))),
    powerColours: given.powerColours,
    links: given.links && fitted(given.links),
    scenery: given.scenery && {
      land: [...fitted(given.scenery.land), ...tray],
      water: fitted(given.scenery.water),
    },
  };
}
