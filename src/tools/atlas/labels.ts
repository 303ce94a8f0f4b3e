import { moved, type Point } from '../../core/geometry/points.ts';
import { box, type Footprint } from './footprints.ts';
import type { Lettering } from './plan.ts';
import { turned } from './shapes.ts';

export type Face = 'land' | 'sea';

/** The width of a text set one unit high. */
export type Measure = (text: string, face: Face) => number;

/** A name as it is set, wherever it may go. */
export interface Setting {
  readonly lines: readonly { readonly text: string; readonly width: number }[];
  readonly face: Face;
  readonly size: number;
  readonly tilt: number;
}

export interface Label extends Setting {
  readonly at: Point;
}

/** As shares of the type size. The baseline is measured down from the middle of the line. */
const LEADING = 1.02;
export const LINE_HEIGHT = 0.9;
export const BASELINE = 0.3;

export const SMALLEST_TYPE = 10.5;

/** The type size and the space between letters, by how roomy the province is. */
const RANKS = [
  { depth: 52, size: 14.5, tracking: 0.09 },
  { depth: 36, size: 12.5, tracking: 0.04 },
  { depth: 0, size: 11.5, tracking: 0.01 },
];

export function setting(name: string, face: Face, size: number, measure: Measure, tracking = 0): Setting {
  const lines = name
    .split('|')
    .map((text) => ({ text, width: size * (measure(text, face) + tracking * text.length) }));
  return { lines, face, size, tilt: 0 };
}

/** A name at the size that suits its province, and then a little smaller. */
export function settingsOf(
  { name, tilt = 0 }: Lettering,
  face: Face,
  depth: number,
  measure: Measure,
): Setting[] {
  const { size = SMALLEST_TYPE, tracking } = RANKS.find((rank) => depth >= rank.depth) ?? {};
  const sizes = [setting(name, face, size, measure, tracking), setting(name, face, size - 1, measure)];
  return sizes.map((level) => ({ ...level, tilt }));
}

/** How far below the middle of the label the middle of a line lies. */
export function lineOffset({ lines, size }: Setting, index: number): number {
  return (index - (lines.length - 1) / 2) * size * LEADING;
}

export function footprintsOf(label: Label): Footprint[] {
  return label.lines.map(({ width }, index) => {
    const middle = moved(label.at, turned({ x: 0, y: lineOffset(label, index) }, label.tilt));
    return box(middle, width, label.size * LINE_HEIGHT, label.tilt);
  });
}
