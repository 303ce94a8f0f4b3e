import { pathText } from '../../../../core/geometry/polylines.ts';
import type { Province } from '../../../../core/provinces/ProvinceMap.ts';
import { orNull } from '../../../InputError.ts';
import type { Fix } from '../../../problem.ts';
import { type TextEdit, lineEndOf } from '../../../textEdits.ts';
import { escapeXml } from '../../../xml/entities.ts';
import { findLayer, descendants } from '../../../xml/svg.ts';
import { type XmlElement, attribute, textOf } from '../../../xml/xml.ts';
import { readDrawing } from '../../drawing/readDrawing.ts';
import { partsIn } from '../../drawing/shapes.ts';
import { prepend, replacing, setAttribute, append } from '../edit/xmlEdits.ts';
import type { Pack } from '../readPack.ts';
import type { XmlFile } from '../XmlFile.ts';
import {
  type MapUse,
  checkMetadata,
  isJdipPlace,
  coloursOf,
  jdipElements,
  offerLabels,
} from './mapMetadata.ts';
import { rounded, JDIP_NAMESPACE, LAYERS, arrowMarker } from './mapParts.ts';
import { jdipStyles } from './mapStyles.ts';
import { Obstacles, type Obstacle } from './Obstacles.ts';

/** The pack's drawings that can be read, each once. */
export function mapsInUse({ variants }: Pack): MapUse[] {
  const inputs = new Set(variants.flatMap(({ maps }) => maps.map(({ file }) => file)));
  return [...inputs].flatMap((input) => {
    const users = variants.filter(({ maps }) => maps.some(({ file }) => file === input));
    const drawing = orNull(() => readDrawing(input, (name) => users[0]?.adjacency.names.resolve(name)));
    return drawing ? { input, drawing, users } : [];
  });
}

/** Whether its author has set about telling jDip how to draw orders and owners on it. */
export function isMadeForJdip({ drawing: { art } }: MapUse): boolean {
  return jdipElements(art.elements, 'ORDERDRAWING').length > 0 && /\.(sc)?nopower\b/.test(art.text);
}

function listFor({ input, drawing: { art } }: MapUse): Obstacles {
  return new Obstacles({ path: input.path, text: art.text, root: art.root, doctype: null });
}

