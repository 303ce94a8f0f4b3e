import type { InputFile } from '../files.ts';
import { LIMITS } from '../limits.ts';
import { asAscii } from '../text.ts';
import { ITEM_VERSION, type Aside, type Item } from './item.ts';
import { toJson } from './savedFile.ts';

const FORMAT = 'rulescope-work';
const HEAD = `{"format":"${FORMAT}","version":${ITEM_VERSION},"items":[\n`;
const FOOT = '\n]}\n';

export interface WorkFile {
  /** Those in use, one to a slot. */
  readonly items: readonly Item[];
  readonly aside: readonly Aside[];
}

/** By its format's name, which is at one end or the other, in any encoding. */
export function isWorkFile({ bytes }: InputFile): boolean {
  const ends = asAscii(bytes.subarray(0, 1024)) + asAscii(bytes.subarray(-1024));
  return /^\s*\{/.test(ends) && ends.includes(`"${FORMAT}"`);
}

/** One file, with an item to a line; or several, if one would be too large to open again. */
export function writeWorkFiles(
  { items, aside }: WorkFile,
  mostBytes: number = LIMITS.workFileBytes,
): string[] {
  const files: string[][] = [];
  let room = 0;
  for (const line of [...aside.map(({ item, savedAt }) => ({ ...item, asideAt: savedAt })), ...items].map(
    toJson,
  )) {
    const bytes = new TextEncoder().encode(line).length + 2;
    if (bytes > room) {
      files.push([]);
      room = mostBytes - HEAD.length - FOOT.length;
    }
    files.at(-1)?.push(line);
    room -= bytes;
  }
  return files.map((lines) => HEAD + lines.join(',\n') + FOOT);
}
