import { expect, it } from 'vitest';
import { checkPack } from '../../../checks/provinces/checkPack.ts';
import { seededRandom } from '../../../core/hexes/random.ts';
import { asFiles, ISLES_DSVG, ISLES_MAP, islesDvar, islesFolder } from '../../../testing/otherSites.ts';
import { InputError } from '../../InputError.ts';
import { convertVariants, WRITABLE_FORMATS } from '../convert.ts';
import { openPack } from '../formats.ts';
import { sortFiles } from '../sortFiles.ts';

const ROUNDS = Number(process.env.RULESCOPE_FUZZ ?? 250);
const JUNK = [
  '0',
  '-1',
  '1e99',
  '""',
  "''",
  'null',
  '__proto__',
  'constructor',
  '[]',
  '{}',
  '/',
  'a/b/c',
  '\n',
  '(',
  '<',
  'é',
  '$x',
  'ABUTS',
  'MAP isles',
  'Sea',
];

function mutated(content, pick) {
  if (typeof content !== 'string') return content.with(pick(content.length), pick(256));
  const words = content.split(/\b/);
  const [at, other] = [pick(words.length), pick(words.length)];
  const replacement = [[], [JUNK[pick(JUNK.length)]], [words[other]], [words[other]], [words[at], words[at]]][
    pick(5)
  ];
  const lines = words
    .toSpliced(at, 1, ...replacement)
    .join('')
    .split('\n');
  return (
    pick(4) === 0 ? lines.toSpliced(pick(lines.length), pick(2), lines[pick(lines.length)]) : lines
  ).join('\n');
}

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
