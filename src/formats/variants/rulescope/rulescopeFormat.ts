import { memoWeak } from '../../../core/memo.ts';
import { baseName } from '../../files.ts';
import { InputError } from '../../InputError.ts';
import { LIMITS, megabytes } from '../../limits.ts';
import type { Exported, VariantFormat, WrittenVariant } from '../VariantFormat.ts';
import { drawingDocumentOf } from './drawings.ts';
import { readVariantFile } from './readVariantFile.ts';
import { sourceOfFile } from './sourceOfFile.ts';
import { drawingText, writeVariantFile } from './writeVariantFile.ts';

export function writeRulescope({ document, maps, extras }: Exported): WrittenVariant {
  const losses = [...(extras?.lost ?? [])];
  let room = LIMITS.fileBytes - writeVariantFile(document, []).bytes.length;
  const drawings = maps.flatMap((map) => {
    try {
      const text = drawingText(drawingDocumentOf(map));
      const size = new TextEncoder().encode(text).length + 2;
      if (size > room)
        throw new InputError(
          { file: map.file.path },
          `With it the file would pass the limit of ${megabytes(LIMITS.fileBytes)}.`,
        );
      room -= size;
      return text;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      losses.push(`The map "${map.title}" of ${document.name} is left out. ${error.message}`);
      return [];
    }
  });
  return { files: [writeVariantFile(document, drawings)], losses };
}

const variantIn = memoWeak(readVariantFile);

export const rulescopeFormat: VariantFormat = {
  id: 'rulescope',
  language: 'JSON',
  owns: ({ files }) =>
    files.length === 1 && files.every(({ path }) => baseName(path).toLowerCase() !== 'variants.xml'),
  open: ({ files }) => ({ variants: files.map(variantIn), broken: [] }),
  sources: ({ files }) => files.map((file) => sourceOfFile(file, variantIn(file).document)),
};
