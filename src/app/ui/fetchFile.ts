import type { InputFile } from '../../formats/files.ts';
import { InputError } from '../../formats/InputError.ts';

/** Fetches one of the app's own files. */
export async function fetchFile(url: string, path = url): Promise<InputFile> {
  const response = await fetch(url).catch(() => null);
  if (!response?.ok) {
    const cause = response ? `the server answered ${response.status}` : 'there is no connection';
    throw new InputError({ file: path }, `It could not be loaded: ${cause}.`);
  }
  return { path, bytes: new Uint8Array(await response.arrayBuffer()) };
}
