import { boxContains, type Point, moved } from '../../../core/geometry/points.ts';
import { shapeContains, interiorPoint, areaOf } from '../../../core/geometry/rings.ts';
import { memoWeak, memoLast } from '../../../core/memo.ts';
import type { Variant } from '../../../core/provinces/variant.ts';
import { listOf, someOf } from '../../../core/words.ts';
import { toBase64 } from '../../base64.ts';
import { type InputFile, baseName } from '../../files.ts';
import { InputError, orNull } from '../../InputError.ts';
import { sizeOfPng } from '../../png.ts';
import { escapeXml } from '../../xml/entities.ts';
import { unitSizeOn, anchorAt, withCentres } from '../drawing/anchors.ts';
import { ringsFrom, drawingFrom } from '../drawing/fromDocument.ts';
import type { Draft } from '../foreign/Draft.ts';
import type { Reading } from '../foreign/foreignFormat.ts';
import type { MapLayout, Anchor } from '../MapDrawing.ts';
import { deepened } from '../powerColours.ts';
import type { DrawingDocument } from '../rulescope/schemas.ts';
import type { PendingTrace, OpenMap } from '../VariantFormat.ts';
import { type Classes, propertyOf } from './Classes.ts';
import { type PhpNode, nodesIn, child } from './php.ts';
import { textIn, constantOf, entriesIn } from './phpValues.ts';
import type { Territory } from './readInstall.ts';
import type { Territories } from './Territories.ts';
import { type Traced, type TraceJob, traceMap } from './traceMap.ts';
import type { VariantClass } from './VariantClass.ts';

/** With fewer outlines than this, the original image is the better map. */
const ENOUGH_TRACED = 0.7;

/** Outlines that cover less of the image are of marks in the provinces. */
const LEAST_COVERED = 0.2;

/** Kept by the image, so that an edit to the rules does not trace it again. */
const tracesOf = memoWeak<InputFile, Map<string, Traced | InputError>>(() => new Map());

/** The large map's files among those that the variant's drawMap names. */
function imagesOf(
  { hooks, scope, folder, lineage }: VariantClass,
  classes: Classes,
): { map?: InputFile; small?: InputFile; names?: InputFile; layers: InputFile[] } {
  const code = (hooks.get('drawMap') ?? []).map(({ node }) => node);
  const isLarge = (path: string): boolean => !/small|army|fleet/i.test(baseName(path));
  const fileFor = (node: PhpNode | undefined): InputFile[] => {
    const path = textIn(constantOf(node, scope)) ?? '';
    return isLarge(path) && /\.png$/i.test(path) && classes.fileAt(path)
      ? [classes.fileAt(path) ?? []].flat()
      : [];
  };
  const homes = [folder, ...lineage.map(({ name }) => name.replace(/Variant$/i, ''))];
  const usual = (name: string): InputFile[] =>
    homes.flatMap((home) => classes.fileAt(`variants/${home}/resources/${name}`) ?? []);
  const entries = nodesIn(code, 'entry');
  const under = (key: string): InputFile[] =>
    entries.flatMap((entry) => (child(entry, 'key')?.value === key ? fileFor(child(entry, 'value')) : []));
  const [names] = [...under('names'), ...usual('mapNames.png')];
  const named = nodesIn(code, 'string').flatMap(({ value }) =>
    /\.png$/i.test(String(value)) && isLarge(String(value)) ? usual(baseName(String(value))).slice(0, 1) : [],
  );
  const [map] = [
    ...under('map'),
    ...usual('map.png'),
    ...named.filter((file) => !/names/i.test(baseName(file.path))),
  ];
  const sizeOf = (file: InputFile): string => JSON.stringify(orNull(() => sizeOfPng(file)));
  const layers = [...new Set(named)].filter(
    (file) => map && file !== map && !/names/i.test(baseName(file.path)) && sizeOf(file) === sizeOf(map),
  );
  return { map, small: usual('smallmap.png')[0], names, layers: layers.slice(0, 3) };
}

/** The site's colours are pale tints for the land. A unit needs a deeper one of the same hue. */
function coloursOf(variant: VariantClass, { powers }: Variant): DrawingDocument['colours'] {
  return entriesIn(propertyOf(variant.hooks.get('drawMap') ?? [], 'countryColors')?.value).flatMap(
    ({ key, value }) => {
      const power = powers[Number(key) - 1];
      const [red = 0, green = 0, blue = 0] = entriesIn(value).map((channel) =>
        Math.min(Math.max(Number(channel.value) || 0, 0), 255),
      );
      return power?.active ? { power: power.name, colour: deepened(red, green, blue) } : [];
    },
  );
}

