import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { corpusJson, corpusList, corpusPath, filesIn, hasCorpus } from '../../testing/corpus.ts';
import { bundledEntries, startOf } from '../../testing/entries.ts';
import { formatUnit } from '../orders/formatOrder.ts';
import { openPack } from '../variants/formats.ts';
import { sortFiles } from '../variants/sortFiles.ts';
import { reviewGame } from './reviewReport.ts';

describe.skipIf(!hasCorpus)('the corpus’s games', () => {
  it.each(corpusList('games').filter((name) => name !== 'answers.json'))('%s', (name) => {
    const { variant, after } = corpusJson('games/answers.json')[name];
    const own = sortFiles(filesIn(corpusPath('diplicity/hundred'))).packs.flatMap(
      (pack) => openPack(pack).variants,
    );
    const starts = [...own, ...bundledEntries].map(startOf);
    const report = reviewGame({ path: name, bytes: readFileSync(corpusPath(`games/${name}`)) }, starts);
    expect(report).toMatchObject({ variant: variant.replace(/ \(.*/, ''), unread: [], disagreements: 0 });
    for (const [phase, units] of Object.entries(after))
      expect(
        report.turns
          .find((turn) => turn.phase === phase)
          .units.map((unit) => `${unit.power} ${formatUnit(unit)}`)
          .toSorted(),
      ).toEqual(units.toSorted());
  });

  it('has every game that the answers name', () => {
    expect(corpusList('games')).toEqual(
      ['answers.json', ...Object.keys(corpusJson('games/answers.json'))].toSorted(),
    );
  });
});
