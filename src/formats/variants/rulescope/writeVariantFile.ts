import type { VariantDocument } from '../../../core/provinces/document.ts';
import { type InputFile, textFile } from '../../files.ts';
import { laidOut } from '../../json.ts';
import { VARIANT_FILE, variantFileName } from './findVariantFiles.ts';
import type { DrawingDocument } from './schemas.ts';

/** A drawing as it stands in the file. Unlike the entries of other lists, it takes many lines. */
export function drawingText(drawing: DrawingDocument): string {
  return `    ${laidOut(drawing, '    ')}`;
}

export function writeVariantFile(document: VariantDocument, drawingTexts: readonly string[]): InputFile {
  const head = laidOut({ ...VARIANT_FILE, ...document }).slice(0, -'\n}'.length);
  return textFile(
    variantFileName(document.name),
    `${head},\n  "drawings": [\n${drawingTexts.join(',\n')}\n  ]\n}\n`,
  );
}
