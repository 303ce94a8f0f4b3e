import type { Point } from '../../core/geometry/points.ts';
import { lengthOf } from '../../core/geometry/polylines.ts';
import { topShapeFinder } from '../../core/geometry/rings.ts';
import { findSeams } from '../../core/geometry/seams.ts';
import { memoWeak } from '../../core/memo.ts';
import type { MapDrawing } from './MapDrawing.ts';

export interface TouchingPair {
  /** Before `b` in the alphabet. */
  readonly a: string;
  readonly b: string;
  readonly length: number;
}

interface Meeting extends TouchingPair {
  readonly lines: Point[][];
}

type Finder = (point: Point) => string | undefined;

const meetingsByShapes = new WeakMap<MapDrawing['shapes'], Map<string, Meeting>>();

/** The lines along which two provinces are seen to meet, longest first. Their normals point from `a` into `b`. */
export function sharedLine(drawing: MapDrawing, a: string, b: string): Point[][] {
  const meetings = meetingsOf(drawing);
  return (
    meetings.get(`${a} ${b}`)?.lines ??
    meetings.get(`${b} ${a}`)?.lines.map((line) => line.toReversed()) ??
    []
  );
}

/** All pairs of provinces that share a visible edge. Meeting at a corner does not count. */
export function touchingPairs(drawing: MapDrawing): TouchingPair[] {
  return [...meetingsOf(drawing).values()].map(({ a, b, length }) => ({ a, b, length }));
}

/** The province that shows at a point. */
export function provinceAt({ shapes }: MapDrawing, point: Point): string | undefined {
  return provinceFinder(shapes)(point);
}

const provinceFinder = memoWeak((shapes: MapDrawing['shapes']): Finder => {
  const ids = [...shapes.keys()];
  const indexAt = topShapeFinder([...shapes.values()].map(({ rings }) => rings));
  return (point) => ids[indexAt(point)];
});

function meetingsOf({ shapes, box }: MapDrawing): Map<string, Meeting> {
  const known = meetingsByShapes.get(shapes);
  if (known) return known;
  const ids = [...shapes.keys()];
  const meetings = new Map<string, Meeting>();
  const outlines = [...shapes.values()].map(({ rings }) => rings);
  for (const seam of findSeams(outlines, box)) {
    const [upper = '', lower = ''] = [ids[seam.upper], ids[seam.lower]];
    const [a, b] = upper < lower ? [upper, lower] : [lower, upper];
    const lines = a === upper ? seam.lines : seam.lines.map((line) => line.toReversed());
    meetings.set(`${a} ${b}`, { a, b, lines, length: lines.reduce((sum, line) => sum + lengthOf(line), 0) });
  }
  meetingsByShapes.set(shapes, meetings);
  return meetings;
}
