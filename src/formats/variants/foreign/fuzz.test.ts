import { expect, it } from 'vitest';
import { checkPack } from '../../../checks/provinces/checkPack.ts';
import { seededRandom } from '../../../core/hexes/random.ts';
import { mutated } from '../../../testing/fuzz.ts';
import { asFiles, ISLES_DSVG, ISLES_MAP, islesDvar, islesFolder } from '../../../testing/otherSites.ts';
import { InputError } from '../../InputError.ts';
import { convertVariants, WRITABLE_FORMATS } from '../convert.ts';
import { openPack } from '../formats.ts';
import { sortFiles } from '../sortFiles.ts';

const ROUNDS = Number(process.env.RULESCOPE_FUZZ ?? 250);
it.each([
  ['vDiplomacy', islesFolder()],
  ['DPjudge', { 'isles.map': ISLES_MAP }],
  ['Diplicity', { 'isles.dvar': JSON.stringify(islesDvar(), null, 1), 'isles.d.svg': ISLES_DSVG }],
])('%s: a damaged file opens, or is refused with its name', { timeout: 1000 * ROUNDS }, (name, texts) => {
  const pick = seededRandom(name);
  const paths = Object.keys(texts);
  const outcomes = new Set<string>();
  for (let round = 0; round < ROUNDS; round++) {
    const path = paths[pick(paths.length)];
    const damaged = { ...texts, [path]: mutated(texts[path], pick) };
    for (const pack of sortFiles(asFiles(damaged)).packs)
      try {
        checkPack(pack);
        convertVariants(openPack(pack).variants, WRITABLE_FORMATS[round % WRITABLE_FORMATS.length]);
        outcomes.add('opened');
      } catch (error) {
        if (!(error instanceof InputError))
          throw new Error(`Round ${round}:\n${damaged[path]}`, { cause: error });
        outcomes.add(paths.includes(error.place.file) ? 'refused' : error.message);
      }
  }
  expect([...outcomes].toSorted()).toEqual(['opened', 'refused']);
});
