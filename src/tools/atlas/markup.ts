import { stepsOf, type Line, type Shape } from './geometry.ts';

export function tenths(value: number): number {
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
export function lineData(line: Line): string {
  const points: Line = line.map(([x, y]) => [tenths(x), tenths(y)]);
  const steps = stepsOf(points)
    .map(([[ax, ay], [bx, by]]) => `${tenths(bx - ax)} ${tenths(by - ay)}`)
    .filter((step) => step !== '0 0');
  if (steps.length === 0) return '';
  return `M${points[0]?.join(' ')}l${steps.join(' ')}`.replace(/ -/g, '-').replace(/\b0\./g, '.');
}

export function shapeData(shape: Shape): string {
  return shape
    .flat()
    .map((ring) => lineData(ring))
    .filter(Boolean)
    .map((data) => `${data}z`)
    .join('');
}

export function linesPath(className: string, lines: readonly Line[]): string {
  return tag('path', { class: className, d: lines.map(lineData).join('') });
}
