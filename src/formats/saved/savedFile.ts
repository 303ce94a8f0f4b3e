import { toBase64 } from '../base64.ts';
import type { InputFile } from '../files.ts';

/** Exact either way. Text is readable, but JSON spends six characters on each control character. */
function savedFile({ path, bytes }: InputFile): object {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  return /[^\t\n\r -\ufffc\ufffe\uffff]/.test(text) ? { path, base64: toBase64(bytes) } : { path, text };
}

/** JSON for anything that holds items. A file becomes `{path, text}` or `{path, base64}`. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (_, part: Partial<InputFile> | null) =>
    part?.bytes instanceof Uint8Array ? savedFile(part as InputFile) : part,
  );
}
