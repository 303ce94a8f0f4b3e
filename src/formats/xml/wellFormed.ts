import { decodeHTMLStrict } from 'entities/decode';
import { parseXmlDocument } from 'slimdom';
import { memoWeak } from '../../core/memo.ts';
import type { InputFile } from '../files.ts';
import { messageOf } from '../InputError.ts';
import type { FixableProblem } from '../problem.ts';
import { decodeText, lineFinder } from '../text.ts';
import { readDoctype, type Doctype } from './doctype.ts';
import { escapeXml } from './entities.ts';
import { type Break, findBreak, findOpenComment } from './findBreak.ts';
import { forParser } from './xml.ts';

type Slip = Break & Pick<FixableProblem, 'fixes'>;

const MOST_SLIPS = 500;

/** What people write for an encoding, and is not its registered name. */
const NO_ENCODING = /^(utf_?(8|16)|latin[-_]\d|iso_?8859.*|ansi|unicode|win-?125\d)$/i;

/** What a conforming parser refuses in a file, although Rulescope's own reader may pass over it. */
export const wellFormednessOf = memoWeak(({ path, bytes }: InputFile): FixableProblem[] => {
  const { text, encoding } = decodeText(bytes, path);
  const slips = [...encodingSlip(path, text, encoding), ...syntaxSlips(path, text)];
  return slips.map(({ line, reason, fixes = [] }) => ({
    severity: 'error',
    code: 'pack/not-well-formed',
    message: `This is not well-formed XML, and other programs refuse it. ${reason}`,
    file: path,
    line,
    provinces: [],
    fixes,
  }));
});

function encodingSlip(file: string, text: string, encoding: string): Slip[] {
  const [head = '', lead = '', declared = 'UTF-8'] =
    /^(<\?xml\s+version\s*=\s*["'][^"']*["'])(?:\s+encoding\s*=\s*["']([^"']*)["'])?/.exec(text) ?? [];
  const beyondAscii = text.search(/\P{ASCII}/u);
  const breaks = /^utf-?8$/i.test(declared) ? !encoding.startsWith('utf') : /ascii/i.test(declared);
  const misnamed =
    NO_ENCODING.test(declared) || (/^utf-16/i.test(declared) && !encoding.startsWith('utf-16'));
  if (!misnamed && (!breaks || beyondAscii < 0)) return [];
  const insert = head ? `${lead} encoding="${encoding}"` : `<?xml version="1.0" encoding="${encoding}"?>`;
  return [
    {
      line: lineFinder(text)(misnamed ? 0 : beyondAscii),
      reason: `The file is saved as ${encoding}, but its first line ${head.includes('encoding') ? `says ${declared}` : 'does not say so'}.`,
      fixes: [{ label: `Declare ${encoding}`, edits: [{ file, from: 0, to: head.length, insert }] }],
    },
  ];
}

function syntaxSlips(file: string, text: string): Slip[] {
  try {
    parseXmlDocument(text);
    return [];
  } catch (error) {
    const found = readDoctype(text);
    const doctype = typeof found === 'number' ? null : found;
    const doctypeless = forParser(text, doctype);
    const broken = findOpenComment(text, doctype?.end ?? 0) ?? findBreak(doctypeless);
    const slips = broken ? [broken] : smallSlips(file, text, doctype);
    const [, reason = '', line = 1] = /^(.*)(?:\nAt line (\d+))?/.exec(messageOf(error)) ?? [];
    if (slips.length > 0) return slips;
    const [, prefix] = /undeclared \w+ prefix "?([\w.-]+)/.exec(reason) ?? [];
    if (prefix) return undeclared(file, doctypeless, prefix, Number(line));
    const plainly = reason.replace(
      /^Parsing document failed, expected (.*)/,
      'Something is amiss here or just before: $1 should come next',
    );
    return [{ line: Number(line), reason: `${plainly.slice(0, 300)}.` }];
  }
}

/** An editor's own prefix means nothing to other programs, so any name will do for it. */
const NAMESPACES = new Map([
  ['xlink', 'http://www.w3.org/1999/xlink'],
  ['svg', 'http://www.w3.org/2000/svg'],
  ['jdipNS', 'http://jdip.sourceforge.org/jdipNS'],
]);

function undeclared(file: string, text: string, prefix: string, line: number): Slip[] {
  const root = /<(\w+:)?svg\b/.exec(text);
  // Only a drawing is read with namespaces.
  if (!root) return [];
  const at = root.index + root[0].length;
  const insert = ` xmlns:${prefix}="${NAMESPACES.get(prefix) ?? `urn:${prefix}`}"`;
  return [
    {
      line,
      reason: `The prefix ${prefix}: is used, but <svg> does not declare it.`,
      fixes: [{ label: 'Declare it', edits: [{ file, from: at, to: at, insert }] }],
    },
  ];
}

const PARTS =
  /^\s+(?=<\?xml\s)|<!--[^]*?-->|<!\[CDATA\[[^]*?\]\]>|<[\p{L}_](?:[^"'>]|"[^"]*"|'[^']*')*>|[^<]+/gu;
const SIGNS = /&(?:#\d+;|#x[\da-f]+;|([\w.-]+);)?|(?<=.)<|[^\t\n\r\x20-\ufffd]/gis;

/** Slips whose meaning is plain, each with its fix. */
function smallSlips(file: string, text: string, doctype: Doctype | null): Slip[] {
  const lineAt = lineFinder(text);
  const slips: Slip[] = [];
  const slip = (from: number, written: string, insert: string, reason: string): void => {
    const label = insert ? `Write "${insert}"` : 'Remove it';
    const edits = [{ file, from, to: from + written.length, insert }];
    slips.push({ line: lineAt(from), reason, fixes: [{ label, edits }] });
  };
  const isKnown = (name: string): boolean =>
    /^(lt|gt|amp|quot|apos)$/.test(name) || Boolean(doctype?.entities.has(name));
  for (const { 0: part, index: at } of text.matchAll(PARTS)) {
    if (slips.length >= MOST_SLIPS) break;
    if (at === 0 && !part.trim() && text.startsWith('<?xml', part.length))
      slip(0, part, '', 'Nothing may come before the first line, <?xml …?>.');
    else if (part.startsWith('<!--')) {
      for (const { 0: dashes, index } of part.slice(4, -3).matchAll(/-{2,}|-$/g))
        slip(at + 4 + index, dashes, '- '.repeat(dashes.length), 'A comment cannot hold "--".');
    } else if (!part.startsWith('<![')) {
      if (!part.startsWith('<'))
        for (const { index } of part.matchAll(/\]\]>/g))
          slip(at + index + 2, '>', '&gt;', 'In text, "]]>" must be written as ]]&gt;');
      for (const { 0: sign, 1: name, index } of part.matchAll(SIGNS)) {
        const letters = decodeHTMLStrict(sign);
        if (sign.startsWith('&#') || (name && isKnown(name))) continue;
        if (letters !== sign) {
          const numbered = letters.replace(/./gsu, (letter) => `&#${letter.codePointAt(0)};`);
          slip(at + index, sign, numbered, `${sign} is HTML's, and unknown to XML. Write ${numbered}`);
        } else if (/^[&<]/.test(sign)) {
          const bare = sign.charAt(0);
          slip(at + index, bare, escapeXml(bare), `A "${bare}" must be written as ${escapeXml(bare)}`);
        } else slip(at + index, sign, '', 'XML allows no control character.');
      }
    }
  }
  return slips;
}
