import { describe, expect, it } from 'vitest';
import { corpusJson, corpusList, corpusPath, hasCorpus } from '../../testing/corpus.ts';
import { boardAt, bundledBoard, textFile } from '../../testing/hexes.ts';
import { scenarioOf } from './boardFile.ts';
import { writeBoardJson } from './boardJson.ts';
import { readPositionFile } from './positionFile.ts';
import { readBoardFile } from './readBoardFile.ts';
import { inspectBoard, listSpots } from './reports.ts';
import { writePioneers } from './writePioneers.ts';

describe.skipIf(!hasCorpus)('the corpus', () => {
  it('has the same answer for every position', () => {
    const base = bundledBoard('base');
    const cases = corpusJson('answers/hex-positions.json');
    expect(cases).toHaveLength(133);
    for (const { id, position, answer } of cases) {
      const pieces = readPositionFile(textFile(id, JSON.stringify(position)), base.board);
      expect({ id, ...listSpots(base, { position: pieces }) }).toMatchObject({ id, ...answer });
    }
  });

  it.each(corpusList('pioneers'))('has the same counts for %s', (name) => {
    const opened = boardAt(corpusPath(`pioneers/${name}`));
    const initialSettlements = listSpots(opened).initialSettlements.length;
    const counts = { ...inspectBoard(opened).board, initialSettlements };
    expect(counts).toMatchObject(corpusJson('answers/pioneers.json')[name]);
  });

  it.each(corpusList('pioneers'))('keeps %s through open, save, open in both formats', (name) => {
    const opened = scenarioOf(boardAt(corpusPath(`pioneers/${name}`)));
    const { text, losses } = writePioneers(opened);
    expect(losses).toEqual([]);
    expect(scenarioOf(readBoardFile(textFile(name, text)))).toEqual(opened);
    expect(scenarioOf(readBoardFile(textFile('saved.json', writeBoardJson(opened))))).toEqual(opened);
  });
});
