import { describePort, describeSpot } from '../core/hexes/describe.ts';
import type { Hex } from '../core/hexes/grid.ts';
import { layoutOf, spotAt, type Layout } from '../core/hexes/layout.ts';
import { counted, listOf } from '../core/words.ts';
import { readPositionFile } from '../formats/hexes/positionFile.ts';
import { listSpots, type PlayerSpots, type SpotsReport } from '../formats/hexes/reports.ts';
import { describeProblem } from '../formats/problem.ts';
import { boardFrom } from './boards.ts';
import { ruleSetsIn, type Command } from './command.ts';
import { readInputFile } from './disk.ts';

export const spots: Command = {
  name: 'spots',
  operands: ['SOURCE'],
  flags: ['position'],
  summary: 'List where each player may build on a hex board',
  run: ([name = ''], flags) => {
    const scenario = boardFrom(name, 'spots');
    const position =
      flags.position === undefined
        ? undefined
        : readPositionFile(readInputFile(flags.position), scenario.board);
    const report = listSpots(scenario, { position, rules: ruleSetsIn(flags) });
    return {
      json: report,
      text: () => describe(layoutOf(scenario.board), report),
      warnings: scenario.warnings?.map(describeProblem),
    };
  },
};

/** The coordinates, and what a player would call the place. */
export function describeSpotAt(layout: Layout, place: readonly Hex[]): string {
  const spot = spotAt(layout, place);
  const ports = spot?.kind === 'corner' ? spot.ports.map(describePort) : [];
  return `${JSON.stringify(place).padEnd(25)}  ${[spot && describeSpot(spot), ...ports].join('; ')}`;
}

function listed(layout: Layout, label: string, places: readonly (readonly Hex[])[], indent = ''): string[] {
  return [
    `${indent}${label}: ${places.length}`,
    ...places.map((place) => `${indent}  ${describeSpotAt(layout, place)}`),
  ];
}

function describePlayer(
  layout: Layout,
  player: string,
  { longestRoad, longestRoadExact, score, ...lists }: PlayerSpots,
): string[] {
  const open = Object.entries(lists).filter(([, places]) => places.length > 0);
  const road = `longest road ${longestRoadExact ? '' : 'at least '}${longestRoad}`;
  return [
    `${player}: ${road}${open.length > 0 ? '' : ', nothing to build'}`,
    ...(score.points === 0
      ? []
      : [
          `  ${counted(score.points, 'point')}: ${listOf(score.parts.map(({ points, reason }) => `${points} for ${reason}`))}`,
        ]),
    ...open.flatMap(([label, places]) => listed(layout, label, places, '  ')),
  ];
}

function describe(layout: Layout, { ruleSets, initialSettlements, players }: SpotsReport): string {
  return [
    `${layout.board.title}, with ${ruleSets.join(', ')}`,
    ...listed(layout, 'Initial settlements', initialSettlements),
    ...Object.entries(players).flatMap(([player, places]) => describePlayer(layout, player, places)),
  ].join('\n');
}
