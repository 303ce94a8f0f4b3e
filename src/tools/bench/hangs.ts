import { checkPack } from '../../checks/provinces/checkPack.ts';
import { adjudicate } from '../../core/provinces/adjudication/adjudicate.ts';
import { provinceEngine } from '../../core/provinces/rules/ruleSets.ts';
import { Situation } from '../../core/provinces/Situation.ts';
import type { InputFile } from '../../formats/files.ts';
import { orNull } from '../../formats/InputError.ts';
import { parseTurn } from '../../formats/orders/parseTurn.ts';
import { openPack } from '../../formats/variants/formats.ts';
import type { PackFiles } from '../../formats/variants/VariantFormat.ts';
import { type Visit, timeOpening } from './app.ts';
import { LARGE_BOARD, p95, HEX_CLICKS } from './interaction.ts';
import type { Measure } from './measure.ts';
import { benchPack } from './packs.ts';
import { datedBorders, longConvoy, detailedMap, nestedEffects, pavedBoard } from './strains.ts';

/** The usual size, and ten times that: linear growth is a factor of ten. */
const sizes = (usual: number): number[] => [usual, usual * 10];

function timed(name: string, job: () => unknown): Measure {
  const start = performance.now();
  orNull(job);
  return { name, value: performance.now() - start, unit: 'ms' };
}

function packFrom(files: readonly InputFile[]): PackFiles {
  return { name: 'Strain', folder: '', files };
}

function situationIn(files: readonly InputFile[]): Situation {
  const [entry] = openPack(packFrom(files)).variants;
  if (!entry) throw new Error('The strain holds no variant.');
  return new Situation(entry.variant, provinceEngine());
}

/** The inputs that are most apt to hang a command. Each is run once. */
export function strainedCore(): Measure[] {
  const small = situationIn(datedBorders(1, 4));
  return [
    ...[4, 100].flatMap((provinces) =>
      sizes(100).map((count) => {
        const pack = packFrom(datedBorders(count, provinces));
        return timed(`check-${count}-dated-borders-on-${provinces}`, () => checkPack(pack));
      }),
    ),
    ...sizes(30_000).map((count) =>
      timed(`turn-of-${count}-parts`, () => parseTurn('xy,'.repeat(count), small)),
    ),
    ...sizes(490).map((fleets) => {
      const { files, turn } = longConvoy(fleets);
      const situation = situationIn(files);
      return timed(`convoy-of-${fleets}-fleets`, () =>
        adjudicate(
          situation,
          parseTurn(turn, situation).flatMap(({ order }) => order ?? []),
        ),
      );
    }),
    ...sizes(210_000).map((points) => {
      const pack = packFrom(detailedMap(points));
      return timed(`map-of-${points}-points`, () => openPack(pack).variants[0]?.maps[0]?.read());
    }),
  ];
}

/** Those that are most apt to hang a page. */
export async function strainedPage(visit: Visit): Promise<Measure[]> {
  const measures: Measure[] = [];
  const packs = [
    ...sizes(3).map((depth) => benchPack(`${depth}-nested-clips`, nestedEffects(depth))),
    ...sizes(100).map((count) => benchPack(`${count}-dated-borders`, datedBorders(count, 100))),
  ];
  for (const { name, files, selector } of packs)
    measures.push({
      name: `open-${name}`,
      value: await timeOpening(await visit(), files, selector),
      unit: 'ms',
    });
  for (const radius of [25, 81]) {
    const [page, name] = [await visit('#/hexes'), `${3 * radius * (radius + 1) + 1}-paved-hexes`];
    measures.push({
      name: `open-${name}`,
      value: await timeOpening(page, [pavedBoard(radius)], LARGE_BOARD),
      unit: 'ms',
    });
    measures.push(await p95(page, `hex-click-${name}`, HEX_CLICKS, 5));
  }
  return measures;
}
