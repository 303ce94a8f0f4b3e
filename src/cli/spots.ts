import type { Hex } from '../core/hexes/grid.ts';
import { readPositionFile } from '../formats/hexes/positionFile.ts';
import { readBoardFile } from '../formats/hexes/readBoardFile.ts';
import { listSpots, type PlayerSpots, type SpotsReport } from '../formats/hexes/reports.ts';
import { type Command, ruleSetsIn, UsageError } from './command.ts';
import { readInputFile } from './disk.ts';
import { loadSource } from './source.ts';

export const spots: Command = {
  name: 'spots',
  operands: ['SOURCE'],
  flags: ['position'],
  summary: 'List where each player may build on a hex board',
  run: ([name = ''], flags) => {
    const source = loadSource(name);
    if (source.kind !== 'board')
      throw new UsageError(`"spots" needs a hex board, such as base, and ${name} is not one.`);
    const scenario = readBoardFile(source.file);
    const position =
      flags.position === undefined
        ? undefined
        : readPositionFile(readInputFile(flags.position), scenario.board);
    const report = listSpots(scenario, { position, rules: ruleSetsIn(flags) });
    return { json: report, text: () => `${scenario.board.title}, ${describe(report)}` };
  },
};

function listed(label: string, places: readonly (readonly Hex[])[], indent = ''): string[] {
  return [
    `${indent}${label}: ${places.length}`,
    ...places.map((place) => `${indent}  ${JSON.stringify(place)}`),
  ];
}

function describePlayer(player: string, { longestRoad, longestRoadExact, ...lists }: PlayerSpots): string[] {
  const open = Object.entries(lists).filter(([, places]) => places.length > 0);
  const road = `longest road ${longestRoadExact ? '' : 'at least '}${longestRoad}`;
  return [
    `${player}: ${road}${open.length > 0 ? '' : ', nothing to build'}`,
    ...open.flatMap(([label, places]) => listed(label, places, '  ')),
  ];
}

function describe({ ruleSets, initialSettlements, players }: SpotsReport): string {
  return [
    `with ${ruleSets.join(', ')}`,
    ...listed('Initial settlements', initialSettlements),
    ...Object.entries(players).flatMap(([player, places]) => describePlayer(player, places)),
  ].join('\n');
}
