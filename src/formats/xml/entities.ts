import { LIMITS, megabytes } from '../limits.ts';

const PREDEFINED = new Map([
  ['lt', '<'],
  ['gt', '>'],
  ['amp', '&'],
  ['quot', '"'],
  ['apos', "'"],
]);

const DEEPEST = 10;

/** Expands references as text, never as markup. One budget serves a whole file. */
export function entityExpander(declared: ReadonlyMap<string, string>): (text: string) => string {
  let budget: number = LIMITS.entityCharacters;
  const expand = (text: string, depth: number): string =>
    text.replace(/&(#?[\w.-]+);/g, (reference, name: string) => {
      if (name.startsWith('#')) return character(name) ?? reference;
      const value = declared.get(name);
      if (value === undefined || PREDEFINED.has(name)) return PREDEFINED.get(name) ?? reference;
      budget -= value.length + reference.length;
      if (depth > DEEPEST) throw new RangeError(`The entity ${reference} nests more than ${DEEPEST} deep.`);
      if (budget < 0) {
        throw new RangeError(
          `The entity ${reference} expands past the limit of ${megabytes(LIMITS.entityCharacters)}.`,
        );
      }
      return expand(value, depth + 1);
    });
  return (text) => (text.includes('&') ? expand(text, 0) : text);
}

function character(name: string): string | undefined {
  const code = Number(name.slice(1).replace(/^x/i, '0x'));
  return code > 0 && code <= 0x10ffff && Number.isInteger(code) ? String.fromCodePoint(code) : undefined;
}

export function escapeXml(text: string): string {
  return text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;');
}
