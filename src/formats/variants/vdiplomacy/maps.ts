import { type Point, moved } from '../../../core/geometry/points.ts';
import { memoWeak, memoLast } from '../../../core/memo.ts';
import type { Province } from '../../../core/provinces/ProvinceMap.ts';
import { listOf, someOf } from '../../../core/words.ts';
import { toBase64 } from '../../base64.ts';
import { type InputFile, baseName } from '../../files.ts';
import { InputError, orNull } from '../../InputError.ts';
import { sizeOfPng } from '../../png.ts';
import { escapeXml } from '../../xml/entities.ts';
import { atlasSvg, traySvg } from '../drawing/atlas.ts';
import { drawingFrom } from '../drawing/fromDocument.ts';
import type { Draft } from '../foreign/Draft.ts';
import type { Reading } from '../foreign/foreignFormat.ts';
import type { DrawingDocument } from '../rulescope/schemas.ts';
import type { PendingTrace, OpenMap } from '../VariantFormat.ts';
import { bookkeepingOf } from './bookkeeping.ts';
import type { Classes } from './Classes.ts';
import { coloursOf } from './colours.ts';
import { layOut, type LaidOut } from './layOut.ts';
import { type PhpNode, nodesIn, child } from './php.ts';
import { textIn, constantOf } from './phpValues.ts';
import type { Territory } from './readInstall.ts';
import type { Territories } from './Territories.ts';
import { type Traced, type TraceJob, traceMap } from './traceMap.ts';
import type { VariantClass } from './VariantClass.ts';

/** With fewer outlines than this, the original image is the better map. */
const ENOUGH_TRACED = 0.7;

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

const namesOf = (provinces: readonly Province[]): string => listOf(someOf(provinces.map(({ name }) => name)));

/** Says which provinces are not drawn as the others are. */
function exceptionsIn({ untraced, unplaced, hasTray }: LaidOut, idle: readonly Province[]): string[] {
  const stands = (provinces: readonly Province[]): string =>
    provinces.length > 1 ? 'each stands' : 'it stands';
  return [
    untraced.length > 0 &&
      `No outline was found for ${namesOf(untraced)}, so ${stands(untraced)} at its point on the image.`,
    unplaced.length > 0 &&
      `The site gives no point on the image for ${namesOf(unplaced)}${hasTray ? `, so ${stands(unplaced)} in a tray below the map` : ''}.`,
    idle.length > 0 &&
      `${namesOf(idle)} ${idle.length > 1 ? 'have no link, centre or unit, and are not drawn as provinces' : 'has no link, centre or unit, and is not drawn as a province'}.`,
  ].filter((sentence) => sentence !== false);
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
  const traces = tracesOf(image);

  return (prepared) => {
    const { map } = prepared;
    const idle = bookkeepingOf(prepared);
    const seeds = provinces.map(({ id, point, type }) => {
      const neighbours = draft.neighboursOf(id).flatMap((other) => indexes.get(other) ?? []);
      // A province that an edit has cut off is still a province.
      if (neighbours.length > 0) idle.delete(id);
      return { point, sea: /^sea$/i.test(type), neighbours, idle: idle.get(id) };
    });
    const job: TraceJob = { layers: [image, ...layers], seeds, spares: provinces.map(({ spare }) => spare) };
    const key = JSON.stringify([seeds, job.spares]);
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
    const shown = map.provinces.filter(({ id }) => !idle.has(id));
    const laidOut = memoLast(() => {
      const traced = traces.get(key) ?? traceMap(job);
      traces.set(key, traced);
      if (traced instanceof InputError) throw traced;
      const points = new Map(
        territories.all.map(placed).map(({ id, point, spare }) => [id, traced.usesSpares ? spare : point]),
      );
      const box = { x: 0, y: 0, ...sizeOfPng(image) };
      return layOut(traced, { image: box, ids: [...indexes.keys()], points, shown }, prepared);
    });
    const plain = memoLast(() => ({
      id: 'map',
      ...laidOut().drawing,
      colours: coloursOf(variant, prepared),
    }));
    const isTraceable = (): boolean => {
      const { untraced, unplaced, hasTray } = laidOut();
      return untraced.length + (hasTray ? 0 : unplaced.length) <= shown.length * (1 - ENOUGH_TRACED);
    };
    const original = (): Pick<DrawingDocument, 'svg' | 'images'> => {
      const { width, height } = sizeOfPng(image);
      const files = [image, ...(names && orNull(() => sizeOfPng(names)) ? [names] : [])];
      const pictures = files.map(
        ({ path }) => `<image width="${width}" height="${height}" href="${escapeXml(baseName(path))}"/>`,
      );
      const { unplaced, hasTray } = laidOut();
      const tray = hasTray ? traySvg(drawingFrom(plain(), map, image.path), map, unplaced) : '';
      return {
        svg: `<svg xmlns="http://www.w3.org/2000/svg">${pictures[0]}<g id="FullLabelLayer" style="mix-blend-mode:multiply">${pictures[1] ?? ''}</g>${tray}</svg>`,
        images: files.map(({ path, bytes }) => ({ path: baseName(path), base64: toBase64(bytes) })),
      };
    };
    /** A variant file cannot say that land looks like water, so such a map brings its picture. */
    const redrawing = (): Pick<DrawingDocument, 'svg'> => {
      const { afloat } = laidOut();
      if (afloat.size === 0) return {};
      return { svg: atlasSvg(Object.assign(drawingFrom(plain(), map, image.path), { afloat }), map) };
    };
    const open = (id: string, titleOf: () => string, redrawn: boolean): OpenMap => {
      const redraws = (): boolean => redrawn && isTraceable();
      const asDocument = memoLast((): DrawingDocument => {
        const drawing = { ...plain(), ...(redraws() ? redrawing() : original()) };
        return { ...drawing, id, title: titleOf() };
      });
      const remarks = (): string[] => [
        redraws()
          ? `Traced from ${baseName(image.path)}, and drawn afresh.`
          : `This is ${baseName(image.path)} as it is${redrawn ? ', since too little of it could be traced' : ', in the colours that the site paints over'}.`,
        ...exceptionsIn(
          laidOut(),
          map.provinces.filter((province) => idle.has(province.id)),
        ),
      ];
      const read = memoLast(() =>
        Object.assign(drawingFrom(asDocument(), map, image.path), {
          remarks: remarks(),
          afloat: laidOut().afloat,
        }),
      );
      return {
        id,
        get title() {
          return titleOf();
        },
        file: image,
        thumbnail: null,
        images: memoLast(() => [image, ...(names ? [names] : [])]),
        read,
        asDocument,
        pending,
      };
    };
    // Asking for a title must not start the tracing.
    const firstTitle = (): string =>
      !pending() && orNull(isTraceable) === false ? 'The site’s image (not traceable)' : 'Traced map';
    return [open('map', firstTitle, true), open('image', () => 'The site’s image', false)];
  };
}
