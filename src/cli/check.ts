import { checkBoard } from '../checks/hexes/checkBoard.ts';
import { type Problem, tally, unreadable } from '../checks/problem.ts';
import { checkPack } from '../checks/provinces/checkPack.ts';
import { squash } from '../formats/closest.ts';
import { readBoardFile } from '../formats/hexes/readBoardFile.ts';
import { InputError } from '../formats/InputError.ts';
import type { PackFiles } from '../formats/jdip/findPacks.ts';
import { findVariant, readPack } from '../formats/jdip/readPack.ts';
import { describeProblem } from '../formats/problem.ts';
import { type Command, type Flags, UsageError } from './command.ts';
import { type BoardSource, loadSource, type PackSource } from './source.ts';

export const check: Command = {
  name: 'check',
  operands: ['SOURCE…'],
  flags: [],
  summary: 'List the faults of packs and boards',
  run: (names, flags) => {
    const sources = names.map(loadSource);
    const found = sources.flatMap((source) =>
      source.kind === 'board' ? boardProblems(source) : packProblems(source, flags),
    );
    const problems = [...new Map(found.map((problem) => [describeProblem(problem), problem])).values()];
    return {
      json: { problems: problems.map((problem) => ({ ...problem, fixes: undefined })) },
      text: () =>
        [
          ...problems.map((problem) => `${describeProblem(problem)} [${problem.code}]`),
          `${tally(problems) || 'No problems'}.`,
        ].join('\n'),
      status: problems.some(({ severity }) => severity === 'error') ? 1 : 0,
    };
  },
};

function boardProblems({ file }: BoardSource): Problem[] {
  try {
    return checkBoard(readBoardFile(file));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [unreadable('board/unreadable', error)];
  }
}

function packProblems({ packs, errors, bundled }: PackSource, flags: Flags): Problem[] {
  const wanted = flags.variant ?? bundled;
  if (wanted === null)
    return [...errors.map((error) => unreadable('pack/unreadable', error)), ...packs.flatMap(checkPack)];
  const holders = packs.flatMap((pack) => {
    const name = nameIn(pack, wanted);
    return name === undefined ? [] : { pack, name };
  });
  if (holders.length === 0)
    throw new UsageError(`There is no variant "${wanted}". Leave out --variant to check them all.`);
  return holders.flatMap(({ pack, name }) =>
    checkPack(pack).filter(({ variants }) => variants.length === 0 || variants.includes(name)),
  );
}

/** A pack that cannot be read may well hold the variant. */
function nameIn(pack: PackFiles, wanted: string): string | undefined {
  try {
    const { variants, broken } = readPack(pack);
    return (
      findVariant(variants, wanted)?.variant.name ??
      broken.find(({ name }) => squash(name) === squash(wanted))?.name
    );
  } catch (error) {
    if (error instanceof InputError) return wanted;
    throw error;
  }
}
