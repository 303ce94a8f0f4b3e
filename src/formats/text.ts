import { InputError } from './InputError.ts';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252' | (string & {});

export interface DecodedText {
  /** Without the byte-order mark; line ends as they were. */
  readonly text: string;
  readonly encoding: Encoding;
  readonly byteOrderMark: boolean;
}

const MARKS = [
  { bytes: [0xef, 0xbb, 0xbf], encoding: 'utf-8' },
  { bytes: [0xff, 0xfe], encoding: 'utf-16le' },
  { bytes: [0xfe, 0xff], encoding: 'utf-16be' },
] as const;

/** What Windows-1252 puts at 0x80 to 0x9F. Some versions of Node decode these as Latin-1. */
export const WINDOWS_1252_EXTRAS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

/**
 * Reads text as people save it. The bytes count for more than an XML declaration,
 * which editors leave behind when they save in another encoding.
 */
export function decodeText(bytes: Uint8Array, file: string): DecodedText {
  const mark = MARKS.find((candidate) => candidate.bytes.every((byte, index) => bytes[index] === byte));
  const encoding = mark?.encoding ?? guessEncoding(bytes);
  let text = new TextDecoder(encoding).decode(bytes);
  if (encoding === 'windows-1252') {
    text = text.replace(/[\u0080-\u009f]/g, (code) => WINDOWS_1252_EXTRAS.charAt(code.charCodeAt(0) - 0x80));
  }
  const binaryAt = text.indexOf('\0');
  if (binaryAt >= 0) {
    throw new InputError(
      { file, line: lineFinder(text)(binaryAt) },
      'This is not a text file: it holds a zero byte.',
    );
  }
  return { text, encoding, byteOrderMark: mark !== undefined };
}

function guessEncoding(bytes: Uint8Array): Encoding {
  if (bytes[0] && bytes[1] === 0 && bytes[3] === 0) return 'utf-16le';
  if (bytes[1] && bytes[0] === 0 && bytes[2] === 0) return 'utf-16be';
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return 'utf-8';
  } catch {
    return declaredEncoding(bytes) ?? 'windows-1252';
  }
}

function declaredEncoding(bytes: Uint8Array): Encoding | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 200));
  const label = /^\s*<\?xml[^>]*encoding\s*=\s*["']([\w-]+)/.exec(head)?.[1];
  if (!label || /^utf/i.test(label)) return undefined;
  try {
    return new TextDecoder(label).encoding;
  } catch {
    return undefined;
  }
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
