import colourNames from 'color-name';
import { InputError } from '../InputError.ts';
import { descendants, findLayer, localName } from '../xml/svg.ts';
import { parseXml, textOf, type XmlElement } from '../xml/xml.ts';

/** The two sets of names, and what is never shown. */
export type ArtLayer = 'full' | 'brief' | 'hidden';

/** The picture of a map, as SVG that is not yet safe to show. */
export interface Art {
  readonly text: string;
  readonly root: XmlElement;
  /** The root and all below it. */
  readonly elements: readonly XmlElement[];
  /** A layer of names that holds none counts as hidden. */
  readonly layers: ReadonlyMap<XmlElement, ArtLayer>;
}

/** The group in which an export marks supply centres. The board draws its own instead. */
export const CENTRE_MARKS = 'supply-center-marks';

const LAYERS: Readonly<Record<string, ArtLayer>> = {
  FullLabelLayer: 'full',
  BriefLabelLayer: 'brief',
  MouseLayer: 'hidden',
  UnitLayer: 'hidden',
  DislodgedUnitLayer: 'hidden',
  [CENTRE_MARKS]: 'hidden',
};

export function readArt(text: string, file: string): Art {
  const { root } = parseXml(text, file);
  if (localName(root) !== 'svg') {
    throw new InputError(
      { file, line: root.line },
      `A map must be an SVG drawing, but this file starts with <${root.name}>.`,
    );
  }
  const elements = descendants(root);
  const layers = Object.entries(LAYERS).flatMap(([name, role]): [XmlElement, ArtLayer][] => {
    const layer = findLayer(elements, name);
    return layer ? [[layer, role === 'hidden' || !descendants(layer).some(isLabel) ? 'hidden' : role]] : [];
  });
  return { text, root, elements, layers: new Map(layers) };
}

/** Lettering may have been turned into paths. */
function isLabel(element: XmlElement): boolean {
  return localName(element) === 'text'
    ? textOf(element).trim() !== ''
    : /^(path|use|image)$/.test(localName(element));
}

export function isColour(text: string): boolean {
  const numeric = /^(#([\da-f]{3}){1,2}|rgb\(\s*[\d.]+%?(\s*,\s*[\d.]+%?){2}\s*\))$/;
  return numeric.test(text) || Object.hasOwn(colourNames, text);
}
