import svgpath from 'svgpath';
import { between, distance, type Point } from './points.ts';

const MOST_PIECES = 24;

/** An SVG path's subpaths as straight pieces that stray from its curves by about `tolerance` at most. */
export function flattenPath(d: string, transform: string, tolerance: number): Point[][] {
  const lines: Point[][] = [];
  let line: Point[] = [];
  const path = parseUpToError(withoutLeadingZeros(d)).abs().unshort().unarc().transform(transform);
  path.iterate(([command, ...values], _, x, y) => {
    const [first = 0] = values;
    if (command === 'Z' || command === 'z') return void (line = []);
    if (command === 'M' || line.length === 0) lines.push((line = command === 'M' ? [] : [{ x, y }]));
    if (command === 'H') line.push({ x: first, y });
    else if (command === 'V') line.push({ x, y: first });
    else if (values.length === 2) line.push(...pairs(values));
    else line.push(...flattenCurve([{ x, y }, ...pairs(values)], tolerance));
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
  return values.flatMap((x, index) => (index % 2 === 0 ? [{ x, y: values[index + 1] ?? 0 }] : []));
}

/** A Bézier curve of any degree, without its first point. */
function flattenCurve(controls: readonly Point[], tolerance: number): Point[] {
  const bends = controls.map((point, index) => {
    const [before, after] = [controls[index - 1], controls[index + 1]];
    return before && after ? distance(point, between(before, after)) : 0;
  });
  const pieces = Math.min(Math.ceil(Math.sqrt((1.5 * Math.max(...bends)) / tolerance)) || 1, MOST_PIECES);
  const points: Point[] = [];
  for (let piece = 1; piece <= pieces; piece++) {
    let level = controls;
    while (level.length > 1) {
      const above = level;
      level = above.slice(1).map((point, index) => between(above[index] ?? point, point, piece / pieces));
    }
    points.push(...level);
  }
  return points;
}
