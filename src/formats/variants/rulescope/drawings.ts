import { moved, type Point } from '../../../core/geometry/points.ts';
import { pathText } from '../../../core/geometry/polylines.ts';
import { interiorPoint } from '../../../core/geometry/rings.ts';
import { memoLast } from '../../../core/memo.ts';
import type { ProvinceMap, Province } from '../../../core/provinces/ProvinceMap.ts';
import { fromBase64, toBase64 } from '../../base64.ts';
import { folderOf, type InputFile } from '../../files.ts';
import { InputError } from '../../InputError.ts';
import type { JsonFile, JsonPath } from '../../json.ts';
import { LIMITS } from '../../limits.ts';
import { escapeXml } from '../../xml/entities.ts';
import { readArt } from '../art.ts';
import { linkedImages } from '../images.ts';
import type { Anchor, MapDrawing, ProvinceShape } from '../MapDrawing.ts';
import type { OpenMap } from '../VariantFormat.ts';
import type { DrawingDocument } from './schemas.ts';

const pointAt = ([x, y]: readonly [number, number]): Point => ({ x, y });

/** An edit to the rules leaves the picture as it was, and so need not parse it again. */
const artOf = memoLast(readArt);

/** The picture of a drawing that has none: its shapes and names, in the atlas's colours. */
function plainArt(
  { shapes, anchors, unitSize, box }: Omit<MapDrawing, 'art' | 'line'>,
  map: ProvinceMap,
): string {
  const paths = [...shapes].map(([id, { rings }]) => {
    const { kind, impassable } = map.province(id);
    const [look, fill] = impassable
      ? ['unplayable', '#d9d4c5']
      : kind === 'sea'
        ? ['sea', '#cfe2e6']
        : ['land', '#f6eed8'];
    return `<path class="atlas-${look}" fill="${fill}" d="${pathText(rings, { closed: true })}"/>`;
  });
  const names = (layer: string, label: (province: Province) => string): string => {
    const texts = map.provinces.flatMap((province) => {
      const at = anchors.get(province.id)?.unit;
      const look =
        province.kind === 'sea'
          ? 'class="atlas-sea-name" fill="#2f607a" font-style="italic"'
          : 'class="atlas-plain-name" fill="#3a3226"';
      return at
        ? `<text ${look} x="${at.x}" y="${at.y - unitSize * 0.75}">${escapeXml(label(province))}</text>`
        : [];
    });
    return `<g id="${layer}" text-anchor="middle" font-size="${unitSize / 2}">${texts.join('')}</g>`;
  };
  return [
    `<svg xmlns="http://www.w3.org/2000/svg"><rect class="atlas-sea" fill="#cfe2e6" x="${box.x}" y="${box.y}" width="${box.width}" height="${box.height}"/>`,
    `<g stroke="#8a8168" stroke-width="${unitSize / 24}" stroke-linejoin="round">${paths.join('')}</g>`,
    names('FullLabelLayer', ({ name }) => name),
    names('BriefLabelLayer', ({ id }) => id),
    '</svg>',
  ].join('');
}

function readShapes(
  { arcs, shapes }: DrawingDocument,
  json: JsonFile,
  path: JsonPath,
): [string, ProvinceShape][] {
  let points = 0;
  const arcAt = (index: number, at: number): Point[] => {
    const arc = arcs[index < 0 ? ~index : index];
    if (!arc) throw json.faultAt([...path, 'shapes', at], `There is no arc ${index}.`);
    if ((points += arc.length / 2) > LIMITS.outlinePoints) {
      throw json.faultAt(
        [...path, 'shapes', at],
        `The provinces' outlines pass the limit of ${LIMITS.outlinePoints.toLocaleString('en')} points.`,
      );
    }
    const line = arc.flatMap((x, place) => (place % 2 === 0 ? { x, y: arc[place + 1] ?? 0 } : []));
    return index < 0 ? line.reverse() : line;
  };
  return shapes.map(({ id, rings }, at) => [
    id,
    {
      rings: rings.map((ring) => ring.flatMap((index) => arcAt(index, at))).filter((ring) => ring.length > 2),
      get line() {
        return json.lineOf([...path, 'shapes', at]);
      },
    },
  ]);
}

