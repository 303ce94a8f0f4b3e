import colourNames from 'color-name';
import { type Box, boxAround, type Point } from '../../../core/geometry/points.ts';
import type { InputFile } from '../../files.ts';
import { InputError } from '../../InputError.ts';
import { decodeText } from '../../text.ts';
import { attribute, parseXml, textOf, type XmlDocument, type XmlElement } from '../../xml/xml.ts';
import { type Anchor, readAnchors } from './anchors.ts';
import { type OutlineReader, outlineReader } from './outlines.ts';
import { partsIn, type ProvinceShape, readShapes, type Resolve } from './shapes.ts';
import { descendants, FARTHEST, findLayer, jdipElements, lengthIn, localName, numbersIn } from './svg.ts';

/** A pack's map. Everything is in the coordinates of the root's viewBox. */
export interface MapDrawing {
  readonly file: string;
  readonly document: XmlDocument;
  readonly box: Box;
  /** The width of a unit that suits this map's provinces. */
  readonly unitSize: number;
  /** By the power's name in lower case. */
  readonly powerColours: ReadonlyMap<string, string>;
  /** By location. Every province with a shape has one. */
  readonly anchors: ReadonlyMap<string, Anchor>;
  /** By province, lowest first: a later shape hides an earlier one. */
  readonly shapes: ReadonlyMap<string, ProvinceShape>;
  /** Which label layers hold anything. */
  readonly labels: { readonly brief: boolean; readonly full: boolean };
}

/** What does not depend on the variant. */
interface Parsed {
  readonly document: XmlDocument;
  readonly elements: readonly XmlElement[];
  readonly box: Box | undefined;
  readonly outline: OutlineReader;
  /** The last shapes made, kept for as long as names resolve in the same way. */
  last?: { readonly key: string; readonly shapes: ReadonlyMap<string, ProvinceShape> };
}

const parsedFiles = new WeakMap<InputFile, Parsed>();

/** Reads a map SVG. Whatever is missing is done without; a file that is no SVG throws an `InputError`. */
export function readDrawing(file: InputFile, resolve: Resolve): MapDrawing {
  const parsed = parsedFiles.get(file) ?? parse(file);
  parsedFiles.set(file, parsed);
  const { document, elements } = parsed;
  const shapes = shapesOf(parsed, resolve);
  const box = parsed.box ?? boxOfContent(parsed);
  return {
    file: file.path,
    document,
    box,
    ...readAnchors(elements, resolve, shapes, box),
    powerColours: readPowerColours(elements),
    shapes,
    labels: {
      brief: holdsLabels(findLayer(elements, 'BriefLabelLayer')),
      full: holdsLabels(findLayer(elements, 'FullLabelLayer')),
    },
  };
}

function parse({ path, bytes }: InputFile): Parsed {
  const document = parseXml(decodeText(bytes, path).text, path);
  const { root } = document;
  if (localName(root) !== 'svg') {
    const reason = `A map must be an SVG drawing, but this file starts with <${root.name}>.`;
    throw new InputError({ file: path, line: root.line }, reason);
  }
  const elements = descendants(root);
  const box = declaredBox(root);
  const tolerance = (box ? Math.hypot(box.width, box.height) : 1000) / 8000;
  return { document, elements, box, outline: outlineReader(path, elements, tolerance) };
}

function declaredBox(root: XmlElement): Box | undefined {
  const [x = 0, y = 0, width = 0, height = 0] = numbersIn(attribute(root, 'viewBox'));
  const sized = { x: 0, y: 0, width: lengthIn(root, 'width') ?? 0, height: lengthIn(root, 'height') ?? 0 };
  return [{ x, y, width, height }, sized].find(isUsable);
}

function isUsable({ x, y, width, height }: Box): boolean {
  return Math.min(width, height) > 1 / FARTHEST && Math.hypot(x, y, width, height) < FARTHEST;
}

function boxOfContent({ document, elements, outline }: Parsed): Box {
  const corners = (image: XmlElement): Point[] => {
    const at = (name: string): number => lengthIn(image, name) ?? 0;
    return [0, 1].map((far) => ({ x: at('x') + far * at('width'), y: at('y') + far * at('height') }));
  };
  const placed = [...elements.filter(({ name }) => name === 'image'), ...jdipElements(elements, 'UNIT')];
  const box = boxAround([...document.root.children.flatMap(outline).flat(), ...placed.flatMap(corners)]);
  return isUsable(box) ? box : { x: 0, y: 0, width: 1000, height: 1000 };
}

function shapesOf(parsed: Parsed, resolve: Resolve): ReadonlyMap<string, ProvinceShape> {
  const { document, elements, outline } = parsed;
  const clickable = partsIn(findLayer(elements, 'MouseLayer'), resolve);
  const painted = partsIn(findLayer(elements, 'MapLayer') ?? document.root, resolve);
  const key = [...clickable, ...painted]
    .map(({ location, element }) => `${element.start} ${location}`)
    .join();
  if (parsed.last?.key !== key) parsed.last = { key, shapes: readShapes(clickable, painted, outline) };
  return parsed.last.shapes;
}

function readPowerColours(elements: readonly XmlElement[]): Map<string, string> {
  return new Map(
    jdipElements(elements, 'POWERCOLOR').flatMap((element) => {
      const power = attribute(element, 'power')?.toLowerCase();
      const colour = attribute(element, 'color')?.toLowerCase() ?? '';
      return power && isColour(colour) ? [[power, colour]] : [];
    }),
  );
}

function isColour(text: string): boolean {
  const numeric = /^(#([\da-f]{3}){1,2}|rgb\(\s*[\d.]+%?(\s*,\s*[\d.]+%?){2}\s*\))$/;
  return numeric.test(text) || Object.hasOwn(colourNames, text);
}

/** Lettering may have been turned into paths. */
function holdsLabels(layer: XmlElement | undefined): boolean {
  const isLabel = (element: XmlElement): boolean =>
    localName(element) === 'text'
      ? textOf(element).trim() !== ''
      : /^(path|use|image)$/.test(localName(element));
  return layer !== undefined && descendants(layer).some(isLabel);
}
