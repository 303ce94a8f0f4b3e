import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { getEncoding } from 'encoding-sniffer/sniffer';
import { InputError } from './InputError.ts';

export interface DecodedText {
  /** Without the byte-order mark; line ends as they were. */
  readonly text: string;
  /** Its name in the Encoding Standard, in lower case. */
  readonly encoding: string;
}

/**
 * Reads text as a browser would, with one exception: editors leave a stale XML declaration behind, so a
 * declaration does not decide whether a file is UTF-8.
 */
export function decodeText(bytes: Uint8Array, file: string): DecodedText {
  const defaultEncoding = bytes[3] === 0 ? 'utf-16le' : bytes[2] === 0 ? 'utf-16be' : 'windows-1252';
  const named = getEncoding(bytes, { defaultEncoding }).toLowerCase();
  const encoding = named.startsWith('utf-16')
    ? named
    : isUtf8(bytes)
      ? 'utf-8'
      : named.replace('utf-8', 'windows-1252');
  const text = legacyHookDecode(bytes, encoding);
  const binaryAt = text.indexOf('\0');
  if (binaryAt >= 0) {
    throw new InputError(
      { file, line: lineFinder(text)(binaryAt) },
      'This is not a text file: it holds a zero byte.',
    );
  }
  return { text, encoding };
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Good enough to find ASCII in, under any encoding. */
export function asAscii(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes).replaceAll(/[^\t-~]+/g, '');
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

/** Turns offsets in a text into line numbers, counted from 1. */
export function lineFinder(text: string): (offset: number) => number {
  const starts = [0];
  for (const end of text.matchAll(/\r\n?|\n/g)) starts.push(end.index + end[0].length);
  return (offset) => {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  };
}
