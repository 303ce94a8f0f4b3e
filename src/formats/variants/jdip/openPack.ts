import { memoWeak } from '../../../core/memo.ts';
import { documentOf, type VariantDocument } from '../../../core/provinces/document.ts';
import { baseName } from '../../files.ts';
import type { OpenVariant, VariantFormat } from '../VariantFormat.ts';
import { readDrawing } from '../drawing/readDrawing.ts';
import { readPack, type Pack, type PackVariant } from './readPack.ts';
import { variantName } from './readVariant.ts';
import { isTrue } from './XmlFile.ts';

export const readPackOnce = memoWeak(readPack);

function openVariant(
  { files }: Pack,
  { variant, adjacency, element, problems, maps }: PackVariant,
): OpenVariant {
  let document: VariantDocument | undefined;
  return {
    variant,
    problems,
    get document() {
      return (document ??= documentOf(variant));
    },
    preferred: isTrue(element, 'default') && variant.name === variantName(element),
    maps: maps.map((map) => ({
      ...map,
      images: () => files,
      read: () => readDrawing(map.file, adjacency.names.resolve),
    })),
  };
}

export const jdipReader: Pick<VariantFormat, 'owns' | 'open'> = {
  owns: ({ files }) => files.some(({ path }) => baseName(path).toLowerCase() === 'variants.xml'),
  open(files) {
    const pack = readPackOnce(files);
    return { variants: pack.variants.map((entry) => openVariant(pack, entry)), broken: pack.broken };
  },
};
