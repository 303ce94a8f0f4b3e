import { goalsOf, wouldHaveWorked } from '../../core/provinces/review/wouldHaveWorked.ts';
import { provinceEngine } from '../../core/provinces/rules/ruleSets.ts';
import { Situation } from '../../core/provinces/Situation.ts';
import { textFile } from '../../formats/files.ts';
import { likeliestFirst } from '../../formats/games/recognise.ts';
import { reviewGame } from '../../formats/games/reviewReport.ts';
import { writeGameText } from '../../formats/games/writeGame.ts';
import { percentile, timeOf, type Measure } from './measure.ts';
import { bundledVariants } from './packs.ts';
import { randomGame } from './randomGame.ts';

/** Reading and judging a game of 100 phases, and the search for each of its failed moves and lost provinces. */
export function measureReview(): Promise<Measure[]> {
  const starts = likeliestFirst([], bundledVariants()).map(
    ({ variant }) => new Situation(variant, provinceEngine()),
  );
  const [standard] = starts;
  if (!standard) throw new Error('No variant is bundled.');
  const games = ['a', 'b', 'c', 'd', 'e'].map((seed) => randomGame(standard, seed, 100));
  const readings = games
    .map((game) => textFile('game.txt', writeGameText(game)))
    .map((file) => timeOf(() => reviewGame(file, starts)));
  const searches = (games[0] ?? [])
    .slice(0, 40)
    .flatMap(({ situation, orders, adjudication }) =>
      adjudication.results
        .flatMap(goalsOf)
        .map((goal) => timeOf(() => wouldHaveWorked(situation, orders, goal))),
    );
  return Promise.resolve([
    { name: 'review-100-phases', value: percentile(readings, 0.5), unit: 'ms' },
    { name: 'review-100-phases-first', value: readings[0] ?? NaN, unit: 'ms' },
    { name: 'would-have-worked-median', value: percentile(searches, 0.5), unit: 'ms' },
    { name: 'would-have-worked-slowest', value: Math.max(...searches), unit: 'ms' },
  ]);
}
