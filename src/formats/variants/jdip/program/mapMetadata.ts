import { meanOf, moved } from '../../../../core/geometry/points.ts';
import { provinceIdOf } from '../../../../core/provinces/order.ts';
import { listOf, someOf } from '../../../../core/words.ts';
import type { InputFile } from '../../../files.ts';
import type { TextEdit } from '../../../textEdits.ts';
import { descendants } from '../../../xml/svg.ts';
import { type XmlElement, attribute } from '../../../xml/xml.ts';
import type { ArtLayer } from '../../art.ts';
import type { MapDrawing, Anchor } from '../../MapDrawing.ts';
import { powerColours } from '../../powerColours.ts';
import { emptyTag, prepend, append, replacing } from '../edit/xmlEdits.ts';
import type { PackVariant } from '../readPack.ts';
import type { XmlFile } from '../XmlFile.ts';
import { SYMBOL_SIZES, rounded, orderLooks } from './mapParts.ts';
import type { Obstacles } from './Obstacles.ts';

/** One of a pack's drawings, and the variants that are shown on it. */
export interface MapUse {
  readonly input: InputFile;
  readonly drawing: MapDrawing;
  readonly users: readonly PackVariant[];
}

/** jDip's elements under any prefix, by their exact name. */
export function jdipElements(elements: readonly XmlElement[], name: string): XmlElement[] {
  return elements.filter((element) => element.name.endsWith(`:${name}`));
}

export function coloursOf({ drawing, users }: MapUse): Map<string, string> {
  return new Map(
    users.toReversed().flatMap(({ variant }) => {
      const colourOf = powerColours(variant, drawing);
      return variant.powers.map(({ name }) => [name, colourOf(name)] as const);
    }),
  );
}

/** The location that jDip takes a name in a drawing for: it knows no other spelling than `spa-nc` or `spa/nc`. */
export function isJdipPlace({ users }: MapUse, name: string): boolean {
  const bare = name.replace(/(?<=.)[-/\\]..$/, '');
  return !/[()]/.test(bare) && users.some(({ adjacency }) => adjacency.names.resolve(bare));
}

/** What the map must tell jDip of its symbols, colours and places. A part that is added empty is filled on the next pass. */
export function checkMetadata(list: Obstacles, use: MapUse): void {
  const { root, elements } = use.drawing.art;
  const part = (name: string): XmlElement | undefined => {
    const [found, ...others] = jdipElements(elements, name);
    if (!found) lacks(list, root, [[name, {}]], name);
    for (const other of others)
      list.add('undrawn', other, `it takes only one ${name}.`, list.removing(other));
    return found;
  };
  const [places, orders] = [part('PROVINCE_DATA'), part('ORDERDRAWING')];
  part('DISPLAY');
  if (orders) checkOrderDrawing(list, use, orders);
  if (places) checkPlaces(list, use, places);
}

/** jDip greys out its menu of names, unless the map says that it has them. */
export function offerLabels(file: XmlFile, { drawing: { art } }: MapUse): TextEdit[] {
  const [display] = jdipElements(art.elements, 'DISPLAY');
  if (!display || jdipElements(display.children, 'LABELS').length > 0) return [];
  const has = (role: ArtLayer): string => String([...art.layers.values()].includes(role));
  const labels: Tag = ['LABELS', { brief: has('brief'), full: has('full') }];
  return [append(file, display, [tagText(file, prefixIn(display), labels)])];
}

type Tag = readonly [name: string, attributes: Record<string, string>, content?: string];

function tagText(file: XmlFile, prefix: string, [name, attributes, content]: Tag): string {
  const tag = emptyTag(file, prefix + name, attributes);
  return content ? `${tag.replace(/ ?\/>$/, '>')}${content}</${prefix}${name}>` : tag;
}

function prefixIn({ name }: XmlElement): string {
  return name === 'svg' ? 'jdipNS:' : name.slice(0, name.indexOf(':') + 1);
}

function lacks(list: Obstacles, parent: XmlElement, tags: readonly Tag[], what: string): void {
  if (tags.length === 0) return;
  const lines = tags.map((tag) => tagText(list.file, prefixIn(parent), tag));
  const edit = (parent.name === 'svg' ? prepend : append)(list.file, parent, lines);
  list.add('undrawn', parent, `it lacks ${what}.`, { label: 'Add it', edits: [edit] });
}

