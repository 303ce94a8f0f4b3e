import type { Point } from '../../../core/geometry/points.ts';
import type { Variant } from '../../../core/provinces/variant.ts';
import { CENTRE_MARKS } from '../art.ts';
import { besideUnit, withCentres } from '../drawing/anchors.ts';
import type { MapLayout } from '../MapDrawing.ts';

/** A layout whose supply centres all have a place, which names keep clear of, and a mark for each. */
export interface MarkedLayout extends MapLayout {
  readonly centreMarks: string;
}

/** For a program that draws no supply centres, and expects them in the artwork. */
export function markCentres(layout: MapLayout, { centres, map }: Variant): MarkedLayout {
  const { unitSize } = layout;
  const anchors = new Map(layout.anchors);
  const spare = withCentres({ ...layout, anchors: new Map([...anchors].filter(([id]) => centres.has(id))) });
  const circle = ({ x, y }: Point, radius: number, paint: string): string =>
    `<circle cx="${x.toFixed(1)}" cy="${y.toFixed(1)}" r="${(radius * unitSize).toFixed(1)}" ${paint}/>`;
  const ring = `fill="#fffdf6" stroke="#3a3226" stroke-width="${(unitSize * 0.05).toFixed(1)}"`;
  const marks: string[] = [];
  for (const [id, anchor] of spare) {
    if (map.province(id).impassable) continue;
    const centre = anchors.get(id)?.centre ?? anchor.centre ?? besideUnit(anchor.unit, unitSize);
    anchors.set(id, { ...anchor, centre });
    marks.push(circle(centre, 0.2, ring) + circle(centre, 0.1, 'fill="#3a3226"'));
  }
  return { ...layout, anchors, centreMarks: `<g id="${CENTRE_MARKS}">\n${marks.join('\n')}\n</g>` };
}