/** The map traced and drawn in Rulescope's style, and the site's own image. */
export function mapsOf(
  draft: Draft,
  variant: VariantClass,
  territories: Territories,
  classes: Classes,
): Reading['mapsFor'] {
  const { map: image, small, names, layers } = imagesOf(variant, classes);
  const [largeWidth = 1, smallWidth = largeWidth] = [image, small].map(
    (file) => (file && orNull(() => sizeOfPng(file)))?.width,
  );
  const placed = ({
    name,
    type,
    points: [point, spare],
  }: Territory): { id: string; type: string; point: Point; spare: Point } => ({
    id: territories.named(name) ?? '',
    type,
    point,
    spare: moved({ x: 0, y: 0 }, spare, largeWidth / smallWidth),
  });
  const provinces = territories.provinces.map(placed);
  if (!image) {
    draft.report(
      'warning',
      'pack/missing-map',
      draft.locate({ kind: 'variant' }),
      'The image resources/map.png is absent, so a graph is shown. Open the whole folder.',
    );
    return () => [];
  }
  const indexes = new Map(provinces.map(({ id }, at) => [id, at]));
  const seeds = provinces.map(({ id, point, type }) => ({
    point,
    sea: /^sea$/i.test(type),
    neighbours: draft.neighboursOf(id).flatMap((other) => indexes.get(other) ?? []),
  }));
  const job: TraceJob = { layers: [image, ...layers], seeds, spares: provinces.map(({ spare }) => spare) };
  const [traces, key] = [tracesOf(image), JSON.stringify([seeds, job.spares])];
  const pending = (): PendingTrace | null =>
    traces.has(key)
      ? null
      : {
          job,
          accept: (result) =>
            void traces.set(
              key,
              typeof result === 'string' ? new InputError({ file: image.path }, result) : result,
            ),
        };
  const traced = (): Traced => {
    const result = traces.get(key) ?? traceMap(job);
    traces.set(key, result);
    if (result instanceof InputError) throw result;
    return result;
  };

  return (prepared) => {
    const { map } = prepared;
    const laidOut = memoLast(() => {
      const { arcs, rings, scenery, usesSpares } = traced();
      const box = { x: 0, y: 0, ...sizeOfPng(image) };
      const found = provinces.flatMap(({ id }, at) =>
        rings[at]?.length ? { id, rings: rings[at], points: ringsFrom(arcs, rings[at]) } : [],
      );
      const covered = found.reduce((sum, { points }) => sum + areaOf(points), 0) / (box.width * box.height);
      const usable = covered < LEAST_COVERED ? [] : found;
      const shapes = usable.map(({ id, rings: own }) => ({ id, rings: own }));
      const outlines = new Map(usable.map(({ id, points }) => [id, { rings: points, line: 1 }]));
      const points = new Map(
        territories.all
          .map(placed)
          .map(({ id, point, spare }) => [id, usesSpares ? spare : point] as const)
          .filter(([, point]) => boxContains(box, point) && point.x + point.y > 0),
      );
      const unitSize = Math.round(unitSizeOn(outlines, box, provinces.length) * 10) / 10;
      const colours = coloursOf(variant, prepared);
      return {
        box,
        unitSize,
        colours,
        arcs,
        shapes,
        scenery,
        traced: true,
        images: [],
        places: placesOn(outlines, points, unitSize, prepared),
      };
    });
    const untraced = (): string[] => {
      const drawn = new Set(laidOut().shapes.map(({ id }) => id));
      return map.provinces.flatMap(({ id, name }) => (drawn.has(id) ? [] : name));
    };
    const original = (): Pick<DrawingDocument, 'svg' | 'images'> => {
      const { width, height } = laidOut().box;
      const files = [image, ...(names && orNull(() => sizeOfPng(names)) ? [names] : [])];
      const pictures = files.map(
        ({ path }) => `<image width="${width}" height="${height}" href="${escapeXml(baseName(path))}"/>`,
      );
      return {
        svg: `<svg xmlns="http://www.w3.org/2000/svg">${pictures[0]}<g id="FullLabelLayer" style="mix-blend-mode:multiply">${pictures[1] ?? ''}</g></svg>`,
        images: files.map(({ path, bytes }) => ({ path: baseName(path), base64: toBase64(bytes) })),
      };
    };
    const open = (id: string, title: string, redrawn: boolean): OpenMap => {
      const redraws = (): boolean =>
        redrawn && untraced().length <= map.provinces.length * (1 - ENOUGH_TRACED);
      const asDocument = memoLast((): DrawingDocument => ({
        id,
        title,
        ...laidOut(),
        ...(!redraws() && original()),
      }));
      const remarks = (): string[] => {
        const lost = untraced();
        const how = redraws()
          ? `Traced from ${baseName(image.path)}, and drawn afresh.`
          : `This is ${baseName(image.path)} as it is${redrawn ? ', since too little of it could be traced' : ', in the colours that the site paints over'}.`;
        return [
          how,
          ...(lost.length > 0
            ? [
                `No outline was found for ${listOf(someOf(lost))}, so ${lost.length > 1 ? 'each stands' : 'it stands'} at its point on the image.`,
              ]
            : []),
        ];
      };
      const read = memoLast(() =>
        Object.assign(drawingFrom(asDocument(), map, image.path), { remarks: remarks() }),
      );
      return {
        id,
        title,
        file: image,
        thumbnail: null,
        images: memoLast(() => [image, ...(names ? [names] : [])]),
        read,
        asDocument,
        pending,
      };
    };
    return [open('map', 'Traced map', true), open('image', 'The site’s image', false)];
  };
}

/** A unit stands where the site puts it, unless that is outside its province. */
function placesOn(
  shapes: MapLayout['shapes'],
  points: ReadonlyMap<string, Point>,
  unitSize: number,
  { map, centres }: Variant,
): DrawingDocument['places'] {
  const anchors = new Map<string, Anchor>();
  for (const { id } of map.provinces.flatMap(({ location, berths }) => [location, ...berths])) {
    const [point, rings] = [points.get(id), shapes.get(id)?.rings];
    const unit = rings && !(point && shapeContains(rings, point)) ? interiorPoint(rings) : point;
    if (unit) anchors.set(id, anchorAt(unit, unitSize, 1));
  }
  const marked = withCentres({
    unitSize,
    anchors: new Map([...anchors].filter(([id]) => centres.has(id))),
    shapes,
  });
  const pair = ({ x, y }: Point): [number, number] => [Math.round(x * 10) / 10, Math.round(y * 10) / 10];
  return [...anchors].map(([id, { unit }]) => {
    const centre = marked.get(id)?.centre;
    return { id, unit: pair(unit), centre: centre ? pair(centre) : undefined };
  });
}
