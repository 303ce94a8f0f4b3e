import { unzipSync } from 'fflate';
import { checkFileSize, type InputFile, isLitter, normalisePath } from './files.ts';
import { InputError, messageOf } from './InputError.ts';
import { LIMITS, megabytes } from './limits.ts';

export function isZip({ path, bytes }: InputFile): boolean {
  return /\.(zip|jar)$/i.test(path) || (bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9);
}

/** A zip's files, by their paths within it. Sizes are checked before anything is unpacked. */
export function unzip({ path: file, bytes }: InputFile): InputFile[] {
  checkFileSize(file, bytes.length);
  const wanted = (name: string): boolean => !/[\\/]$/.test(name) && !isLitter(normalisePath(name));
  let entries = 0;
  let total = 0;
  try {
    unzipSync(bytes, {
      filter: ({ name, size, originalSize }) => {
        if (++entries > LIMITS.entries) {
          throw new InputError(
            { file },
            `The zip holds more than ${LIMITS.entries} entries, which is the limit.`,
          );
        }
        checkFileSize(`${file}/${name}`, originalSize);
        total += Math.max(size, originalSize);
        if (total > LIMITS.unpackedBytes) {
          throw new InputError(
            { file },
            `The zip unpacks past the limit of ${megabytes(LIMITS.unpackedBytes)}.`,
          );
        }
        return false;
      },
    });
    const unpacked = unzipSync(bytes, { filter: ({ name }) => wanted(name) });
    return Object.entries(unpacked).map(([name, content]) => ({ path: normalisePath(name), bytes: content }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      { file },
      `This is not a readable zip (${messageOf(error)}). It may be cut short or encrypted.`,
    );
  }
}

/** A zip of zips is opened, but no deeper. */
const DEEPEST_ZIP = 2;

/** The files with each zip replaced by what it holds, below the zip's own path, and without litter. */
export function unpack(given: readonly InputFile[]): { files: InputFile[]; errors: InputError[] } {
  const errors: InputError[] = [];
  const files = given.flatMap((file) => {
    try {
      return isLitter(file.path) ? [] : expand(file, 0, { bytes: 0, entries: 0 });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(error);
      return [];
    }
  });
  return { files, errors };
}

function expand(file: InputFile, depth: number, total: { bytes: number; entries: number }): InputFile[] {
  if (!isZip(file)) return [file];
  const place = { file: file.path };
  if (depth >= DEEPEST_ZIP)
    throw new InputError(place, `Zips are nested more than ${DEEPEST_ZIP} deep, which is the limit.`);
  return unzip(file).flatMap(({ path, bytes }) => {
    total.bytes += bytes.length;
    if (total.bytes > LIMITS.unpackedBytes || ++total.entries > LIMITS.entries) {
      const limits = `${megabytes(LIMITS.unpackedBytes)} or ${LIMITS.entries} entries`;
      throw new InputError(place, `The zips unpack past the limit of ${limits}.`);
    }
    return expand({ path: `${file.path}/${path}`, bytes }, depth + 1, total);
  });
}
