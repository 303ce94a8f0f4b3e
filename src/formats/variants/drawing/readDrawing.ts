import { boxAround, type Box, type Point } from '../../../core/geometry/points.ts';
import type { InputFile } from '../../files.ts';
import { decodeText } from '../../text.ts';
import { elementsNamed, FARTHEST, findLayer, lengthIn, numbersIn } from '../../xml/svg.ts';
import { attribute, type XmlElement } from '../../xml/xml.ts';
import { isColour, readArt, type Art } from '../art.ts';
import type { MapDrawing, ProvinceShape } from '../MapDrawing.ts';
import { readAnchors } from './anchors.ts';
import { checkPointCount } from './countPoints.ts';
import { outlineReader, type OutlineReader } from './outlines.ts';
import { partsIn, readShapes, type Resolve } from './shapes.ts';

/** What does not depend on the variant. */
interface Parsed {
  readonly art: Art;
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
  const { art } = parsed;
  const shapes = shapesOf(parsed, resolve);
  const box = parsed.box ?? boxOfContent(parsed);
  return {
    file: file.path,
    line: art.root.line,
    art,
    box,
    ...readAnchors(art.elements, resolve, shapes, box),
    powerColours: readPowerColours(art.elements),
    shapes,
  };
}

function parse({ path, bytes }: InputFile): Parsed {
  const { text } = decodeText(bytes, path);
  checkPointCount(text, path);
  const art = readArt(text, path);
  const box = declaredBox(art.root);
  const tolerance = (box ? Math.hypot(box.width, box.height) : 1000) / 8000;
  return { art, box, outline: outlineReader(path, art.elements, tolerance) };
}

export function declaredBox(root: XmlElement): Box | undefined {
  const [x = 0, y = 0, width = 0, height = 0] = numbersIn(attribute(root, 'viewBox'));
  const sized = { x: 0, y: 0, width: lengthIn(root, 'width') ?? 0, height: lengthIn(root, 'height') ?? 0 };
  return [{ x, y, width, height }, sized].find(isUsable);
}

function isUsable({ x, y, width, height }: Box): boolean {
  return Math.min(width, height) > 1 / FARTHEST && Math.hypot(x, y, width, height) < FARTHEST;
}

function boxOfContent({ art: { root, elements }, outline }: Parsed): Box {
  const corners = (image: XmlElement): Point[] => {
    const at = (name: string): number => lengthIn(image, name) ?? 0;
    return [0, 1].map((far) => ({ x: at('x') + far * at('width'), y: at('y') + far * at('height') }));
  };
  const placed = [...elements.filter(({ name }) => name === 'image'), ...elementsNamed(elements, 'UNIT')];
  const box = boxAround([...root.children.flatMap(outline).flat(), ...placed.flatMap(corners)]);
  return isUsable(box) ? box : { x: 0, y: 0, width: 1000, height: 1000 };
}

function shapesOf(parsed: Parsed, resolve: Resolve): ReadonlyMap<string, ProvinceShape> {
  const {
    art: { root, elements },
    outline,
  } = parsed;
  const clickable = partsIn(findLayer(elements, 'MouseLayer'), resolve);
  const painted = partsIn(findLayer(elements, 'MapLayer') ?? root, resolve);
  const key = [...clickable, ...painted]
    .map(({ location, element }) => `${element.start} ${location}`)
    .join();
  if (parsed.last?.key !== key) parsed.last = { key, shapes: readShapes(clickable, painted, outline) };
  return parsed.last.shapes;
}

function readPowerColours(elements: readonly XmlElement[]): Map<string, string> {
  return new Map(
    elementsNamed(elements, 'POWERCOLOR').flatMap((element) => {
      const power = attribute(element, 'power')?.toLowerCase();
      const colour = attribute(element, 'color')?.toLowerCase() ?? '';
      return power && isColour(colour) ? [[power, colour]] : [];
    }),
  );
}
