import { existsSync, readdirSync } from 'node:fs';
import { readFolder } from '../../cli/disk.ts';
import { type InputFile, textFile } from '../../formats/files.ts';
import { defaultVariant } from '../../formats/variants/chooseVariant.ts';
import { openPack } from '../../formats/variants/formats.ts';
import { findPacks } from '../../formats/variants/jdip/findPacks.ts';
import { sortFiles } from '../../formats/variants/sortFiles.ts';
import type { OpenVariant } from '../../formats/variants/VariantFormat.ts';
import { corpusPath } from './measure.ts';

export interface BenchPack {
  readonly name: string;
  readonly files: readonly InputFile[];
  readonly provinces: number;
  /** Matches once its first variant is on screen, with its borders. */
  readonly selector: string;
}

export function benchPack(name: string, files: readonly InputFile[]): BenchPack {
  const variant = defaultVariant(sortFiles(files).packs.flatMap((pack) => openPack(pack).variants))?.variant;
  if (!variant) throw new Error(`${name} holds no variant.`);
  const { map } = variant;
  const selector = `[aria-label="Map of ${variant.name}"]${map.borders.length > 0 ? ' [data-border]' : ''}`;
  return { name, files, provinces: map.provinces.length, selector };
}

/** The corpus's packs, or else the bundled ones. The largest comes first. */
export function realPacks(): BenchPack[] {
  const folder = existsSync(corpusPath('jdip/packs')) ? corpusPath('jdip/packs') : 'public/packs';
  return readdirSync(folder)
    .map((name) => benchPack(name, readFolder(`${folder}/${name}`)))
    .toSorted((a, b) => b.provinces - a.provinces);
}

const CELL = 60;
const POWERS = ['North', 'East', 'South', 'West'];

/** A grid of provinces with wavy edges. One in ten has a seasonal border, and one in five a unit and a centre. */
export function generatedPack(across: number, down: number): BenchPack {
  const cells = Array.from({ length: across * down }, (_, index) => ({
    index,
    x: index % across,
    y: Math.floor(index / across),
  }));
  const id = (x: number, y: number): string => `p${y * across + x}`;
  const provinces = cells.map(({ index, x, y }) => {
    const steps = [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ] as const;
    const refs = steps
      .filter(([a, b]) => a >= 0 && b >= 0 && a < across && b < down)
      .map(([a, b]) => id(a, b));
    const borders = index % 10 === 3 ? ' borders="snow"' : '';
    return `<PROVINCE shortname="p${index}" fullname="Province ${index}"${borders}><ADJACENCY refs="${refs.join(' ')}"/></PROVINCE>`;
  });
  const setup = cells
    .filter(({ index }) => index % 5 === 0)
    .map(({ index }) => {
      const power = POWERS[index % POWERS.length];
      return `<SUPPLYCENTER province="p${index}" homepower="${power}" owner="${power}"/><INITIALSTATE province="p${index}" power="${power}" unit="army"/>`;
    });
  const waves = 'q15 6 30 0t30 0q6 15 0 30t0 30q-15-6-30 0t-30 0q-6-15 0-30t0-30z';
  const shapes = (prefix: string): string =>
    cells
      .map(({ index, x, y }) => `<path id="${prefix}p${index}" d="M${x * CELL} ${y * CELL}${waves}"/>`)
      .join('\n');
  const texts = {
    'variants.xml': `<VARIANTS><MAP_DEFINITION id="grid" title="Grid" URI="grid.svg"/><VARIANT name="Grid ${cells.length}">
      <MAP adjacencyURI="grid.xml"><MAP_GRAPHIC ref="grid"/></MAP>${POWERS.map((name) => `<POWER name="${name}"/>`).join('')}
      <STARTINGTIME turn="Spring, 1901, Movement"/>${setup.join('\n')}</VARIANT></VARIANTS>`,
    'grid.xml': `<PROVINCES><BORDER_DEFINITIONS><BORDER id="snow" description="Snow" season="Spring"/></BORDER_DEFINITIONS>${provinces.join('\n')}</PROVINCES>`,
    'grid.svg': `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${across * CELL} ${down * CELL}">
      <g id="MapLayer" fill="wheat" stroke="gray">${shapes('_')}</g><g id="MouseLayer">${shapes('')}</g></svg>`,
  };
  const files = Object.entries(texts).map(([path, text]) => textFile(path, text));
  return benchPack(`${cells.length}-provinces`, files);
}

/** Standard and its kin. The benchmark is bundled elsewhere, so the path is from the project's root. */
export function bundledVariants(): OpenVariant[] {
  return findPacks(readFolder('public/packs/europe')).packs.flatMap((files) => openPack(files).variants);
}