/** What keeps jDip from drawing a map. */
export function mapObstacles(use: MapUse): Obstacle[] {
  const list = listFor(use);
  const { art, box } = use.drawing;
  const frame = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: [box.x, box.y, box.width, box.height].map(rounded).join(' '),
    ...(jdipElements(art.elements, 'ORDERDRAWING').length === 0 && {
      'xmlns:jdipNS': JDIP_NAMESPACE,
      'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    }),
  };
  for (const [name, value] of Object.entries(frame)) {
    if (!art.root.attributes.has(name))
      list.add('undrawn', art.root, `<svg> lacks ${name}.`, list.writing(art.root, name, value));
  }
  checkMetadata(list, use);
  checkStyle(list);
  checkLayers(list, use);
  return list.found;
}

function styleOf({ root }: XmlFile): { defs?: XmlElement; style?: XmlElement } {
  const defs = root.children.find(({ name }) => name === 'defs');
  return { defs, style: defs?.children.find(({ name }) => name === 'style') };
}

const styleTag = (css: string): string =>
  `<style type="text/css"><![CDATA[${css.replaceAll(']]>', ']] >')}]]></style>`;

function checkStyle(list: Obstacles): void {
  const { file } = list;
  const { defs, style } = styleOf(file);
  const adding = (edit: TextEdit): Fix => ({ label: 'Add it', edits: [edit] });
  if (!defs)
    return list.add('undrawn', file.root, 'it lacks <defs>.', adding(prepend(file, file.root, ['<defs/>'])));
  if (!style)
    return list.add(
      'undrawn',
      defs,
      'its <defs> lack a <style>.',
      adding(prepend(file, defs, [styleTag('')])),
    );
  if (
    attribute(style, 'type') === 'text/css' &&
    file.text.slice(style.start, style.end).includes('<![CDATA[')
  )
    return;
  list.add('undrawn', style, 'its <style> must have type="text/css", and its text in CDATA.', {
    label: 'Write it so',
    edits: [replacing(file, style.start, style.end, styleTag(textOf(style)))],
  });
}

function shapePaths({ drawing }: MapUse, attributes: (id: string) => string): string {
  return [...drawing.shapes]
    .map(([id, { rings }]) => `<path ${attributes(id)} d="${pathText(rings, { closed: true })}"/>`)
    .join('');
}

/** A layer for a map that lacks it. Where only the shapes to click on are drawn, they are painted too. */
function newLayer(use: MapUse, id: string): string {
  const { art, unitSize, anchors } = use.drawing;
  const province = (each: string): Province | undefined => use.users[0]?.variant.map.find(each)?.province;
  if (id === 'MouseLayer')
    return `<g id="${id}" opacity="0">${shapePaths(use, (each) => `id="${escapeXml(each)}"`)}</g>`;
  if (id.endsWith('LabelLayer')) {
    const names = [...anchors].map(([each, { unit }]) => {
      const text = each.includes('/') ? undefined : id === 'FullLabelLayer' ? province(each)?.name : each;
      return text
        ? `<text x="${rounded(unit.x)}" y="${rounded(unit.y - unitSize * 0.7)}">${escapeXml(text)}</text>`
        : '';
    });
    return `<g id="${id}" visibility="hidden" text-anchor="middle" font-size="${rounded(unitSize / 2)}">${names.join('')}</g>`;
  }
  const isPainted = (element: XmlElement): boolean =>
    !art.layers.has(element) &&
    (/^(path|polygon|polyline|rect|circle|ellipse|image|use)$/.test(element.name) ||
      (element.name === 'g' && element.children.some(isPainted)));
  if (id !== 'MapLayer' || art.root.children.some(isPainted)) return `<g id="${id}"/>`;
  const paths = shapePaths(use, (each) => `fill="${province(each)?.kind === 'sea' ? '#cfe2e6' : '#f6eed8'}"`);
  return `<g id="${id}" stroke="#8a8168" stroke-width="${rounded(unitSize / 24)}">${paths}</g>`;
}

function checkLayers(list: Obstacles, use: MapUse): void {
  const { file } = list;
  const { root, elements } = use.drawing.art;
  const groups = elements.filter(({ name }) => name === 'g');
  const layers = LAYERS.map(
    (id) => groups.find(({ attributes }) => attributes.get('id') === id) ?? findLayer(groups, id),
  );
  LAYERS.forEach((id, at) => {
    const layer = layers[at];
    if (layer?.attributes.get('id') === id) return;
    if (layer)
      return list.add('undrawn', layer, `this layer needs id="${id}".`, list.writing(layer, 'id', id));
    const above = layers.slice(at + 1).find((next) => next && root.children.includes(next));
    const offset = above?.start ?? file.text.lastIndexOf('</', root.end - 1);
    const edit = replacing(file, offset, offset, newLayer(use, id) + lineEndOf(file.text));
    list.add('undrawn', root, `it lacks the layer <g id="${id}">.`, { label: 'Add it', edits: [edit] });
  });
  const mouse = layers.at(-1);
  const meant = new Map(
    use.users
      .flatMap(({ adjacency }) => partsIn(mouse, adjacency.names.resolve))
      .map((part) => [part.element, part.location]),
  );
  for (const shape of mouse ? descendants(mouse).slice(1) : []) {
    const [id, location] = [shape.attributes.get('id'), meant.get(shape)];
    if (id ? isJdipPlace(use, id) : !location) continue;
    const fix = location
      ? list.writing(shape, 'id', location.replace('/', '-'))
      : { label: 'Remove the id', edits: setAttribute(file, shape, 'id', null) };
    list.add(
      'undrawn',
      shape,
      `every id in the MouseLayer must be a province's name, and "${id ?? ''}" is not.`,
      fix,
    );
  }
}

/** What a map without obstacles still needs to look right: colours, arrowheads, and a tint on owned provinces. */
export function dressMap(use: MapUse, madeForJdip: boolean): TextEdit[] {
  const { file } = listFor(use);
  const { elements } = use.drawing.art;
  const { defs, style } = styleOf(file);
  const [centres, mouse] = ['SupplyCenterLayer', 'MouseLayer'].map((id) => findLayer(elements, id));
  if (!defs || !style || !centres || !mouse) return [];
  const ids = new Set(elements.map(({ attributes }) => attributes.get('id')));
  const rules = jdipStyles(use.drawing.unitSize, coloursOf(use), textOf(style));
  const css = rules.map((rule) => `\n${rule}`).join('');
  const cssEnd = file.text.indexOf(']]>', style.start);
  const markers = [...new Set(elements.flatMap(({ attributes }) => attributes.get('markerID') ?? []))].filter(
    (id) => !ids.has(id),
  );
  const edits = [replacing(file, cssEnd, cssEnd, css), append(file, defs, markers.map(arrowMarker))];
  if (madeForJdip) return edits;
  // jDip restyles whatever is called _NAME, which on any other map would wipe out its paint.
  const painted = elements.filter(
    ({ attributes }) =>
      attributes.get('id')?.startsWith('_') && isJdipPlace(use, attributes.get('id')?.slice(1) ?? ''),
  );
  const tints = shapePaths(use, (id) => `id="_${escapeXml(id)}" class="nopower"`);
  return [
    ...edits,
    ...offerLabels(file, use),
    ...painted.flatMap((shape) => setAttribute(file, shape, 'id', `art${shape.attributes.get('id')}`)),
    replacing(file, centres.start, centres.start, `<g id="OwnerLayer">${tints}</g>${lineEndOf(file.text)}`),
    ...setAttribute(file, mouse, 'opacity', '0'),
    ...setAttribute(file, mouse, 'pointer-events', 'all'),
    ...['display', 'style'].flatMap((name) => setAttribute(file, mouse, name, null)),
  ];
}
