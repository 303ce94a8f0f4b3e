import { describe, expect, it } from 'vitest';
import { provinceIdOf } from '../../core/provinces/order.ts';
import { editFiles } from '../../formats/editFiles.ts';
import { corpusJson, hasCorpus } from '../../testing/corpus.ts';
import { corpusPacks } from '../../testing/variants.ts';
import { checkPack } from './checkPack.ts';

const packNamed = (name: string) => corpusPacks().find((pack) => pack.name === name)!;
const found = (pack: string, code: string) =>
  checkPack(packNamed(pack))
    .filter((problem) => problem.code === code)
    .map(({ provinces }) => provinces.join('>'))
    .toSorted();
const pairs = (oddities: string[]) =>
  oddities
    .filter((oddity) => !oddity.startsWith('wing'))
    .map((oddity) => oddity.split(' ')[1]!.split('>').map(provinceIdOf).join('>'))
    .toSorted();

describe.skipIf(!hasCorpus)("checking jDip's packs", () => {
  it.each([
    ['milan', 'milan'],
    ['octarine', 'octarine'],
    ['rootz', 'root-z'],
    ['modern', 'modern'],
    ['loeb9', 'loeb9'],
  ])('finds the one-way adjacencies and missing coasts of %s, and no others', (pack, variant) => {
    const { oddities } = corpusJson(`answers/variants/${pack}/${variant}.json`);
    expect(found(pack, 'graph/one-way')).toEqual(pairs(oddities.oneWay));
    expect(found(pack, 'graph/unknown-coast')).toEqual(pairs(oddities.refToMissingCoast));
  });

  it("finds Root Z's repeated lists, Loeb9's doubled centres and Octarine's unlisted edge", () => {
    expect(found('rootz', 'graph/repeated-type')).toEqual(['pru1', 'pru2']);
    expect(found('loeb9', 'setup/duplicate-centre')).toEqual(['den', 'nwy', 'por', 'swe']);
    expect(found('octarine', 'drawing/not-adjacent')).toEqual(['eph>tso']);
  });

  it.each(['stdVariants', 'pure', 'modern', 'chaos', 'sailho', 'aberration'])(
    'has only notes on %s',
    (pack) => {
      expect(checkPack(packNamed(pack)).filter(({ severity }) => severity !== 'note')).toEqual([]);
    },
  );

  it.each(['octarine', 'rootz', 'loeb9', 'milan'])(
    'mends %s, one offered fix at a time',
    (name) => {
      let pack = { ...packNamed(name) };
      const next = () => checkPack(pack).find(({ fixes }) => fixes?.length);
      for (let problem = next(), count = 0; problem && count < 30; problem = next(), count++) {
        pack = { ...pack, files: editFiles(pack.files, problem.fixes![0]!.edits) };
      }
      expect(checkPack(pack).filter(({ severity }) => severity !== 'note')).toEqual([]);
    },
    30_000,
  );
});
