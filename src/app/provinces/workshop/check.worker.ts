import { checkPack, type CheckOptions } from '../../../checks/provinces/checkPack.ts';
import type { InputFile } from '../../../formats/files.ts';
import type { PackFiles } from '../../../formats/variants/VariantFormat.ts';

/** A file that has not changed since the last request comes as its path. */
export interface CheckRequest extends Omit<PackFiles, 'files'>, Pick<CheckOptions, 'rules'> {
  readonly files: readonly (InputFile | string)[];
}

let last = new Map<string, InputFile>();

addEventListener('message', ({ data }: MessageEvent<CheckRequest>) => {
  const files = data.files.flatMap((file) => (typeof file === 'string' ? (last.get(file) ?? []) : file));
  last = new Map(files.map((file) => [file.path, file]));
  postMessage(checkPack({ ...data, files }, data));
});
