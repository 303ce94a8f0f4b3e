import type { Polyline } from '../../core/geometry/polylines.ts';
import { stepsOf, type Shape } from './shapes.ts';

function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}

/** An XML element. Several children go on lines of their own. */
export function tag(
  name: string,
  attributes: Record<string, string | number>,
  content: string | string[] = '',
): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? tenths(value) : value}"`,
  );
  const inner = typeof content === 'string' ? content : `\n${content.join('\n')}\n`;
  return `<${name}${written.join('')}${inner ? `>${inner}</${name}>` : '/>'}`;
}

/** Path data in relative steps. Points are rounded first, so that neighbours still agree. */
function lineData(line: Polyline): string {
  const points = line.map(({ x, y }) => ({ x: tenths(x), y: tenths(y) }));
  const steps = stepsOf(points)
    .map(([from, to]) => `${tenths(to.x - from.x)} ${tenths(to.y - from.y)}`)
    .filter((step) => step !== '0 0');
  if (!points[0] || steps.length === 0) return '';
  return `M${points[0].x} ${points[0].y}l${steps.join(' ')}`
    .replace(/ -/g, '-')
    .replace(/\b0\./g, '.')
    .replace(/(?<=\.\d) \./g, '.');
}

export function shapeData(shape: Shape): string {
  return shape.map((ring) => `${lineData(ring)}z`).join('');
}

export function shapePath(className: string, shape: Shape, id?: string): string {
  return tag('path', { ...(id && { id }), class: className, d: shapeData(shape) });
}

export function linesPath(className: string, lines: readonly Polyline[]): string {
  return tag('path', { class: className, d: lines.map(lineData).join('') });
}
