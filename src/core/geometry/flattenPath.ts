import svgpath from 'svgpath';
import { between, distance, type Point } from './points.ts';

const MOST_PIECES = 24;

/** An SVG path's subpaths as straight pieces that stray from its curves by about `tolerance` at most. */
export function flattenPath(d: string, transform: string, tolerance: number): Point[][] {
  const lines: Point[][] = [];
  let line: Point[] = [];
  const path = parseUpToError(withoutLeadingZeros(d)).abs().unshort().unarc().transform(transform);
  path.iterate((segment, _, x, y) => {
    const command = segment[0];
    const values = segment.slice(1) as number[];
    const first = values[0] ?? 0;
    if (command === 'Z' || command === 'z') return void (line = []);
    if (command === 'M' || line.length === 0) lines.push((line = command === 'M' ? [] : [{ x, y }]));
    if (command === 'H') line.push({ x: first, y });
    else if (command === 'V') line.push({ x, y: first });
    else if (values.length === 2) line.push(...pairs(values));
    else line.push(...flattenCurve({ x, y }, pairs(values), tolerance));
  });
  return lines;
}

/** SVG allows `060`, but the parser does not. In an arc written tightly, such digits are flags. */
function withoutLeadingZeros(d: string): string {
  return d.replace(/[a-df-z][^a-df-z]*/gi, (command) => {
    const tightArc = /^a/i.test(command) && (command.match(/[\d.]+/g)?.length ?? 0) % 7 !== 0;
    return tightArc ? command : command.replace(/(?<![\d.])0+(?=\d)/g, '');
  });
}

/** As in a browser, what comes before a mistake is still drawn. */
function parseUpToError(d: string): ReturnType<typeof svgpath> {
  const path = svgpath(d);
  const at = /at pos (\d+)/.exec(path.err)?.[1];
  return at ? svgpath(d.slice(0, Number(at)).replace(/[a-df-z][\s,]{0,9}$/i, '')) : path;
}

function pairs(values: readonly number[]): Point[] {
  const points: Point[] = [];
  for (let at = 0; at < values.length; at += 2) points.push({ x: values[at] ?? 0, y: values[at + 1] ?? 0 });
  return points;
}

/** A quadratic or cubic Bézier curve, without its first point. */
function flattenCurve(
  start: Point,
  [first = start, second = first, third]: readonly Point[],
  tolerance: number,
): Point[] {
  const end = third ?? second;
  const [a, b] = third ? [first, second] : [between(start, first, 2 / 3), between(end, first, 2 / 3)];
  const bend = Math.max(
    distance(first, between(start, second)),
    third ? distance(second, between(first, end)) : 0,
  );
  const pieces = Math.min(Math.ceil(Math.sqrt((1.5 * bend) / tolerance)) || 1, MOST_PIECES);
  const points: Point[] = [];
  for (let piece = 1; piece < pieces; piece++) {
    const t = piece / pieces;
    const s = 1 - t;
    const blend = (p: number, q: number, r: number, u: number): number =>
      s * s * (s * p + 3 * t * q) + t * t * (3 * s * r + t * u);
    points.push({ x: blend(start.x, a.x, b.x, end.x), y: blend(start.y, a.y, b.y, end.y) });
  }
  points.push(end);
  return points;
}
