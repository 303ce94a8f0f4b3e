import { entityExpander } from '../../xml/entities.ts';
import { childrenNamed, textOf, type XmlElement } from '../../xml/xml.ts';

/** The HTML entities that turn up in descriptions, beyond XML's own. Accented letters are composed below. */
const SIGNS = {
  nbsp: ' ',
  copy: '©',
  reg: '®',
  deg: '°',
  ndash: '–',
  mdash: '—',
  hellip: '…',
  szlig: 'ß',
  lsquo: '‘',
  rsquo: '’',
  ldquo: '“',
  rdquo: '”',
};
const ACCENTS: Record<string, string> = {
  grave: '\u0300',
  acute: '\u0301',
  circ: '\u0302',
  tilde: '\u0303',
  uml: '\u0308',
  ring: '\u030a',
  cedil: '\u0327',
};

const PARAGRAPH = '\u2029';

/** An element's DESCRIPTION, which is HTML, as plain text with a line for each paragraph. */
export function descriptionOf(parent: XmlElement): string {
  const text = textOf(childrenNamed(parent, 'DESCRIPTION')[0])
    .replace(/<(script|style)\b[^<>]*>[^<]*/gi, '')
    .replace(/<\/?(?:p|div|br|li|tr|h\d|ul|ol|table|hr|dt|dd)\b[^<>]*>/gi, PARAGRAPH)
    .replace(/<\/t[dh]>/gi, ' ')
    .replace(/<[/!a-z][^<>]*>/gi, '')
    .replace(/&([a-z])([a-z]{3,5});/gi, (whole, letter: string, accent: string) =>
      Object.hasOwn(ACCENTS, accent) ? `${letter}${ACCENTS[accent]}`.normalize() : whole,
    );
  return entityExpander(new Map(Object.entries(SIGNS)))(text)
    .split(PARAGRAPH)
    .flatMap((paragraph) => paragraph.replace(/\s+/g, ' ').trim() || [])
    .join('\n');
}
