import { layoutOf } from '../core/hexes/layout';
import { counted, listOf } from '../core/words';
import { measureFairness } from '../formats/hexes/reports';
import { describeProblem } from '../formats/problem';
import { boardFrom, scenarioFor } from './boards';
import type { Command } from './command';
import { describeSpotAt } from './spots';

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
