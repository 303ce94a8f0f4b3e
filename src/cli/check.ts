import { checkBoard } from '../checks/hexes/checkBoard.ts';
import { tally, unreadable, type Problem } from '../checks/problem.ts';
import { checkPack } from '../checks/provinces/checkPack.ts';
import type { PackProblem } from '../checks/provinces/ProblemList.ts';
import { squash } from '../core/closest.ts';
import { withRuleSets } from '../core/logic/rules.ts';
import { readBoardFile } from '../formats/hexes/readBoardFile.ts';
import { InputError } from '../formats/InputError.ts';
import { describeProblem } from '../formats/problem.ts';
import { findVariant } from '../formats/variants/chooseVariant.ts';
import { openPack } from '../formats/variants/formats.ts';
import type { PackFiles } from '../formats/variants/VariantFormat.ts';
import { ruleSetsIn, UsageError, type Command, type Flags } from './command.ts';
import { checkRuleSets, loadSource, type BoardSource, type PackSource } from './source.ts';

export const check: Command = {
  name: 'check',
  operands: ['SOURCE…'],
  flags: [],
  summary: 'List the faults of packs and boards',
  run: (names, flags) => {
    const sources = names.map(loadSource);
    for (const source of sources) checkRuleSets(source, flags);
    const found = sources.flatMap((source) =>
      source.kind === 'board' ? boardProblems(source, flags) : packProblems(source, flags),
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

function boardProblems({ file }: BoardSource, flags: Flags): Problem[] {
  try {
    const board = readBoardFile(file);
    return checkBoard({ ...board, rules: withRuleSets(board.rules, ruleSetsIn(flags)) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [unreadable('board/unreadable', error)];
  }
}

function packProblems({ packs, errors, bundled }: PackSource, flags: Flags): Problem[] {
  const wanted = flags.variant ?? bundled;
  const problemsOf = (pack: PackFiles): PackProblem[] => checkPack(pack, { ruleSets: ruleSetsIn(flags) });
  if (wanted === null)
    return [...errors.map((error) => unreadable('pack/unreadable', error)), ...packs.flatMap(problemsOf)];
  const holders = packs.flatMap((pack) => {
    const name = nameIn(pack, wanted);
    return name === undefined ? [] : { pack, name };
  });
  if (holders.length === 0)
    throw new UsageError(`There is no variant "${wanted}". Leave out --variant to check them all.`);
  return holders.flatMap(({ pack, name }) =>
    problemsOf(pack).filter(({ variants }) => variants.length === 0 || variants.includes(name)),
  );
}

/** A pack that cannot be read may well hold the variant. */
function nameIn(pack: PackFiles, wanted: string): string | undefined {
  try {
    const { variants, broken } = openPack(pack);
    return (
      findVariant(variants, wanted)?.variant.name ??
      broken.find(({ name }) => squash(name) === squash(wanted))?.name
    );
  } catch (error) {
    if (error instanceof InputError) return wanted;
    throw error;
  }
}
