import { toBase64 } from '../base64.ts';
import { findFile, folderOf, type InputFile } from '../files.ts';
import { LIMITS } from '../limits.ts';
import { hrefOf, localName } from '../xml/svg.ts';
import type { MapDrawing } from './MapDrawing.ts';

const EMBEDDED = /^data:image\/(png|jpe?g|gif|webp|bmp)[;,]/i;

/** Raster formats, by how their files begin. */
const SIGNATURES = { png: '\x89PNG', jpeg: '\xff\xd8\xff', gif: 'GIF8', webp: 'RIFF', bmp: 'BM' };

function rasterFormatOf({ bytes }: InputFile): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  return Object.entries(SIGNATURES).find(([, signature]) => start.startsWith(signature))?.[0];
}

/** The pack's file for each image that the map names, if it has one that can be shown. */
export function linkedImages(
  drawing: MapDrawing,
  files: readonly InputFile[],
): Map<string, InputFile | undefined> {
  const names = drawing.art.elements
    .filter((element) => localName(element) === 'image')
    .flatMap((element) => hrefOf(element) || [])
    .filter((name) => !EMBEDDED.test(name));
  const rasters = files.filter(rasterFormatOf);
  const find = (name: string, index: number): InputFile | undefined =>
    index < LIMITS.mapImages ? findFile(rasters, folderOf(drawing.file) + name) : undefined;
  return new Map([...new Set(names)].map((name, index) => [name, find(name, index)]));
}

/** The images that are left out of the map, as it names them. */
export function missingImages(drawing: MapDrawing, files: readonly InputFile[]): string[] {
  return [...linkedImages(drawing, files)].flatMap(([name, file]) => (file ? [] : [name.slice(0, 200)]));
}

/** A data URL, which needs no releasing and still works in an exported file. */
export function imageUrl(name: string, file: InputFile | undefined): string | undefined {
  if (!file) return EMBEDDED.test(name) ? name : undefined;
  return `data:image/${rasterFormatOf(file)};base64,${toBase64(file.bytes)}`;
}
