import { readDrawing } from '../formats/variants/drawing/readDrawing.ts';

export function svgFile(content: string, root = 'viewBox="0 0 300 200"') {
  const text = `<svg xmlns="http://www.w3.org/2000/svg" ${root}>\n${content}\n</svg>`;
  return { path: 'pack/map.svg', bytes: new TextEncoder().encode(text) };
}

/** Any three letters name a province, except that `gol` is an alias of `lyo`. */
export function resolveAny(name: string) {
  const location = name.toLowerCase().replace('-', '/').replace('gol', 'lyo');
  return /^[a-z]{3}(\/[nsew]c)?$/.test(location) ? location : undefined;
}

export const drawingOf = (content: string, root?: string) => readDrawing(svgFile(content, root), resolveAny);

export const mouseLayer = (...shapes: string[]) => `<g id="MouseLayer">\n${shapes.join('\n')}\n</g>`;

export const rect = (id: string, x: number, y: number, width: number, height: number) =>
  `<rect id="${id}" x="${x}" y="${y}" width="${width}" height="${height}"/>`;
