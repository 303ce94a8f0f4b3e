import type { Point } from '../../../core/geometry/points.ts';
import { memoLast } from '../../../core/memo.ts';
import type { ProvinceMap } from '../../../core/provinces/ProvinceMap.ts';
import { fromBase64, toBase64 } from '../../base64.ts';
import { folderOf, type InputFile } from '../../files.ts';
import { InputError } from '../../InputError.ts';
import type { JsonFile, JsonPath } from '../../json.ts';
import { LIMITS } from '../../limits.ts';
import { drawingFrom } from '../drawing/fromDocument.ts';
import { linkedImages } from '../images.ts';
import type { MapDrawing } from '../MapDrawing.ts';
import type { OpenMap } from '../VariantFormat.ts';
import type { DrawingDocument } from './schemas.ts';

function checkArcs({ arcs, shapes, scenery }: DrawingDocument, json: JsonFile, path: JsonPath): void {
  let points = 0;
  const check = (rings: readonly number[][], ...place: JsonPath): void => {
    for (const index of rings.flat()) {
      const arc = arcs[index < 0 ? ~index : index];
      if (!arc) throw json.faultAt([...path, ...place], `There is no arc ${index}.`);
      if ((points += arc.length / 2) > LIMITS.outlinePoints)
        throw json.faultAt(
          [...path, ...place],
          `The provinces' outlines pass the limit of ${LIMITS.outlinePoints.toLocaleString('en')} points.`,
        );
    }
  };
  shapes.forEach(({ rings }, at) => check(rings, 'shapes', at));
  check(Object.values(scenery ?? {}).flat(), 'scenery');
}

export function openDrawing(
  drawing: DrawingDocument,
  map: ProvinceMap,
  file: InputFile,
  json: JsonFile,
  path: JsonPath,
): OpenMap {
  const { id, title = id } = drawing;
  const read = (): MapDrawing => {
    checkArcs(drawing, json, path);
    try {
      return drawingFrom(drawing, map, file.path, (below) => json.lineOf([...path, ...below]));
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
  return {
    id,
    title,
    file,
    thumbnail: null,
    images: memoLast(images),
    read: memoLast(read),
    asDocument: () => drawing,
  };
}

const rounded = ({ x, y }: Point, scale: number): [number, number] => [
  Math.round(x * scale) / scale,
  Math.round(y * scale) / scale,
];

/** Any format's drawing as plain data. Each ring becomes an arc of its own. */
export function drawingDocumentOf({ id, title, read, images, asDocument }: OpenMap): DrawingDocument {
  const drawing = read();
  if (asDocument) return asDocument();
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
