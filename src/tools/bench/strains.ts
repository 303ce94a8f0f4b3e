import type { Tile } from '../../core/hexes/board.ts';
import { hexesWithin } from '../../core/hexes/grid.ts';
import { layoutOf } from '../../core/hexes/layout.ts';
import { noPieces } from '../../core/hexes/pieces.ts';
import { plainRules } from '../../core/hexes/scenario.ts';
import { type InputFile, textFile } from '../../formats/files.ts';
import { writeBoardJson } from '../../formats/hexes/boardJson.ts';

// Inputs of the kinds that could hang a page, at any size. The growth benchmark times them, and tests use small ones.

function packOf(name: string, provinces: string, setup = '', svg = ''): InputFile[] {
  const texts = {
    'variants.xml': `<VARIANTS><MAP_DEFINITION id="m" title="Map" URI="map.svg"/><VARIANT name="${name}" version="1"><DESCRIPTION>A strain.</DESCRIPTION>
      <MAP adjacencyURI="links.xml">${svg && '<MAP_GRAPHIC ref="m"/>'}</MAP><POWER name="Red" adjective="Red" active="true"/>
      <STARTINGTIME turn="Spring, 1901, Movement"/><INITIALSTATE province="p0" power="Red" unit="army"/>${setup}</VARIANT></VARIANTS>`,
    'links.xml': `<PROVINCES>${provinces}</PROVINCES>`,
    'map.svg': svg,
  };
  return Object.entries(texts).flatMap(([path, text]) => (text ? textFile(path, text) : []));
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** Land provinces in a row. */
function row(count: number, bordersOf: (index: number) => string = () => ''): string {
  return upTo(count)
    .map((index) => {
      const refs = [index - 1, index + 1]
        .filter((next) => next >= 0 && next < count)
        .map((next) => `p${next}`);
      return `<PROVINCE shortname="p${index}" fullname="Place ${index}" borders="${bordersOf(index)}"><ADJACENCY type="mv" refs="${refs.join(' ')}"/></PROVINCE>`;
    })
    .join('\n');
}

function rowMap(count: number, art = '', outline = 'h100v100h-100z'): string {
  const shapes = upTo(count).map(
    (index) => `<path id="p${index}" d="M${(index % 10) * 100} ${Math.floor(index / 10) * 100}${outline}"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 1000">${art}<g id="MouseLayer">${shapes.join('\n')}</g></svg>`;
}

/** For each effect: its definition round some content, and how an element asks for it. */
const EFFECTS = {
  clip: [(id: string, content: string) => `<clipPath id="${id}">${content}</clipPath>`, 'clip-path'],
  mask: [(id: string, content: string) => `<mask id="${id}">${content}</mask>`, 'mask'],
  pattern: [
    (id: string, content: string) => `<pattern id="${id}" width="1" height="1">${content}</pattern>`,
    'fill',
  ],
  marker: [(id: string, content: string) => `<marker id="${id}">${content}</marker>`, 'marker-start'],
} as const;

/** Each level uses the one below it eight times: through attributes, or through a style sheet. */
export function nestedEffects(
  depth: number,
  effect: keyof typeof EFFECTS = 'clip',
  styled = false,
): InputFile[] {
  const [define, property] = EFFECTS[effect];
  const user = (level: number): string =>
    `<path d="M0 0h900v900h-900z" ${styled ? `class="c${level}"` : `${property}="url(#e${level})"`}/>`;
  const levels = upTo(depth).map((level) => define(`e${level}`, user(level - 1).repeat(8)));
  const rules = upTo(styled ? depth : 0).map((level) => `.c${level}{${property}:url(#e${level})}`);
  return packOf(
    `Nested ${depth}`,
    row(4),
    '',
    rowMap(4, `<style>${rules.join('')}</style>${levels.join('')}${user(depth - 1)}`),
  );
}

/** Borders with years of their own, dealt out among some provinces. */
export function datedBorders(count: number, provinces: number): InputFile[] {
  const borders = upTo(count).map(
    (index) => `<BORDER id="b${index}" description="Shut" year="${1901 + 3 * index}, ${1902 + 3 * index}"/>`,
  );
  const listed = (at: number): string =>
    upTo(count)
      .flatMap((index) => (index % provinces === at ? `b${index}` : []))
      .join(' ');
  return packOf(
    `Dated ${count}`,
    `<BORDER_DEFINITIONS>${borders.join('\n')}</BORDER_DEFINITIONS>${row(provinces, listed)}`,
    '',
    rowMap(provinces),
  );
}

/** One chain of seas between two shores, a fleet in each, and the orders to carry an army along it. */
export function longConvoy(fleets: number): { files: InputFile[]; turn: string } {
  const stop = (index: number): string => (index < 0 ? 'p0' : index < fleets ? `s${index}` : 'p1');
  const shore = (id: string, sea: number): string =>
    `<PROVINCE shortname="${id}" fullname="${id}"><ADJACENCY type="mv" refs="${id}"/><ADJACENCY type="xc" refs="s${sea}"/></PROVINCE>`;
  const seas = upTo(fleets).map(
    (index) =>
      `<PROVINCE shortname="s${index}" fullname="Sea ${index}"><ADJACENCY type="xc" refs="${stop(index - 1)} ${stop(index + 1)}"/></PROVINCE>`,
  );
  const units = upTo(fleets).map((index) => `<INITIALSTATE province="s${index}" power="Red" unit="fleet"/>`);
  return {
    files: packOf(
      `Convoy ${fleets}`,
      shore('p0', 0) + seas.join('\n') + shore('p1', fleets - 1),
      units.join('\n'),
    ),
    turn: ['A p0 - p1', ...upTo(fleets).map((index) => `F s${index} C A p0 - p1`)].join('\n'),
  };
}

/** A map of twenty provinces whose outlines have this many points in all. */
export function detailedMap(points: number): InputFile[] {
  const teeth = Math.ceil(points / 40);
  const step = (100 / teeth / 2).toPrecision(2);
  return packOf(
    `Points ${points}`,
    row(20),
    '',
    rowMap(20, '', `${`l${step} 1l${step}-1`.repeat(teeth)}v100h-100z`),
  );
}

/** A round board with a road on every edge. */
export function pavedBoard(radius: number): InputFile {
  const tiles = hexesWithin(radius).map((hex): Tile => ({ hex, terrain: 'forest', token: 5 }));
  const board = {
    title: `Paved ${tiles.length}`,
    description: '',
    tiles,
    closedCorners: [],
    pioneersLines: [],
  };
  const roads = layoutOf(board).edges.map(({ at }) => ({ edge: at, player: 'Red' }));
  const text = writeBoardJson({
    board,
    pieces: { ...noPieces(['Red', 'Blue']), roads },
    rules: plainRules(),
  });
  return textFile('paved.json', text);
}
