import type { Polyline } from '../../core/geometry/polylines.ts';
import { edgesOf, type Edge } from './edges.ts';
import { KIEL_CANAL } from './input/land.ts';
import type { Layout } from './layout.ts';
import { linesPath, shapeData, shapePath, tag } from './markup.ts';
import { anchors, compass, mountains } from './ornaments.ts';
import type { Partition } from './partition.ts';
import type { Plan } from './plan.ts';
import { HEIGHT, inset, lineThrough, MARGIN, WIDTH } from './projection.ts';
import { rounded, type Shape } from './shapes.ts';

/** Faint strokes laid one on another along the coast, so that the sea pales towards the land. */
const SHALLOWS = [24, 15, 8.5, 4];

function alongCoast(attributes: Record<string, string | number>): string {
  return tag('use', { 'xlink:href': '#atlas-shore', ...attributes });
}

function graticule(): Polyline[] {
  const tens = (from: number, count: number): number[] =>
    Array.from({ length: count }, (_, step) => from + 10 * step);
  return [
    ...tens(-50, 13).map((longitude) => lineThrough(`${longitude},25 ${longitude},80`)),
    ...tens(30, 5).map((latitude) => lineThrough(`-60,${latitude} 80,${latitude}`)),
  ];
}

/** A sea's own shape lies on a sheet of the same colour, so a rough outline serves and keeps the file small. */
function sketched(shape: Shape): Shape {
  return shape.map((ring) => ring.filter((_, index) => index % 8 === 0)).filter((ring) => ring.length > 2);
}

function seas({ land, water }: Partition): string[] {
  const open = [...water].filter(([id]) => !land.has(id));
  return [
    tag('rect', { class: 'atlas-sea', width: WIDTH, height: HEIGHT }),
    ...open.map(([id, shape]) => shapePath('atlas-sea', sketched(shape), `_${id}`)),
    ...SHALLOWS.map((width) => alongCoast({ class: 'atlas-shallows', 'stroke-width': width })),
    linesPath('atlas-graticule', graticule()),
    linesPath(
      'atlas-sea-border',
      edgesOf(water).map(({ line }) => line),
    ),
  ];
}

function lands({ impassable }: Plan, { land }: Partition): string[] {
  return [
    alongCoast({ class: 'atlas-unplayable' }),
    ...[...land].map(([id, shape]) =>
      shapePath(impassable.includes(id) ? 'atlas-impassable' : 'atlas-land', shape, `_${id}`),
    ),
  ];
}

/** Borders within a power's homeland are light, and those round it heavy. */
function borders({ homelands }: Plan, { land }: Partition): string[] {
  const homeOf = (id: string): string | undefined =>
    Object.values(homelands).find((ids) => ids.split(' ').includes(id));
  const isFrontier = ({ sides: [a, b] }: Edge): boolean => homeOf(a) !== homeOf(b);
  const edges = edgesOf(land);
  const frontiers = edges.filter(isFrontier).map(({ line }) => line);
  return [
    linesPath('atlas-frontier-band', frontiers),
    linesPath(
      'atlas-border',
      edges.filter((edge) => !isFrontier(edge)).map(({ line }) => line),
    ),
    linesPath('atlas-frontier', frontiers),
  ];
}

function shores(plan: Plan): string[] {
  const canal = [rounded(lineThrough(KIEL_CANAL), 1)];
  return [
    alongCoast({ class: 'atlas-coast' }),
    linesPath('atlas-canal-bank', canal),
    linesPath('atlas-canal', canal),
    ...plan.crossings.map((crossing) => linesPath('atlas-crossing', [lineThrough(crossing)])),
  ];
}

function frame(): string[] {
  return [
    shapePath('atlas-margin', inset(MARGIN / 2)),
    shapePath('atlas-neatline', inset(MARGIN)),
    shapePath('atlas-neatline', inset(MARGIN / 2)),
  ];
}

export function definitions({ allLand }: Partition): string[] {
  const hatch = {
    id: 'atlas-hatch',
    width: 4,
    height: 4,
    patternUnits: 'userSpaceOnUse',
    patternTransform: 'rotate(45)',
  };
  return [
    tag('clipPath', { id: 'atlas-sheet' }, tag('rect', { width: WIDTH, height: HEIGHT })),
    tag('pattern', hatch, tag('path', { class: 'atlas-hatching', d: 'M2 0v4' })),
    tag('path', { id: 'atlas-shore', d: shapeData(allLand) }),
  ];
}

/** Everything that is always seen, from the bottom up. */
export function artwork(plan: Plan, parts: Partition, layout: Layout): string[] {
  return [
    seas(parts),
    compass(),
    lands(plan, parts),
    mountains(layout),
    borders(plan, parts),
    shores(plan),
    anchors(layout),
    frame(),
  ].flat();
}
