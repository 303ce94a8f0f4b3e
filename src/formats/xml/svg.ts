import type { XmlElement } from './xml.ts';

/** Without its prefix. */
export function localName({ name }: XmlElement): string {
  return name.slice(name.indexOf(':') + 1);
}

/** An element and all below it, in document order. */
export function descendants(element: XmlElement, found: XmlElement[] = []): XmlElement[] {
  found.push(element);
  for (const child of element.children) descendants(child, found);
  return found;
}

/** Where editors keep the name that the user gave, when they have changed the id to make it unique. */
const LABELS = ['data-name', 'inkscape:label', 'serif:id'];

/** What an element may be called, likeliest first: its id without Illustrator's escapes, its label, and its id without a copy's number. */
export function namesOf({ attributes }: XmlElement): string[] {
  const id = attributes
    .get('id')
    ?.replace(/_x([0-9A-F]{2})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/_\d{1,60}_$/, '');
  const names = [id, ...LABELS.map((label) => attributes.get(label)), id?.replace(/-\d{1,3}$/, '')];
  return [...new Set(names.flatMap((name) => name?.trim() || []))];
}

export function findLayer(elements: readonly XmlElement[], name: string): XmlElement | undefined {
  const wanted = name.toLowerCase();
  return elements.find((element) => namesOf(element).some((found) => found.toLowerCase() === wanted));
}

/** Under whatever prefix the file gave to XLink. */
export function hrefOf({ attributes }: XmlElement): string | undefined {
  for (const [name, value] of attributes) if (name === 'href' || name.endsWith(':href')) return value.trim();
  return undefined;
}

const PIXELS_PER_UNIT = new Map([
  ['in', 96],
  ['cm', 96 / 2.54],
  ['mm', 96 / 25.4],
  ['pt', 96 / 72],
  ['pc', 16],
]);

/** Far beyond any drawing, and small enough for areas to stay finite. */
export const FARTHEST = 1e9;

/** A length in user units. A percentage, like anything unreadable, gives undefined. */
export function lengthIn(element: XmlElement | undefined, name: string): number | undefined {
  const text = element?.attributes.get(name)?.trim() ?? '';
  const value = parseFloat(text) * (PIXELS_PER_UNIT.get(text.slice(-2)) ?? 1);
  return Math.abs(value) < FARTHEST && !text.endsWith('%') ? value : undefined;
}

export function numbersIn(text = ''): number[] {
  return (text.match(/[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/gi) ?? []).map(Number);
}

/** Under any prefix, in any letter case. */
export function elementsNamed(elements: readonly XmlElement[], name: string): XmlElement[] {
  return elements.filter((element) => localName(element).toUpperCase() === name);
}
