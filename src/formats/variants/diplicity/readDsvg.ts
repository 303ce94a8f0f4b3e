import { boxAround, type Point } from '../../../core/geometry/points.ts';
import { shapeContains, interiorPoint } from '../../../core/geometry/rings.ts';
import { memoWeak } from '../../../core/memo.ts';
import type { ProvinceMap } from '../../../core/provinces/ProvinceMap.ts';
import type { InputFile } from '../../files.ts';
import { InputError } from '../../InputError.ts';
import { decodeText } from '../../text.ts';
import { descendants } from '../../xml/svg.ts';
import type { XmlElement } from '../../xml/xml.ts';
import { CENTRE_MARKS, readArt } from '../art.ts';
import { anchorAt, unitSizeOn, withCentres } from '../drawing/anchors.ts';
import { checkPointCount } from '../drawing/countPoints.ts';
import { outlineReader } from '../drawing/outlines.ts';
import { declaredBox } from '../drawing/readDrawing.ts';
import type { Anchor, MapDrawing } from '../MapDrawing.ts';

const MOST_ORNAMENTS = 2000;

const parse = memoWeak(({ path, bytes }: InputFile) => {
  const { text } = decodeText(bytes, path);
  checkPointCount(text, path);
  const read = readArt(text, path);
  const layer = (name: string): XmlElement | undefined =>
    read.root.children.find(({ attributes }) => attributes.get('id') === name);
  const box = declaredBox(read.root);
  if (!box) throw new InputError({ file: path, line: read.root.line }, 'The drawing needs a viewBox.');
  const roles = {
    'province-names': 'full',
    provinces: 'hidden',
    'named-coasts': 'hidden',
    'unit-positions': 'hidden',
  } as const;
  const layers = Object.entries(roles).flatMap(([name, role]) =>
    [layer(name) ?? []].flat().map((found) => [found, role] as const),
  );
  const centreMarks = layer('foreground')?.children.find(
    ({ attributes }) => attributes.get('id') === CENTRE_MARKS,
  );
  if (centreMarks) layers.push([centreMarks, 'hidden']);
  const outline = outlineReader(path, read.elements, Math.hypot(box.width, box.height) / 8000);
  const named = (name: string): { id: string; rings: Point[][]; line: number }[] =>
    [layer(name) ?? []]
      .flat()
      .flatMap((found) => descendants(found).slice(1))
      .filter(({ attributes }) => attributes.has('id'))
      .map((element) => ({
        id: element.attributes.get('id')?.toLowerCase() ?? '',
        rings: outline(element),
        line: element.line,
      }))
      .filter(({ rings }) => rings.length > 0);
  return {
    art: { ...read, layers: new Map(layers) },
    box,
    shapes: named('provinces'),
    marks: named('unit-positions'),
    ornaments: [layer('foreground') ?? []]
      .flat()
      .flatMap((found) => descendants(found).slice(1, MOST_ORNAMENTS))
      .flatMap(outline)
      .map((ring) => boxAround(ring)),
  };
});

/** Reads a `.d.svg`. Whatever is missing is done without. */
export function readDsvg(
  file: InputFile,
  map: ProvinceMap,
  powerColours: MapDrawing['powerColours'],
): MapDrawing {
  const { art, box, shapes: drawn, marks, ornaments } = parse(file);
  const shapes = new Map(
    drawn
      .filter(({ id }) => map.find(id)?.coast === null)
      // A sea's path may run under its islands and shores.
      .toSorted(
        (a, b) => Number(map.province(b.id).kind === 'sea') - Number(map.province(a.id).kind === 'sea'),
      )
      .map(({ id, rings, line }) => [id, { rings, line }]),
  );
  const unitSize = unitSizeOn(shapes, box);
  const anchors = new Map<string, Anchor>();
  for (const { id, rings, line } of marks) {
    const { x, y, width, height } = boxAround(rings.flat());
    if (map.find(id)) anchors.set(id, anchorAt({ x: x + width / 2, y: y + height / 2 }, unitSize, line));
  }
  for (const [id, { rings, line }] of shapes)
    if (!anchors.has(id)) anchors.set(id, anchorAt(interiorPoint(rings), unitSize, line));
  // The artwork marks its centres with a small star or ring, which ours is set upon.
  const stars = ornaments
    .filter(
      ({ width, height }) =>
        Math.abs(width / height - 1) < 0.2 && width > unitSize * 0.2 && width < unitSize * 1.5,
    )
    .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  const marked = [...withCentres({ unitSize, shapes, anchors })].map(
    ([id, anchor]) =>
      [
        id,
        {
          ...anchor,
          centre: stars.find((star) => shapeContains(shapes.get(id)?.rings ?? [], star)) ?? anchor.centre,
        },
      ] as const,
  );
  return {
    file: file.path,
    line: art.root.line,
    art,
    box,
    unitSize,
    powerColours,
    shapes,
    anchors: new Map(marked),
  };
}
