import type { makeSafe } from './makeSafe.ts';
import type { InputFile } from '../../../../formats/files.ts';
import { LIMITS } from '../../../../formats/limits.ts';
import type { Art } from '../../../../formats/variants/art.ts';
import { imageUrl, linkedImages } from '../../../../formats/variants/images.ts';
import type { MapDrawing } from '../../../../formats/variants/MapDrawing.ts';
import { hrefOf, localName } from '../../../../formats/xml/svg.ts';
import { textOf, type XmlElement } from '../../../../formats/xml/xml.ts';
import { cleanStyleAttribute, cleanStyleSheet, isContained, mendFontNames } from './css.ts';

export type LabelChoice = 'full' | 'brief' | 'none';

const SVG = 'http://www.w3.org/2000/svg';

const LEFT_OUT = /^(style|script|title|desc|metadata|foreignObject|feImage|set|animate.*|font.*|view|xmlns)$/;
/** For text that names none. */
const DEFAULT_FONT = { size: '12', family: 'Arial, Helvetica, sans-serif' };
const PLAIN_NAME = /^[a-z][a-z\d-]*$/i;

/**
 * A pack's map as an SVG element that runs nothing and fetches nothing. Its styles still need a shadow root.
 * Only the app's own files may go without a `guard`.
 */
export function packSvg(
  drawing: MapDrawing,
  files: readonly InputFile[],
  labels: LabelChoice,
  guard: typeof makeSafe | null,
): SVGSVGElement {
  const { root, elements, layers } = drawing.art;
  const svg = document.implementation.createHTMLDocument().createElementNS(SVG, 'svg');

  svg.setAttribute('font-size', DEFAULT_FONT.size);
  svg.setAttribute('font-family', DEFAULT_FONT.family);
  copyInto(svg, root, { layers, imageUrl: imageSource(drawing, files) });
  if (guard) guard(svg, () => addStyles(svg, elements));
  else addStyles(svg, elements);
  frame(svg, drawing);
  showLabels(svg, labels);
  return svg;
}

/** Shows the chosen names, or the others if there are none. No layer is removed, since the map may reuse its shapes. */
export function showLabels(svg: SVGSVGElement, choice: LabelChoice): void {
  const other = choice === 'full' ? 'brief' : 'full';
  const wanted = choice === 'none' || svg.querySelector(`[data-layer="${choice}"]`) ? choice : other;
  for (const layer of svg.querySelectorAll<SVGElement>('[data-layer]')) {
    const shown = layer.dataset.layer === wanted;
    layer.style.setProperty('display', shown ? 'inline' : 'none');
    layer.style.setProperty('visibility', shown ? 'visible' : 'hidden');
  }
}

interface Sources {
  readonly layers: Art['layers'];
  readonly imageUrl: (name: string) => string | undefined;
}

function imageSource(drawing: MapDrawing, files: readonly InputFile[]): Sources['imageUrl'] {
  const images = linkedImages(drawing, files);
  let left: number = LIMITS.unpackedBytes;
  return (name) => {
    const file = images.get(name);
    left -= file?.bytes.length ?? 0;
    return left < 0 ? undefined : imageUrl(name, file);
  };
}

function copyInto(target: SVGElement, source: XmlElement, sources: Sources): void {
  for (const [name, value] of source.attributes) {
    if (name === 'style') target.setAttribute(name, cleanStyleAttribute(value));
    else if (name === 'font-family') target.setAttribute(name, mendFontNames(value));
    else if (PLAIN_NAME.test(name) && !/^(href|src|xmlns|data-layer)$/i.test(name) && isContained(value)) {
      target.setAttribute(name, value);
    }
  }
  const layer = sources.layers.get(source);
  if (layer) target.setAttribute('data-layer', layer);
  for (const part of source.content) {
    const copy = typeof part === 'string' ? part : copyOf(part, target, sources);
    if (copy) target.append(copy);
  }
}

function copyOf(source: XmlElement, parent: SVGElement, sources: Sources): SVGElement | undefined {
  // Any other prefix is jDip's or an editor's.
  const name = source.name.replace(/^svg:/, '');
  if (!PLAIN_NAME.test(name) || LEFT_OUT.test(name)) return undefined;
  const linkStandIn = /^(text|tspan)/.test(parent.localName) ? 'tspan' : 'g';
  const copy = parent.ownerDocument.createElementNS(SVG, name === 'a' ? linkStandIn : name);
  const href = hrefOf(source) ?? '';
  if (name === 'image') {
    const url = sources.imageUrl(href);
    if (!url) return undefined;
    copy.setAttribute('href', url);
  } else if (name !== 'a' && /^#[^%]+$/.test(href)) copy.setAttribute('href', href);
  copyInto(copy, source, sources);
  return copy;
}

function addStyles(svg: SVGSVGElement, elements: readonly XmlElement[]): string {
  const sheets = elements.filter((element) => localName(element) === 'style').map(textOf);
  const style = svg.ownerDocument.createElementNS(SVG, 'style');
  style.textContent = sheets.map(cleanStyleSheet).join('\n');
  svg.prepend(style);
  return style.textContent;
}

/** One unit of the drawing to one pixel, whatever size the file asked for. */
function frame(svg: SVGSVGElement, { box: { x, y, width, height } }: MapDrawing): void {
  svg.setAttribute('viewBox', `${x} ${y} ${width} ${height}`);
  svg.setAttribute('width', String(width));
  svg.setAttribute('height', String(height));
  svg.setAttribute('preserveAspectRatio', 'none');
  svg.style.setProperty('transform', 'none');
}
