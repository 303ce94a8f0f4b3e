import type { InputFile } from '../../files.ts';
import { decodeText, WINDOWS_1252_EXTRAS } from '../../text.ts';

/**
 * A file with new text, in the encoding that it had. A character that the encoding lacks
 * becomes a character reference.
 */
export function withText(file: InputFile, text: string): InputFile {
  const was = decodeText(file.bytes, file.path);
  if (text === was.text) return file;
  const { path } = file;
  const marked = was.byteOrderMark ? `\ufeff${text}` : text;
  if (was.encoding.startsWith('utf-16')) return { path, bytes: utf16(marked, was.encoding === 'utf-16le') };
  const label = declaredLabel(text);
  // ASCII shows no encoding, so the declaration decides. So does one that has just been changed.
  const declared = !was.byteOrderMark && (!/\P{ASCII}/u.test(was.text) || label !== declaredLabel(was.text));
  const encoding = declared ? encodingNamed(label) : was.encoding;
  if (encoding.startsWith('utf')) return { path, bytes: new TextEncoder().encode(marked) };
  const table = tableFor(encoding);
  const has = (character: string): boolean => labelAllows(label, character) || was.text.includes(character);
  const bytes: number[] = [];
  for (const character of text) {
    const code = character.codePointAt(0) ?? 0;
    if (code < 0x80) bytes.push(code);
    else bytes.push(...((has(character) && table.get(character)) || new TextEncoder().encode(`&#${code};`)));
  }
  return { path, bytes: Uint8Array.from(bytes) };
}

function declaredLabel(text: string): string {
  return /^\s*<\?xml[^>]*encoding\s*=\s*["']([\w-]+)/.exec(text)?.[1]?.toLowerCase() ?? 'utf-8';
}

function encodingNamed(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    return 'utf-8';
  }
}

/** Browsers read ASCII and Latin-1 as Windows-1252, but Java holds a file to what it declares. */
function labelAllows(label: string, character: string): boolean {
  if (label.endsWith('ascii')) return false;
  return !/^(iso[-_]?8859[-_]?1|latin1)$/.test(label) || !WINDOWS_1252_EXTRAS.includes(character);
}

function utf16(text: string, littleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let at = 0; at < text.length; at++) view.setUint16(at * 2, text.charCodeAt(at), littleEndian);
  return new Uint8Array(view.buffer);
}

const tables = new Map<string, Map<string, number[]>>();

/** The platform has only decoders for the older encodings, so one is run backwards. */
function tableFor(encoding: string): Map<string, number[]> {
  const known = tables.get(encoding);
  if (known) return known;
  const decoder = new TextDecoder(encoding);
  const table = new Map<string, number[]>();
  const learn = (...bytes: number[]): boolean => {
    const character = decoder.decode(Uint8Array.from(bytes));
    const whole = character.length === 1 && character !== '\ufffd';
    if (whole && !table.has(character)) table.set(character, bytes);
    return whole;
  };
  for (let first = 0x80; first <= 0xff; first++) {
    if (encoding === 'windows-1252' && first < 0xa0)
      table.set(WINDOWS_1252_EXTRAS.charAt(first - 0x80), [first]);
    else if (!learn(first)) for (let second = 0x40; second <= 0xff; second++) learn(first, second);
  }
  tables.set(encoding, table);
  return table;
}
