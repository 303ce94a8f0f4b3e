import { expect, it } from 'vitest';
import { checkPack } from '../../checks/provinces/checkPack.ts';
import { adjudicate } from '../../core/provinces/adjudication/adjudicate.ts';
import { provinceEngine } from '../../core/provinces/rules/ruleSets.ts';
import { Situation } from '../../core/provinces/Situation.ts';
import { readBoardFile } from '../../formats/hexes/readBoardFile.ts';
import { listSpots } from '../../formats/hexes/reports.ts';
import { parseTurn } from '../../formats/orders/parseTurn.ts';
import { openPack } from '../../formats/variants/formats.ts';
import { textFile } from '../../testing/hexes.ts';
import { situationOf } from '../../testing/variants.ts';
import { longConvoy, datedBorders, detailedMap, pavedBoard } from './strains.ts';

// The benchmark times these. Here they must come out right.

const packOf = (files) => ({ name: 'Strain', folder: '', files });
const entryOf = (files) => openPack(packOf(files)).variants[0];

it('a convoy of 2,000 fleets carries its army', () => {
  const { files, turn } = longConvoy(2000);
  const situation = new Situation(entryOf(files).variant, provinceEngine());
  const { results } = adjudicate(
    situation,
    parseTurn(turn, situation).map(({ order }) => order),
  );
  expect(results.filter(({ status }) => status === 'succeeded')).toHaveLength(2001);
  expect(results[0].route).toHaveLength(2000);
});

it('of 1,000 dated borders, the one that ends before the game is found', () => {
  const files = datedBorders(1000, 4).map(({ path, bytes }) =>
    textFile(path, new TextDecoder().decode(bytes).replace('2501, 2502', '1801, 1802')),
  );
  expect(checkPack(packOf(files)).filter(({ code }) => code === 'border/never-applies')).toMatchObject([
    { message: expect.stringContaining('"b200"') },
  ]);
});

it('a line of 300,000 parts is refused whole', () => {
  expect(parseTurn('xy,'.repeat(300_000), situationOf())).toMatchObject([
    { problem: expect.stringContaining('at most 5000 orders') },
  ]);
});

it('a map is refused just past the limit on points, and read below it', () => {
  expect(() => entryOf(detailedMap(2_010_000)).maps[0].read()).toThrow(
    /^map.svg:\d+: .*limit of 2,000,000 points/,
  );
  expect(entryOf(detailedMap(400_000)).maps[0].read().shapes.size).toBe(20);
});

it('a paved board has a long road, which is only a lower bound', () => {
  const { Red } = listSpots(readBoardFile(pavedBoard(25))).players;
  expect(Red).toMatchObject({ longestRoadExact: false, roads: [] });
  expect(Red.longestRoad).toBeGreaterThan(100);
});
