import type { Face, Measure } from './browser.ts';
import { box, type Footprint } from './footprints.ts';
import { turned, type Point } from './geometry.ts';
import type { Lettering } from './plan.ts';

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

/** As shares of the type size. */
export const LEADING = 1.02;
export const LINE_HEIGHT = 0.9;

const SMALLEST = 10.5;
const TILTS = [0, -15, 15, -30, 30, -45, 45, -60, 60, -75, 75];

/** The type size and the space between letters, by how roomy the province is. */
const RANKS = [
  { depth: 44, size: 15, tracking: 0.09 },
  { depth: 29, size: 13, tracking: 0.04 },
  { depth: 0, size: 11.5, tracking: 0.01 },
];

export function setting(name: string, face: Face, size: number, measure: Measure, tracking = 0): Setting {
  const lines = name
    .split('|')
    .map((text) => ({ text, width: size * (measure(text, face) + tracking * text.length) }));
  return { lines, face, size, tilt: 0 };
}

/** The ways to set a name, each with how much it is disliked: level, whole and full-sized is best. */
export function settingsOf(
  { name, tilt }: Lettering,
  face: Face,
  depth: number,
  measure: Measure,
): { setting: Setting; cost: number }[] {
  const { size = SMALLEST, tracking } = RANKS.find((rank) => depth >= rank.depth) ?? {};
  return [name].flat().flatMap((spelling) =>
    [
      setting(spelling, face, size, measure, tracking),
      setting(spelling, face, Math.max(SMALLEST, size - 1.5), measure),
    ].flatMap((level, smaller) =>
      (tilt === undefined ? TILTS : [tilt]).map((slant) => ({
        setting: { ...level, tilt: slant },
        cost: 3 * smaller + (slant ? 7 + Math.abs(slant) / 12 : 0) + (spelling.includes('-|') ? 14 : 0),
      })),
    ),
  );
}

/** How far below the middle of the label the middle of a line lies. */
export function lineOffset({ lines, size }: Setting, index: number): number {
  return (index - (lines.length - 1) / 2) * size * LEADING;
}

export function footprintsOf(label: Label): Footprint[] {
  return label.lines.map(({ width }, index) => {
    const [x, y] = turned([0, lineOffset(label, index)], label.tilt);
    return box([label.at[0] + x, label.at[1] + y], width, label.size * LINE_HEIGHT, label.tilt);
  });
}
