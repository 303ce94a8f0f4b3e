import { basename, dirname } from 'node:path';
import { DealError } from '../core/hexes/generate.ts';
import { bestBoard, type Progress, type Recipe } from '../core/hexes/search.ts';
import { textFile } from '../formats/files.ts';
import { writeBoardJson } from '../formats/hexes/boardJson.ts';
import { measureFairness } from '../formats/hexes/reports.ts';
import { InputError } from '../formats/InputError.ts';
import { describeProblem } from '../formats/problem.ts';
import { boardFrom, scenarioFor, wholeFlag } from './boards.ts';
import { UsageError, type Command } from './command.ts';
import { writeNewFiles } from './disk.ts';

export const generate: Command = {
  name: 'generate',
  operands: ['SOURCE'],
  flags: ['seed', 'fair', 'even', 'cap', 'plain-ports', 'players', 'out'],
  required: ['seed', 'out'],
  summary: 'Shuffle a hex board, and write it as board JSON',
  run: ([name = ''], flags) => {
    const { seed, out, cap } = flags;
    if (seed === undefined || !out)
      throw new UsageError(
        `--${out ? 'seed' : 'out'} is missing. For example: rulescope generate base --seed 7 --fair --out mine.json`,
      );
    if (/\.game$/i.test(out))
      throw new UsageError(
        '--out: This writes board JSON, so end the name with .json. The app saves it for Pioneers.',
      );
    const opened = boardFrom(name, 'generate');
    const aims = {
      fairSeats: flags.fair,
      evenResources: flags.even,
      plainPorts: flags['plain-ports'],
      richestCorner: cap === undefined ? undefined : wholeFlag('cap', cap, 1, 30),
    };
    const { scenario, misses } = dealt(
      { scenario: scenarioFor(opened, flags), seed, off: [], aims },
      opened.file,
    );
    writeNewFiles(dirname(out), [textFile(basename(out), writeBoardJson(scenario))]);
    const { spread, sentence } = measureFairness(scenario);
    return {
      json: { file: out, spread, misses },
      text: () => `Wrote ${out}\n${sentence}`,
      status: misses.length > 0 ? 1 : 0,
      warnings: [
        ...(opened.warnings?.map(describeProblem) ?? []),
        ...(misses.length > 0
          ? [`No board was found that meets every aim, so this is the nearest. ${misses.join(' ')}`]
          : []),
      ],
    };
  },
};

function dealt(recipe: Recipe, file: string): Progress {
  try {
    return bestBoard(recipe);
  } catch (error) {
    if (!(error instanceof DealError)) throw error;
    throw new InputError({ file }, error.message);
  }
}