function checkOrderDrawing(list: Obstacles, use: MapUse, orders: XmlElement): void {
  const { unitSize } = use.drawing;
  const inside = descendants(orders);
  const sized = new Set(jdipElements(inside, 'SYMBOLSIZE').map((size) => attribute(size, 'name')));
  const sizes = Object.entries(SYMBOL_SIZES).flatMap(([name, share]): Tag[] => {
    const width = rounded(share * unitSize);
    return sized.has(name) ? [] : [['SYMBOLSIZE', { name, width, height: width }]];
  });
  lacks(list, orders, sizes, `a SYMBOLSIZE for ${listOf(someOf(sizes.map(([, { name = '' }]) => name)))}`);
  const edits = Object.entries(orderLooks(unitSize)).flatMap(([name, looks]) => {
    const order = jdipElements(inside, name).at(-1);
    if (!order) lacks(list, orders, [[name, looks]], name);
    return Object.entries(looks).flatMap(([key, value]) =>
      !order || order.attributes.get(key)?.trim() ? [] : list.writing(order, key, value).edits,
    );
  });
  if (edits.length > 0)
    list.add('original', orders, 'its orders need deltaRadius and their styles. An export adds them.', {
      label: 'Add them',
      edits,
    });
  const [colours] = jdipElements(inside, 'POWERCOLORS').slice(-1);
  if (!colours) return lacks(list, orders, [['POWERCOLORS', {}]], 'POWERCOLORS');
  const coloured = new Set(colours.children.map((colour) => attribute(colour, 'power')?.toLowerCase()));
  const powers = use.users.flatMap(({ variant }) => variant.powers);
  const isColoured = (power: string): boolean =>
    powers
      .filter(({ name }) => name === power)
      .every(({ name, adjective, aliases }) =>
        [name, adjective, ...aliases].some((each) => coloured.has(each.toLowerCase())),
      );
  const plain = [...coloursOf(use)].filter(([power]) => !isColoured(power));
  const tags = plain.map(([power, color]): Tag => ['POWERCOLOR', { power: power.toLowerCase(), color }]);
  lacks(list, colours, tags, `a POWERCOLOR for ${listOf(someOf(plain.map(([power]) => power)))}`);
}

function checkPlaces(list: Obstacles, use: MapUse, places: XmlElement): void {
  const { drawing, users } = use;
  const placed = new Set<string>();
  for (const entry of jdipElements(drawing.art.elements, 'PROVINCE')) {
    const name = attribute(entry, 'name') ?? '';
    const ids = users.flatMap(({ adjacency }) => adjacency.names.resolve(name) ?? []);
    const [id] = ids;
    if (!isJdipPlace(use, name)) {
      const fix = id ? list.writing(entry, 'name', id.replace('/', '-')) : list.removing(entry);
      list.add('undrawn', entry, `it places "${name}", which is no province.`, fix);
    } else if (id?.includes('/') && !placed.has(provinceIdOf(id))) {
      const whole = placeTag(list.file, prefixIn(entry), drawing, provinceIdOf(id), drawing.anchors.get(id));
      const edit = replacing(list.file, entry.start, entry.start, tagText(list.file, prefixIn(entry), whole));
      list.add('undrawn', entry, `the coast "${name}" is placed before its province.`, {
        label: 'Place the province',
        edits: [edit],
      });
      placed.add(provinceIdOf(id));
    }
    for (const each of ids) placed.add(each);
  }
  const provinces = users.flatMap(({ variant }) => variant.map.provinces);
  const missing = [...new Map(provinces.map((province) => [province.id, province])).values()].filter(
    ({ id }) => !placed.has(id),
  );
  const tags = missing.map(({ id, neighbours }) => {
    const around = neighbours.flatMap((next) => drawing.anchors.get(next.id)?.unit ?? []);
    const unit = around.length > 0 ? meanOf(around) : drawing.box;
    return placeTag(list.file, prefixIn(places), drawing, id, { unit, dislodged: unit, centre: null });
  });
  lacks(list, places, tags, `a PROVINCE that places ${listOf(someOf(missing.map(({ id }) => id)))}`);
}

function placeTag(
  file: XmlFile,
  prefix: string,
  drawing: MapDrawing,
  id: string,
  otherwise?: Omit<Anchor, 'line'>,
): Tag {
  const { unit = drawing.box, dislodged = unit, centre } = drawing.anchors.get(id) ?? otherwise ?? {};
  const spots = {
    UNIT: unit,
    DISLODGED_UNIT: dislodged,
    SUPPLY_CENTER: centre ?? moved(unit, { x: 0.8, y: 0.35 }, drawing.unitSize),
  };
  const tags = Object.entries(spots).map(([name, { x, y }]) =>
    tagText(file, prefix, [name, { x: rounded(x), y: rounded(y) }]),
  );
  return ['PROVINCE', { name: id }, tags.join('')];
}
