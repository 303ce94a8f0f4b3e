import { artwork, definitions } from './artwork.ts';
import type { Measure } from './browser.ts';
import type { Point } from './geometry.ts';
import { lineOffset, type Label } from './labels.ts';
import { CENTRE_SIZE, layOut, UNIT_SIZE, type Layout } from './layout.ts';
import { shapeData, tag, tenths } from './markup.ts';
import { partition, provinceShapes } from './partition.ts';
import type { Plan } from './plan.ts';
import { HEIGHT, WIDTH } from './projection.ts';
import { POWER_COLOURS, STYLE } from './style.ts';

const SYMBOL_SIZES = {
  Army: UNIT_SIZE,
  Fleet: UNIT_SIZE,
  Wing: UNIT_SIZE,
  DislodgedArmy: UNIT_SIZE,
  DislodgedFleet: UNIT_SIZE,
  DislodgedWing: UNIT_SIZE,
  FailedOrder: UNIT_SIZE * 0.75,
  SupplyCenter: CENTRE_SIZE,
  BuildUnit: UNIT_SIZE * 1.5,
  RemoveUnit: UNIT_SIZE * 1.25,
  WaivedBuild: UNIT_SIZE,
};
const ORDERS = ['BUILD', 'REMOVE', 'DISBAND', 'WAIVE', 'HOLD', 'MOVE', 'RETREAT', 'SUPPORT', 'CONVOY'];
const EMPTY_LAYERS = [
  'SupplyCenterLayer',
  'OrderLayer',
  'UnitLayer',
  'DislodgedUnitLayer',
  'HighestOrderLayer',
];

/** How far a line's baseline lies below its middle, as a share of the type size. */
const BASELINE = 0.3;

function byId<T>(entries: ReadonlyMap<string, T>): [string, T][] {
  return [...entries].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** jDip's own elements. Every position is the centre of its symbol. */
function metadata({ homelands }: Plan, { stands }: Layout): string[] {
  const jdip: typeof tag = (name, attributes, content) => tag(`jdipNS:${name}`, attributes, content);
  const spot = (name: string, [x, y]: Point): string => jdip(name, { x, y });
  const colours = Object.entries(POWER_COLOURS).filter(([power]) => power in homelands);
  return [
    jdip('DISPLAY', {}, [
      jdip('ZOOM', { min: 5, max: 2200, factor: 1.2 }),
      jdip('LABELS', { brief: 'true', full: 'true' }),
    ]),
    jdip('ORDERDRAWING', {}, [
      jdip(
        'POWERCOLORS',
        {},
        colours.map(([power, color]) => jdip('POWERCOLOR', { power, color })),
      ),
      ...Object.entries(SYMBOL_SIZES).map(([name, size]) =>
        jdip('SYMBOLSIZE', { name, width: size, height: size }),
      ),
      ...ORDERS.map((order) => jdip(order, {})),
    ]),
    jdip(
      'PROVINCE_DATA',
      {},
      byId(stands).map(([name, { unit, dislodged, centre }]) =>
        jdip(
          'PROVINCE',
          { name },
          spot('UNIT', unit) + spot('DISLODGED_UNIT', dislodged) + spot('SUPPLY_CENTER', centre),
        ),
      ),
    ),
  ];
}

/** Each line states its length, so that a fallback typeface takes no more room. */
function lettered(label: Label, id?: string): string {
  const { at, tilt, size, face, lines } = label;
  const transform = `translate(${at.map(tenths).join(' ')})${tilt ? ` rotate(${tilt})` : ''}`;
  const texts = lines.map(({ text, width }, index) =>
    tag('text', { y: lineOffset(label, index) + size * BASELINE, textLength: width }, text),
  );
  return tag(
    'g',
    { ...(id && { id }), class: `atlas-${face}-name`, 'font-size': `${size}px`, transform },
    texts.join(''),
  );
}

function labelLayer(id: string, prefix: string, names: Layout['names'], coasts: readonly Label[]): string {
  return tag('g', { id, class: 'atlas-names', visibility: 'hidden' }, [
    ...byId(names).map(([province, label]) => lettered(label, `${prefix}_${province}`)),
    ...coasts.map((label) => lettered(label)),
  ]);
}

/** A whole map, as the text of a jDip-style SVG. */
export function mapFile(plan: Plan, measure: Measure): string {
  const parts = partition(plan);
  const shapes = provinceShapes(parts);
  const layout = layOut(plan, parts, shapes, measure);
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    'xmlns:jdipNS': 'http://jdip.sourceforge.org/jdipNS',
    version: '1.1',
    width: WIDTH,
    height: HEIGHT,
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
  };
  const svg = tag('svg', root, [
    tag('desc', {}, `${plan.title}. Coastlines from Natural Earth, which is in the public domain.`),
    ...metadata(plan, layout),
    tag('defs', {}, [tag('style', { type: 'text/css' }, STYLE), ...definitions(parts)]),
    tag('g', { id: 'MapLayer', class: 'atlas-art', 'clip-path': 'url(#atlas-sheet)' }, artwork(plan, parts)),
    ...EMPTY_LAYERS.map((id) => tag('g', { id })),
    labelLayer('FullLabelLayer', 'ful', layout.names, layout.coastNames),
    labelLayer('BriefLabelLayer', 'brf', layout.briefNames, layout.coastNames),
    tag(
      'g',
      { id: 'MouseLayer', class: 'atlas-mouse' },
      byId(shapes).map(([id, shape]) => tag('path', { id, d: shapeData(shape) })),
    ),
  ]);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<!-- Made by "npm run build:maps" from src/tools/atlas. -->\n${svg}\n`;
}
