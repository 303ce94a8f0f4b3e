import crc32 from 'crc-32';
import { unzipSync } from 'fflate';
import { checkFileSize, type InputFile, isLitter, normalisePath } from './files.ts';
import { InputError, messageOf } from './InputError.ts';
import { LIMITS, megabytes } from './limits.ts';
import { decodeText } from './text.ts';

function isZip({ path, bytes }: InputFile): boolean {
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
      filter: ({ name, size, originalSize, compression }) => {
        if (wanted(name) && compression !== 0 && compression !== 8)
          throw new InputError({ file }, whyNot(name, compression));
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
    const { checksums, encrypted } = directoryOf(bytes);
    if (encrypted) throw new InputError({ file }, ENCRYPTED);
    const unpacked = unzipSync(bytes, { filter: ({ name }) => wanted(name) });
    return Object.entries(unpacked).map(([name, content]) => {
      const path = normalisePath(decodeName(name));
      if (checksums.has(crc32.buf(content))) return { path, bytes: content };
      throw new InputError({ file }, `The zip is damaged: ${path} fails its checksum. Get a fresh copy.`);
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      { file },
      `This is not a readable zip (${messageOf(error)}). It is damaged, or was cut short.`,
    );
  }
}

const ENCRYPTED = 'The zip is encrypted. Unpack it with its password, and open the folder.';
const METHODS: Readonly<Record<number, string>> = {
  9: 'Deflate64',
  12: 'BZip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'XZ',
  98: 'PPMd',
};

function whyNot(name: string, method: number): string {
  if (method === 99) return ENCRYPTED;
  const packing = METHODS[method] ?? `method ${method}`;
  return `${decodeName(name)} is compressed with ${packing}, which Rulescope cannot unpack. Unpack the zip and open the folder, or zip it again with Deflate.`;
}

/** What the zip's directory says and fflate does not tell. */
function directoryOf(bytes: Uint8Array): { checksums: Set<number>; encrypted: boolean } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const flags = new Map<number, number>();
  for (let at = bytes.indexOf(0x50); at >= 0 && at + 46 <= bytes.length; at = bytes.indexOf(0x50, at + 1)) {
    if (view.getUint32(at) === 0x504b0102) flags.set(view.getInt32(at + 16, true), view.getUint8(at + 8));
  }
  return { checksums: new Set(flags.keys()), encrypted: ([...flags.values()].at(-1) ?? 0) % 2 === 1 };
}

/** The letters of code page 850, from 0x80, which Windows uses. Nearly all are those of the format's own, 437. */
const OEM_LETTERS = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑ';

/** A name without the UTF-8 flag comes as bytes. macOS writes UTF-8 all the same, and with its accents apart. */
function decodeName(name: string): string {
  if (/[^\0-\xff]/.test(name)) return name.normalize();
  const { text, encoding } = decodeText(
    Uint8Array.from(name, (byte) => byte.charCodeAt(0)),
    name,
  );
  return encoding === 'utf-8'
    ? text.normalize()
    : name.replace(/[\x80-\xa5]/g, (byte) => OEM_LETTERS.charAt(byte.charCodeAt(0) - 0x80));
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
