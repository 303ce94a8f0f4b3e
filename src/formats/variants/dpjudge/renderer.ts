import { moved } from '../../../core/geometry/points.ts';
import type { ProvinceMap } from '../../../core/provinces/ProvinceMap.ts';
import type { InputFile } from '../../files.ts';
import { elementsNamed, lengthIn, findLayer } from '../../xml/svg.ts';
import { attribute } from '../../xml/xml.ts';
import { withCentres } from '../drawing/anchors.ts';
import { readDrawing } from '../drawing/readDrawing.ts';
import type { Dialect } from '../drawing/writeDrawing.ts';
import type { MarkedLayout } from '../foreign/centreMarks.ts';
import type { MapDrawing, Anchor } from '../MapDrawing.ts';
import { resolverFor } from '../PlaceNames.ts';

const ring = (points: string): string => `<polygon points="${points}" fill="none" stroke-width="0.8"/>`;
const token = (letter: string, corner: number, edge: string): string =>
  `<rect x="1" y="1" width="8" height="8" rx="${corner}" stroke="${edge}" stroke-width="0.6"/><text x="5" y="7" font-size="5.5" font-family="sans-serif" text-anchor="middle" fill="#fff" stroke="none">${letter}</text>`;
const OCTAGON = '3,0.5 7,0.5 9.5,3 9.5,7 7,9.5 3,9.5 0.5,7 0.5,3';

/** By the names that the package's renderer asks for: the size in units' widths, and the picture in a square of 10. */
const SYMBOLS: Readonly<Record<string, readonly [number, string]>> = {
  Army: [1, token('A', 1, '#222')],
  Fleet: [1, token('F', 4, '#222')],
  DislodgedArmy: [1, token('A', 1, '#e2372b')],
  DislodgedFleet: [1, token('F', 4, '#e2372b')],
  HoldUnit: [1.5, ring(OCTAGON)],
  SupportHoldUnit: [1.75, `<g stroke-dasharray="0.8,0.8">${ring(OCTAGON)}</g>`],
  ConvoyTriangle: [1.5, ring('5,0.8 9.4,8.5 0.6,8.5')],
  BuildUnit: [1.5, `<g stroke="#e0a815">${ring(OCTAGON)}</g>`],
  RemoveUnit: [1.25, '<path d="M1 1L9 9M9 1L1 9" stroke="#e2372b" stroke-width="1.2"/>'],
};

/** Halfway to white, and more. Nothing lies under a province but the sea, so it cannot be see-through. */
const tintOf = (colour: string): string =>
  colour.replace(/\w\w/g, (channel) => Math.round(150 + Number.parseInt(channel, 16) * 0.4).toString(16));

/** What the Python package draws units, orders and owners with. It places a symbol by its corner. */
export function rendererDialect(
  { unitSize, box, centreMarks }: MarkedLayout,
  colours: ReadonlyMap<string, string>,
): Dialect {
  const styles = [
    '.nopower {fill:#f6eed8} .varwidthorder {fill:none} .varwidthshadow {fill:none;stroke:#222}',
    '.supportorder {fill:none;stroke-width:6;stroke-dasharray:5,5} .convoyorder {fill:none;stroke-width:6;stroke-dasharray:15,5}',
    '.shadowdash {fill:none;stroke:#222;stroke-width:10;opacity:0.45}',
    ...[...colours].map(
      ([power, colour]) => `.${power} {fill:${tintOf(colour)}} .unit${power} {fill:${colour}}`,
    ),
  ];
  const symbols = Object.entries(SYMBOLS).map(
    ([name, [, picture]]) =>
      `<symbol id="${name}" viewBox="0 0 10 10" overflow="visible">${picture}</symbol>`,
  );
  const arrow =
    '<marker id="arrow" viewBox="0 0 8 8" refX="4" refY="4" markerWidth="3.5" markerHeight="3.5" orient="auto"><path d="M0 .5L8 4L0 7.5Z"/></marker>';
  const text = (id: string, row: number): string =>
    `<text id="${id}" x="10" y="${box.height - 10 - row * unitSize * 0.7}" font-size="${unitSize * 0.6}"> </text>`;
  return {
    sizes: {
      ...Object.fromEntries(Object.entries(SYMBOLS).map(([name, [size]]) => [name, [size, size] as const])),
      Stroke: [0.25, 0.15],
    },
    offset: -unitSize / 2,
    showsNames: true,
    head: `<defs><style type="text/css"><![CDATA[\n${styles.join('\n')}\n]]></style>\n${[...symbols, arrow].join('\n')}</defs>`,
    layers: `<g id="SupplyCenterLayer">${centreMarks}</g><g id="OrderLayer"><g id="Layer2"/><g id="Layer1"/></g><g id="UnitLayer"/><g id="DislodgedUnitLayer"/><g id="HighestOrderLayer"/>${['CurrentNote', 'CurrentNote2', 'CurrentPhase'].map(text).join('')}`,
  };
}

/** A drawing for that renderer, with its places moved from the symbols' corners to their middles. */
export function readRendererDrawing(file: InputFile, map: ProvinceMap): MapDrawing {
  const drawing = readDrawing(file, resolverFor(map));
  const army = elementsNamed(drawing.art.elements, 'SYMBOLSIZE').find(
    (size) => attribute(size, 'name') === 'Army',
  );
  const placed = new Set(elementsNamed(drawing.art.elements, 'PROVINCE').map(({ line }) => line));
  const half = { x: (lengthIn(army, 'width') ?? 0) / 2, y: (lengthIn(army, 'height') ?? 0) / 2 };
  const anchors = [...drawing.anchors].map(([id, anchor]): [string, Anchor] => [
    id,
    placed.has(anchor.line)
      ? { ...anchor, unit: moved(anchor.unit, half), dislodged: moved(anchor.dislodged, half) }
      : anchor,
  ]);
  // The board draws its own centres, and the renderer fills in the rest for each phase.
  const stale = ['SupplyCenterLayer', 'CurrentPhase', 'CurrentNote', 'CurrentNote2'].flatMap(
    (name) => findLayer(drawing.art.elements, name) ?? [],
  );
  const layers = new Map([...drawing.art.layers, ...stale.map((element) => [element, 'hidden'] as const)]);
  return {
    ...drawing,
    art: { ...drawing.art, layers },
    anchors: withCentres({ ...drawing, anchors: new Map(anchors) }),
  };
}
