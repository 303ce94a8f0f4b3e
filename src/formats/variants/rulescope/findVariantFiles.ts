import { baseName, folderOf, type InputFile } from '../../files.ts';
import { LIMITS } from '../../limits.ts';
import { asAscii } from '../../text.ts';
import type { PackFinder } from '../VariantFormat.ts';

export const VARIANT_FILE = { format: 'rulescope-variant', version: 1 } as const;

const ENDING = /(\.rulescope)?\.json$/i;

function isVariantFile({ path, bytes }: InputFile): boolean {
  const isJson = ENDING.test(path) || /^\s*\{/.test(asAscii(bytes.subarray(0, 64)));
  return (
    isJson &&
    new RegExp(`"format"\\s*:\\s*"${VARIANT_FILE.format}"`).test(asAscii(bytes.subarray(0, LIMITS.fileBytes)))
  );
}

/** One JSON file holds one variant, and is a pack by itself. */
export const variantFilesAmong: PackFinder = (files) => {
  const own = new Set(files.filter(isVariantFile));
  return {
    packs: [...own].map((file) => ({
      name: baseName(file.path).replace(ENDING, ''),
      folder: folderOf(file.path),
      files: [file],
    })),
    others: files.filter((file) => !own.has(file)),
  };
};

export function variantFileName(variant: string): string {
  return `${variant.replace(/[\\/:*?"<>|\p{Cc}]+|^\.+/gu, '_').slice(0, 80)}.rulescope.json`;
}
