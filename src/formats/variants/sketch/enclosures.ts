import {
  depthsOf,
  dropSpecks,
  fillPatch,
  flood,
  frontOf,
  growLabels,
  patchesOf,
  type Patch,
  type Raster,
} from '../../../core/geometry/raster/Raster.ts';
import { commonest } from '../../../core/groups.ts';

/** As shares of the picture's longer side: half the widest gap that is closed, and the side of the smallest region. */
const WIDEST_GAP = 1 / 60;
const SMALLEST = 1 / 60;

function renumber({ cells }: Raster, numberOf: (label: number) => number): void {
  for (let pixel = 0, before = -1, after = 0; pixel < cells.length; pixel++) {
    if (cells[pixel] !== before) after = numberOf((before = cells[pixel] ?? 0));
    cells[pixel] = after;
  }
}

interface Contact {
  inked: number;
  open: number;
}

/** A number for the middle of each room between the lines, the roomiest first, grown out to the lines and over them. */
function roomsIn(ink: Raster<Uint8Array>, depths: Uint8Array): Raster {
  const { width, height } = ink;
  const rooms = { width, height, cells: new Uint16Array(width * height) };
  const deep = { width, height, cells: new Uint8Array(width * height) };
  let count = 0;
  for (let level = Math.ceil(Math.max(width, height) * WIDEST_GAP); level > 2; level >>= 1) {
    for (let pixel = 0; pixel < depths.length; pixel++)
      deep.cells[pixel] = (depths[pixel] ?? 0) > level ? 1 : 0;
    const isNew = ({ runs }: Patch): boolean =>
      runs.every(([from, to]) => rooms.cells.subarray(from, to).every((label) => label === 0));
    for (const patch of patchesOf(deep))
      if (count < 0xffff && isNew(patch)) fillPatch(rooms.cells, patch, ++count);
  }
  const seeds = frontOf(rooms, () => true);
  flood(rooms, depths, seeds, () => true);
  growLabels(rooms, () => true);
  return rooms;
}

/** For each pair of rooms, as `a * 0x10000 + b`: how much of what parts them is a line. */
function contactsOf({ width, cells }: Raster, depths: Uint8Array): Map<number, Contact> {
  const contacts = new Map<number, Contact>();
  const meet = (pixel: number, other: number): void => {
    const [a = 0, b = a] = [cells[pixel], cells[other]];
    if (a === b) return;
    const key = Math.min(a, b) * 0x10000 + Math.max(a, b);
    const contact = contacts.get(key) ?? { inked: 0, open: 0 };
    contact[depths[pixel] && depths[other] ? 'open' : 'inked']++;
    contacts.set(key, contact);
  };
  for (let pixel = 0; pixel < cells.length - width; pixel++) {
    if (cells[pixel] !== cells[pixel + 1] && pixel % width < width - 1) meet(pixel, pixel + 1);
    if (cells[pixel] !== cells[pixel + width]) meet(pixel, pixel + width);
  }
  return contacts;
}

/** Two rooms with hardly any line between them are one region with a narrow waist. A gap has a long line beside it. */
function joinWaists(rooms: Raster, depths: Uint8Array): void {
  const owners = Uint16Array.from({ length: 0x10000 }, (_, label) => label);
  const ownerOf = (label: number): number =>
    owners[label] === label ? label : (owners[label] = ownerOf(owners[label] ?? 0));
  const contacts = [...contactsOf(rooms, depths)].map(([key, contact]) => ({
    a: Math.floor(key / 0x10000),
    b: key % 0x10000,
    ...contact,
  }));
  const slack = Math.max(rooms.width, rooms.height) / 110;
  const isWaist = ({ open, inked }: Contact): boolean =>
    open > 0 && inked < open * 0.5 + Math.min(slack, 2 * open);
  for (const { a, b } of contacts.filter(isWaist).toSorted((x, y) => x.inked / x.open - y.inked / y.open)) {
    const ends = [ownerOf(a), ownerOf(b)];
    const all = contacts.filter(
      (each) =>
        ends.includes(ownerOf(each.a)) &&
        ends.includes(ownerOf(each.b)) &&
        ownerOf(each.a) !== ownerOf(each.b),
    );
    const sum = (key: keyof Contact): number => all.reduce((total, each) => total + each[key], 0);
    if (isWaist({ open: sum('open'), inked: sum('inked') - slack * (all.length - 1) }))
      owners[ownerOf(a)] = ownerOf(b);
  }
  renumber(rooms, ownerOf);
}

/** The paper round a drawn frame is shallow, and runs along most of the picture's edge. */
function dropMargin(regions: Raster, depths: Uint8Array): void {
  const { width, height, cells } = regions;
  const rim = rimOf(regions).map((pixel) => cells[pixel] ?? 0);
  const label = commonest(rim);
  if (rim.filter((each) => each === label).length < rim.length * 0.9) return;
  const own = depths.filter((_, pixel) => cells[pixel] === label);
  if (own.length < cells.length * 0.25 && own.every((depth) => depth < Math.max(width, height) / 8))
    renumber(regions, (each) => (each === label ? 0 : each));
}

export function rimOf({ width, height }: Pick<Raster, 'width' | 'height'>): number[] {
  return [
    ...Array.from({ length: width }, (_, x) => [x, (height - 1) * width + x]),
    ...Array.from({ length: height }, (_, y) => [y * width, y * width + width - 1]),
  ].flat();
}

/** The regions that the lines enclose, numbered from 1 in reading order. */
export function enclosedBy(ink: Raster<Uint8Array>): { regions: Raster; count: number } {
  const depths = depthsOf(ink, (pixel) => ink.cells[pixel] === 0);
  const regions = roomsIn(ink, depths);
  joinWaists(regions, depths);
  dropMargin(regions, depths);
  dropSpecks(regions, (Math.max(ink.width, ink.height) * SMALLEST) ** 2);
  growLabels(regions, () => true);
  const numbers = new Uint16Array(0x10000);
  let count = 0;
  renumber(regions, (label) => label && (numbers[label] ||= ++count));
  return { regions, count };
}
