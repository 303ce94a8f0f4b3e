import { Unzlib } from 'fflate';
import { decode, hasPngSignature } from 'fast-png';
import type { Raster } from '../core/geometry/raster/Raster.ts';
import type { InputFile } from './files.ts';
import { InputError, messageOf } from './InputError.ts';
import { LIMITS } from './limits.ts';
import { asAscii } from './text.ts';

export interface Picture extends Raster<Uint8Array | Uint32Array> {
  /** The colour of a cell's number, as 0xRRGGBB. */
  readonly colourOf: (cell: number) => number;
}

/** Read from the file's head, so that a huge image is refused at once. */
export function sizeOfPng({ path: file, bytes }: InputFile): { width: number; height: number } {
  if (!hasPngSignature(bytes) || bytes.length < 33)
    throw new InputError({ file }, 'This is not a PNG image.');
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  if (width * height === 0 || width * height > LIMITS.imagePixels)
    throw new InputError(
      { file },
      `The image is ${width} by ${height} pixels; the limit is ${LIMITS.imagePixels / 1e6} million pixels.`,
    );
  return { width, height };
}

/** The decoder unpacks whatever it is given, however small the image says that it is. */
function checkUnpackedSize(bytes: Uint8Array, most: number): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let size = 0;
  const count = (part: Uint8Array): void => {
    if ((size += part.length) > most) throw new RangeError('it holds more data than its size allows');
  };
  const pixels = new Unzlib(count);
  for (let at = 8; at + 12 <= bytes.length; at += view.getUint32(at) + 12) {
    const [type, data] = [
      asAscii(bytes.subarray(at + 4, at + 8)),
      bytes.subarray(at + 8, at + 8 + view.getUint32(at)),
    ];
    if (type === 'iCCP' && data.length > 1 << 17) throw new RangeError('its colour profile is too large');
    for (let from = 0; type === 'IDAT' && from < data.length; from += 1 << 14)
      pixels.push(data.subarray(from, from + (1 << 14)));
  }
}

/** In a palette image a cell is the index, since two entries may be of one colour. */
export function readPng(file: InputFile): Picture {
  const { width, height } = sizeOfPng(file);
  try {
    checkUnpackedSize(file.bytes, (width * 8 + 8) * height + 64);
    const { data, depth, channels, palette } = decode(file.bytes);
    const stride = Math.ceil((width * depth) / 8);
    const sample = (pixel: number, channel: number): number => {
      if (depth >= 8) return (data[pixel * channels + channel] ?? 0) >> (depth - 8);
      const bit = (pixel % width) * depth;
      return (
        ((data[Math.floor(pixel / width) * stride + (bit >> 3)] ?? 0) >> (8 - depth - (bit & 7))) &
        ((1 << depth) - 1)
      );
    };
    const rgb = ([red = 0, green = 0, blue = 0]: readonly number[]): number =>
      (red << 16) | (green << 8) | blue;
    const colourOf = (cell: number): number =>
      channels > 2 ? cell : rgb(palette?.[cell] ?? [cell, cell, cell]);
    if (channels === 1 && depth === 8 && data instanceof Uint8Array)
      return { width, height, cells: data, colourOf };
    const cells = channels < 3 ? new Uint8Array(width * height) : new Uint32Array(width * height);

    for (let pixel = 0; pixel < cells.length; pixel++)
      cells[pixel] =
        channels < 3
          ? sample(pixel, 0)
          : (sample(pixel, 0) << 16) | (sample(pixel, 1) << 8) | sample(pixel, 2);
    return { width, height, cells, colourOf };
  } catch (error) {
    throw new InputError(
      { file: file.path },
      `The image is damaged: ${messageOf(error)
        .slice(0, 200)
        .replace(/[:.\s]+$/, '')}.`,
    );
  }
}
