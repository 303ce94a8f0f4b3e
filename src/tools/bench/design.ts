import { shapeOf } from '../../core/geometry/planar/arcs.ts';
import { ShapeGrid } from '../../core/geometry/ShapeGrid.ts';
import { seededRandom } from '../../core/hexes/random.ts';
import { cutWith, split } from '../../core/provinces/design/split.ts';
import { findVariant } from '../../formats/variants/chooseVariant.ts';
import { designOf, writeDesign } from '../../formats/variants/design/designFile.ts';
import { duplicateOf } from '../../formats/variants/design/duplicate.ts';
import { generateMap } from '../../formats/variants/design/generateMap.ts';
import { readVariantFile } from '../../formats/variants/rulescope/readVariantFile.ts';
import type { Pixels } from '../../formats/variants/sketch/ink.ts';
import { traceSketch } from '../../formats/variants/sketch/traceSketch.ts';
import { percentile, timeOf, type Measure } from './measure.ts';
import { bundledVariants } from './packs.ts';

/** A generated map as a scan would have it: dark lines on tinted ground, with grain. */
function picture(width: number, height: number): Pixels {
  const { arcs, document, box } = generateMap('Bench', { provinces: 45, powers: 2, sea: 0.4, seed: 'bench' });
  const grid = new ShapeGrid(
    document.provinces.map(({ id }) => shapeOf(arcs, id)),
    box,
    0.5,
  );
  const at = (x: number, y: number): number =>
    grid.at({
      x: (Math.min(x, width - 1) * box.width) / width,
      y: (Math.min(y, height - 1) * box.height) / height,
    });
  const random = seededRandom('grain');
  const data = new Uint8Array(4 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    const colour =
      at(x, y) !== at(x + 3, y) || at(x, y) !== at(x, y + 3)
        ? [30, 30, 40]
        : document.provinces[at(x, y)]?.army
          ? [236, 230, 214]
          : [170, 205, 228];
    data.set(
      colour.map((channel) => channel + random(16)),
      4 * pixel,
    );
  }
  return { width, height, data };
}

/** A split is timed from the stroke until the variant has been written and read again, and then until its names are placed. */
export function measureDesign(): Promise<Measure[]> {
  const standard = findVariant(bundledVariants(), 'Standard');
  if (!standard) throw new Error('Standard is not bundled.');
  const design = designOf(readVariantFile(writeDesign(duplicateOf(standard, 'Copy'))));
  const splits = ['mos', 'ukr', 'sev', 'spa', 'mun', 'nth', 'gal', 'stp', 'mao'].map((id) => {
    const { x = 0, y = 0 } = design?.places.get(id) ?? {};
    const start = performance.now();
    const entry =
      design &&
      readVariantFile(
        writeDesign(
          split(
            design,
            cutWith(
              design,
              [
                { x, y: y - 5 },
                { x, y: y + 5 },
              ],
              id,
            ),
          ),
        ),
      );
    const made = performance.now() - start;
    return { made, drawn: made + timeOf(() => entry?.maps[0]?.read().art) };
  });
  const pixels = picture(1400, 1000);
  const traces = [1, 2, 3].map(() => timeOf(() => traceSketch('bench.png', pixels)));
  return Promise.resolve([
    {
      name: 'split-standard',
      value: percentile(
        splits.map(({ made }) => made),
        0.5,
      ),
      unit: 'ms',
    },
    {
      name: 'split-standard-with-names',
      value: percentile(
        splits.map(({ drawn }) => drawn),
        0.5,
      ),
      unit: 'ms',
    },
    { name: 'trace-sketch-1400x1000', value: percentile(traces, 0.5), unit: 'ms' },
  ]);
}
