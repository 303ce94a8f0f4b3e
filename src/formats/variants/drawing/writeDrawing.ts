import { type Point, moved } from '../../../core/geometry/points.ts';
import type { ProvinceMap } from '../../../core/provinces/ProvinceMap.ts';
import { escapeXml } from '../../xml/entities.ts';
import type { MapLayout } from '../MapDrawing.ts';
import { Atlas } from './atlas.ts';

const NAMESPACES =
  'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:jdipNS="http://jdip.sourceforge.org/jdipNS"';

/** What jDip and the Python package want differently of a map. */
export interface Dialect {
  /** By the name of a symbol, in widths of a unit. */
  readonly sizes: Readonly<Record<string, readonly [width: number, height: number]>>;
  /** How far a symbol's given place is from its middle. */
  readonly offset: number;
  /** jDip has a menu for names, and expects them hidden. */
  readonly showsNames: boolean;
  /** Goes before the map. */
  readonly head: string;
  /** Goes between the map and its names. */
  readonly layers: string;
}

/** A layout as a drawing of the kind that `readDrawing` reads. Its colours are by the power's name as the program knows it. */
export function writeDrawing(
  layout: MapLayout,
  map: ProvinceMap,
  { sizes, offset, showsNames, head, layers }: Dialect,
): string {
  const { box, unitSize, anchors, powerColours } = layout;
  const atlas = new Atlas(layout, map);
  const spot = (name: string, { x, y }: Point): string =>
    `<jdipNS:${name} x="${(x + offset).toFixed(1)}" y="${(y + offset).toFixed(1)}"/>`;
  const places = [...anchors]
    .toSorted(([a], [b]) => (a < b ? -1 : 1))
    .map(([id, { unit, dislodged, centre }]) => {
      const spots =
        spot('UNIT', unit) +
        spot('DISLODGED_UNIT', dislodged) +
        spot('SUPPLY_CENTER', centre ?? moved(unit, { x: 0.8, y: 0.35 }, unitSize));
      return `<jdipNS:PROVINCE name="${escapeXml(id.replace('/', '-'))}">${spots}</jdipNS:PROVINCE>`;
    });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<svg ${NAMESPACES} viewBox="0 0 ${box.width} ${box.height}">`,
    '<jdipNS:DISPLAY/>',
    '<jdipNS:ORDERDRAWING>',
    ...Object.entries(sizes).map(
      ([name, [width, height]]) =>
        `<jdipNS:SYMBOLSIZE name="${name}" width="${width * unitSize}" height="${height * unitSize}"/>`,
    ),
    '<jdipNS:POWERCOLORS>',
    ...[...powerColours].map(
      ([power, colour]) => `<jdipNS:POWERCOLOR power="${escapeXml(power.toLowerCase())}" color="${colour}"/>`,
    ),
    '</jdipNS:POWERCOLORS>',
    '</jdipNS:ORDERDRAWING>',
    '<jdipNS:PROVINCE_DATA>',
    ...places,
    '</jdipNS:PROVINCE_DATA>',
    head,
    `<g id="GroundLayer">${atlas.ground()}</g>`,
    atlas.land('id="MapLayer"', ({ id }) => `id="_${escapeXml(id)}"`),
    layers,
    atlas.names(`id="FullLabelLayer"${showsNames ? '' : ' visibility="hidden"'}`, 'name'),
    atlas.names('id="BriefLabelLayer" visibility="hidden"', 'id'),
    `<g id="MouseLayer" opacity="0">${atlas.shapes(({ id }) => `id="${escapeXml(id)}"`)}</g>`,
    '</svg>\n',
  ].join('\n');
}