export function openDrawing(
  drawing: DrawingDocument,
  map: ProvinceMap,
  file: InputFile,
  json: JsonFile,
  path: JsonPath,
): OpenMap {
  const { id, title = id, box, unitSize, places, colours, svg } = drawing;
  const read = (): MapDrawing => {
    const shapes = new Map(
      readShapes(drawing, json, path).filter(
        ([province, { rings }]) => map.find(province)?.coast === null && rings.length > 0,
      ),
    );
    // Finding a line parses the whole file again, so it waits until a check asks.
    const anchorAt = (unit: Point, lineOf: () => number, dislodged?: Point, centre?: Point): Anchor => ({
      unit,
      dislodged: dislodged ?? moved(unit, { x: 1, y: -1 }, unitSize / 2),
      centre: centre ?? null,
      get line() {
        return lineOf();
      },
    });
    const anchors = new Map<string, Anchor>();
    places.forEach(({ id: place, unit, dislodged, centre }, at) => {
      anchors.set(
        place,
        anchorAt(
          pointAt(unit),
          () => json.lineOf([...path, 'places', at]),
          dislodged && pointAt(dislodged),
          centre && pointAt(centre),
        ),
      );
    });
    for (const [province, shape] of shapes)
      if (!anchors.has(province))
        anchors.set(
          province,
          anchorAt(interiorPoint(shape.rings), () => shape.line),
        );
    const powerColours = new Map(colours.map(({ power, colour }) => [power.toLowerCase(), colour]));
    const layout = { file: file.path, box, unitSize, shapes, anchors, powerColours };
    try {
      return {
        ...layout,
        get line() {
          return json.lineOf(path);
        },
        art: artOf(svg ?? plainArt(layout, map), file.path),
      };
    } catch (error) {
      throw error instanceof InputError
        ? json.faultAt([...path, 'svg'], `In its line ${error.place.line}: ${error.reason}`)
        : error;
    }
  };
  const images = (): InputFile[] =>
    drawing.images.map((image) => ({
      path: folderOf(file.path) + image.path,
      bytes: fromBase64(image.base64),
    }));
  return { id, title, file, thumbnail: null, images: memoLast(images), read: memoLast(read) };
}

const rounded = ({ x, y }: Point, scale: number): [number, number] => [
  Math.round(x * scale) / scale,
  Math.round(y * scale) / scale,
];

/** Any format's drawing as plain data. Each ring becomes an arc of its own. */
export function drawingDocumentOf({ id, title, read, images }: OpenMap): DrawingDocument {
  const drawing = read();
  const { box, unitSize, powerColours, anchors, shapes, art } = drawing;
  // A thousandth of a unit's width is past anything that can be seen.
  const scale = 10 ** Math.ceil(3 - Math.log10(unitSize));
  const arcs: number[][] = [];
  return {
    id,
    title,
    box,
    unitSize,
    colours: [...powerColours].map(([power, colour]) => ({ power, colour })),
    places: [...anchors].map(([place, { unit, dislodged, centre }]) => ({
      id: place,
      unit: rounded(unit, scale),
      dislodged: rounded(dislodged, scale),
      centre: centre ? rounded(centre, scale) : undefined,
    })),
    shapes: [...shapes].map(([province, { rings }]) => ({
      id: province,
      rings: rings.map((ring) => [arcs.push(ring.flatMap((point) => rounded(point, scale))) - 1]),
    })),
    arcs,
    svg: art.text,
    images: [...linkedImages(drawing, images())].flatMap(([path, image]) =>
      image ? { path, base64: toBase64(image.bytes) } : [],
    ),
  };
}
