import { layoutOf } from '../core/hexes/layout.ts';
import { counted, listOf } from '../core/words.ts';
import { measureFairness } from '../formats/hexes/reports.ts';
import { describeProblem } from '../formats/problem.ts';
import { boardFrom, scenarioFor } from './boards.ts';
import type { Command } from './command.ts';
import { describeSpotAt } from './spots.ts';

export const fairness: Command = {
  name: 'fairness',
  operands: ['SOURCE'],
  flags: ['players'],
  summary: 'Play the set-up on a hex board, and compare the seats',
  run: ([name = ''], flags) => {
    const opened = boardFrom(name, 'fairness');
    const report = measureFairness(scenarioFor(opened, flags));
    const seats = report.seats.flatMap(({ pips, resources, settlements }, at) => [
      `Seat ${at + 1}: ${counted(pips, 'pip')}${resources.length > 0 ? ` of ${listOf(resources)}` : ''}`,
      ...settlements.map((corner) => `  ${describeSpotAt(layoutOf(opened.board), corner)}`),
    ]);
    return {
      json: report,
      text: () => [...seats, report.sentence].join('\n'),
      warnings: opened.warnings?.map(describeProblem),
    };
  },
};
