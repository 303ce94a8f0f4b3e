import type { Point } from '../../core/geometry/points.ts';
import { artwork, definitions } from './artwork.ts';
import { BASELINE, lineOffset, type Label, type Measure } from './labels.ts';
import { CENTRE_SIZE, layOut, UNIT_SIZE, type Layout } from './layout.ts';
import { shapeData, tag } from './markup.ts';
import { partition } from './partition.ts';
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

/** jDip's own elements. Every position is the centre of its symbol. */
function metadata({ homelands }: Plan, { provinces }: Layout): string[] {
  const jdip: typeof tag = (name, attributes, content) => tag(`jdipNS:${name}`, attributes, content);
  const spot = (name: string, { x, y }: Point): string => jdip(name, { x, y });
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
      provinces
        .flatMap(({ stands }) => stands)
        .map(({ location: name, unit, dislodged, centre }) =>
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
  const transform = `translate(${at.x} ${at.y})${tilt ? ` rotate(${tilt})` : ''}`;
  const texts = lines.map(({ text, width }, index) =>
    tag('text', { y: lineOffset(label, index) + size * BASELINE, textLength: width }, text),
  );
  return tag(
    'g',
    { ...(id && { id }), class: `atlas-${face}-name`, 'font-size': `${size}px`, transform },
    texts.join(''),
  );
}

function labelLayer(id: string, prefix: string, kind: 'name' | 'briefName', { provinces }: Layout): string {
  const labels = provinces.flatMap((province) => [
    lettered(province[kind], `${prefix}_${province.id}`),
    ...province.coasts.map(({ name }) => lettered(name)),
  ]);
  return tag('g', { id, class: 'atlas-names', visibility: 'hidden' }, labels);
}

/** A whole map, as the text of a jDip-style SVG. */
export function mapFile(plan: Plan, measure: Measure): string {
  const parts = partition(plan);
  const layout = layOut(plan, parts, measure);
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
    tag(
      'g',
      { id: 'MapLayer', class: 'atlas-art', 'clip-path': 'url(#atlas-sheet)' },
      artwork(plan, parts, layout),
    ),
    ...EMPTY_LAYERS.map((id) => tag('g', { id })),
    labelLayer('FullLabelLayer', 'ful', 'name', layout),
    labelLayer('BriefLabelLayer', 'brf', 'briefName', layout),
    tag(
      'g',
      { id: 'MouseLayer', class: 'atlas-mouse' },
      [...parts.provinces].map(([id, shape]) => tag('path', { id, d: shapeData(shape) })),
    ),
  ]);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<!-- Made by "npm run build:maps" from src/tools/atlas. -->\n${svg}\n`;
}
