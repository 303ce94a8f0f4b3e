import { InputError } from '../../InputError.ts';
import { LIMITS } from '../../limits.ts';
import { lineFinder } from '../../text.ts';

export const TOO_MANY_POINTS = `The provinces' outlines pass the limit of ${LIMITS.outlinePoints.toLocaleString('en')} points.`;

/** The numbers that each command of a path takes. A list of points has none, and goes by twos. */
const NUMBERS: Readonly<Record<string, number>> = { h: 1, v: 1, s: 4, q: 4, c: 6, a: 7 };

/** The fewest points that an outline can have: curves add more. */
function leastPoints(outline: string): number {
  let [points, share, inNumber, dotted] = [0, 0.5, false, false];
  for (let at = 0; at < outline.length; at++) {
    const code = outline.charCodeAt(at);
    const dot = code === 46;
    if (dot || (code >= 48 && code <= 57)) {
      const begins: boolean = !inNumber || (dot && dotted);
      if (begins) points += share;
      [inNumber, dotted] = [true, dot || (dotted && !begins)];
    } else if ((code | 32) === 101) at += outline[at + 1] === '-' ? 1 : 0;
    else {
      inNumber = false;
      if (code > 64) share = 1 / (NUMBERS[String.fromCharCode(code | 32)] ?? 2);
    }
  }
  return points;
}

/** Refuses a map whose provinces plainly have too many points, before any time is spent on parsing it. */
export function checkPointCount(text: string, file: string): void {
  if (text.length < 2 * LIMITS.outlinePoints) return;
  const layer = ['MouseLayer', 'MapLayer']
    .map((id) => text.search(new RegExp(`<g\\s[^<>]*id=["']${id}["']`)))
    .find((at) => at >= 0);
  if (layer === undefined) return;
  const marks = /<g\b[^<>]*>|<\/g>|\s(?:d|points)=(["'])/g;
  let [depth, points] = [0, 0];
  marks.lastIndex = layer;
  for (let mark = marks.exec(text); mark; mark = depth > 0 ? marks.exec(text) : null) {
    const [found, quote] = mark;
    if (!quote) depth += found === '</g>' ? -1 : found.endsWith('/>') ? 0 : 1;
    else points += leastPoints(text.slice(marks.lastIndex, text.indexOf(quote, marks.lastIndex)));
    if (points > LIMITS.outlinePoints)
      throw new InputError({ file, line: lineFinder(text)(mark.index) }, TOO_MANY_POINTS);
  }
}
