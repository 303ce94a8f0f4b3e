import { shapeOf } from '../core/geometry/planar/arcs.ts';
import { signedArea } from '../core/geometry/rings.ts';
import { terrainOf } from '../core/provinces/design/design.ts';
import { counted } from '../core/words.ts';
import type { InputFile } from '../formats/files.ts';
import { InputError, messageOf } from '../formats/InputError.ts';
import { writeDesign } from '../formats/variants/design/designFile.ts';
import type { Pixels } from '../formats/variants/sketch/ink.ts';
import { sizeToTrace, SKETCH_SIDE, traceSketch } from '../formats/variants/sketch/traceSketch.ts';
import { UsageError, type Command } from './command.ts';
import { readInputFile, writeNewFiles } from './disk.ts';

/** A drawing in SVG is traced at the full size, however small it says that it is. */
async function pixelsOf({ path: file, bytes }: InputFile): Promise<{ pixels: Pixels; scale: number }> {
  const { default: sharp } = await import('sharp');
  try {
    const image = sharp(bytes, { limitInputPixels: false, autoOrient: true });
    const { format, autoOrient: own } = await image.metadata();
    const times = format === 'svg' ? SKETCH_SIDE / Math.max(own.width, own.height) : 1;
    const { width, height } = sizeToTrace(
      file,
      Math.round(own.width * times),
      Math.round(own.height * times),
    );
    const data = await image
      .resize(width, height, { fit: 'fill' })
      .flatten({ background: '#fff' })
      .toColourspace('srgb')
      .ensureAlpha()
      .raw()
      .toBuffer();
    return { pixels: { width, height, data }, scale: own.width / width };
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(
          { file },
          `This cannot be read as a PNG, JPEG or SVG picture: ${messageOf(error).split('\n')[0]}`,
        );
  }
}

export const trace: Command = {
  name: 'trace',
  operands: ['IMAGE'],
  flags: ['out'],
  required: ['out'],
  summary: 'Make a variant of a line drawing',
  async run([path = ''], { out }) {
    if (!out) throw new UsageError('--out is missing. For example: rulescope trace sketch.png --out mine');
    const { pixels, scale } = await pixelsOf(readInputFile(path));
    const design = traceSketch(path, pixels, scale);
    const files = writeNewFiles(out, [writeDesign(design)]);
    const provinces = design.document.provinces.map((province) => ({
      id: province.id,
      sea: terrainOf(province) === 'sea',
      outline: shapeOf(design.arcs, province.id)
        .toSorted((a, b) => signedArea(b) - signedArea(a))
        .map((ring) => ring.map(({ x, y }) => [x, y])),
    }));
    const tally = `${counted(provinces.length, 'province')}, ${provinces.filter(({ sea }) => sea).length} of them taken for sea. Open it to name them and to add powers.`;
    return {
      json: { files, provinces },
      text: () => [...files.map((file) => `Wrote ${file}`), tally].join('\n'),
    };
  },
};
