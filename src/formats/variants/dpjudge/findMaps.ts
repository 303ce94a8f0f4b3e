import { memoWeak } from '../../../core/memo.ts';
import { type InputFile, baseName, folderOf } from '../../files.ts';
import { asAscii } from '../../text.ts';
import { nearest, packAround, outside } from '../foreign/editsFile.ts';
import type { PackFinder, Wants } from '../VariantFormat.ts';

export const MAP_FILE = /\.map$/i;

/** Programs' source maps have the same ending. */
function isMap({ path, bytes }: InputFile): boolean {
  return MAP_FILE.test(path) && !asAscii(bytes.subarray(0, 16)).trimStart().startsWith('{');
}

export function fileNamed(word: string): string {
  return baseName(word.includes('.') ? word : `${word}.map`);
}

const includesOf = memoWeak(({ bytes }: InputFile) =>
  [...asAscii(bytes).matchAll(/^[ \t]*(MAP|USES?)[ \t]+(.*)/gim)].flatMap(([, word = '', names = '']) =>
    (names.match(/\S+/g) ?? []).map((name) => ({
      name: fileNamed(name),
      whole: word.toUpperCase() === 'MAP',
    })),
  ),
);

export function drawingNameOf(path: string): string {
  return baseName(path).replace(/(\.\w+)?$/, '.svg');
}

/** Each map is a pack, with what it includes and their drawings. One that is only a part of another is not. */
export const mapsAmong: PackFinder = (files) => {
  const maps = files.filter(isMap);
  const parts = new Set(
    maps.flatMap((map) =>
      includesOf(map).flatMap(({ name, whole }) => (whole ? [] : (nearest(files, name, map) ?? []))),
    ),
  );
  const whole = maps.filter((map) => !parts.has(map));
  const packs = (whole.length > 0 ? whole : maps).map((map) => {
    const needed = new Set([map]);
    for (const file of needed)
      for (const { name } of includesOf(file)) needed.add(nearest(files, name, file) ?? map);
    const drawings = [...needed].flatMap((file) => nearest(files, drawingNameOf(file.path), file) ?? []);
    return packAround(baseName(map.path).replace(MAP_FILE, ''), map, [...needed, ...drawings], files);
  });
  return { packs, others: outside(packs, files) };
};

export const wantedByMaps: Wants = (files) =>
  files.filter(isMap).flatMap((map) => {
    const drawing = drawingNameOf(map.path);
    return [...includesOf(map).map(({ name }) => name), drawing, `svg/${drawing}`].map(
      (name) => folderOf(map.path) + name,
    );
  });
