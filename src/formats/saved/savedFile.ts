import { fromBase64, toBase64 } from '../base64.ts';
import type { InputFile } from '../files.ts';

/** A file's exact bytes in JSON: as text if they are UTF-8. The path is below its pack's folder. */
export type SavedFile =
  { readonly path: string; readonly text: string } | { readonly path: string; readonly base64: string };

export function saveFile(file: InputFile, folder: string): SavedFile {
  const path = file.path.slice(folder.length);
  try {
    return { path, text: new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(file.bytes) };
  } catch {
    return { path, base64: toBase64(file.bytes) };
  }
}

export function restoreFile(file: SavedFile, folder: string): InputFile {
  const bytes = 'text' in file ? new TextEncoder().encode(file.text) : fromBase64(file.base64);
  return { path: folder + file.path, bytes };
}
