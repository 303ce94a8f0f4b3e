import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { utf16fromStringLoose } from '@exodus/bytes/utf16.js';
import { getEncoding } from 'encoding-sniffer/sniffer';
import type { InputFile } from './files.ts';
import { decodeText } from './text.ts';

type Encoder = (text: string) => Uint8Array;

const utf8: Encoder = (text) => new TextEncoder().encode(text);

function encoderFor(encoding: string): Encoder {
  if (encoding === 'utf-8') return utf8;
  if (encoding === 'utf-16le') return (text) => utf16fromStringLoose(text, 'uint8-le');
  if (encoding === 'utf-16be') return (text) => utf16fromStringLoose(text, 'uint8-be');
  return (/jis|jp|kr|gb|big5/.test(encoding) ? createMultibyteEncoder : createSinglebyteEncoder)(encoding);
}

function declaredIn(text: string): string {
  return getEncoding(utf8(text.slice(0, 200)), { defaultEncoding: 'utf-8' }).toLowerCase();
}

function canEncode(encode: Encoder, character: string): boolean {
  try {
    return encode(character).length > 0;
  } catch {
    return false;
  }
}

/** A file with new text, in the encoding that it had. A character that the encoding lacks becomes a character reference. */
export function withText(file: InputFile, text: string): InputFile {
  const { path, bytes } = file;
  const was = decodeText(bytes, path);
  if (text === was.text) return file;
  const marked = getBOMEncoding(bytes);
  if (marked) return { path, bytes: encoderFor(marked)(`\ufeff${text}`) };
  // ASCII shows no encoding, so the declaration decides. So does one that has just been changed.
  const follows =
    !was.encoding.startsWith('utf-16') &&
    (!/\P{ASCII}/u.test(was.text) || declaredIn(text) !== declaredIn(was.text));
  const encoding = follows ? declaredIn(text) : was.encoding;
  const encode = encoderFor(encoding);
  if (encoding.startsWith('utf')) return { path, bytes: encode(text) };
  // Browsers read ASCII and Latin-1 as Windows-1252, but Java holds a file to what it declares.
  const label = /^[^>]*encoding\s*=\s*["'][^"']*(ascii|8859[-_]?1|latin1)["']/i.exec(text)?.[1];
  const beyond = !label ? Infinity : /ascii/i.test(label) ? 0x80 : 0x100;
  const escaped = text.replace(/\P{ASCII}/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    return canEncode(encode, character) && (code < beyond || was.text.includes(character))
      ? character
      : `&#${code};`;
  });
  return { path, bytes: encode(escaped) };
}
