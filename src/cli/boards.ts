import { FEWEST_PLAYERS, MOST_PLAYERS, withPlayerCount } from '../core/hexes/pieces.ts';
import type { Scenario } from '../core/hexes/scenario.ts';
import { withRuleSets } from '../core/logic/rules.ts';
import type { BoardFile } from '../formats/hexes/boardFile.ts';
import { readBoardFile } from '../formats/hexes/readBoardFile.ts';
import { ruleSetsIn, UsageError, type Flags } from './command.ts';
import { loadSource } from './source.ts';

export function boardFrom(name: string, command: string): BoardFile {
  const source = loadSource(name);
  if (source.kind !== 'board')
    throw new UsageError(`"${command}" needs a hex board, such as base, and ${name} is not one.`);
  return readBoardFile(source.file);
}

export function wholeFlag(flag: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new UsageError(`--${flag}: "${text}" is not a whole number from ${least} to ${most}.`);
}

/** The board under --rules, with as many players as --players says. */
export function scenarioFor({ board, pieces, rules }: Scenario, flags: Flags): Scenario {
  return {
    board,
    pieces:
      flags.players === undefined
        ? pieces
        : withPlayerCount(pieces, wholeFlag('players', flags.players, FEWEST_PLAYERS, MOST_PLAYERS)),
    rules: withRuleSets(rules, ruleSetsIn(flags)),
  };
}
