import { Situation } from '../core/provinces/Situation.ts';
import { counted } from '../core/words.ts';
import { likeliestFirst } from '../formats/games/recognise.ts';
import { reviewGame, type ReviewReport } from '../formats/games/reviewReport.ts';
import { describePlace } from '../formats/InputError.ts';
import { findVariant } from '../formats/variants/chooseVariant.ts';
import { type Command, UsageError } from './command.ts';
import { readInputFile } from './disk.ts';
import { bundledPacks } from './source.ts';
import { availableVariants, engineOfEntry, notModelledIn } from './variants.ts';

export const review: Command = {
  name: 'review',
  operands: ['FILE'],
  flags: ['packs'],
  summary: 'Read a real game, and say why each order failed',
  run: ([path = ''], flags) => {
    const { variants, warnings } = availableVariants(flags);
    const named = flags.variant === undefined ? null : findVariant(variants, flags.variant);
    if (named === undefined)
      throw new UsageError(`--variant: There is no variant "${flags.variant}". Give its files with --packs.`);
    const bundled = bundledPacks().flatMap((pack) => pack.variants);
    const entries = named
      ? [named]
      : likeliestFirst(
          variants.filter((entry) => !bundled.includes(entry)),
          bundled,
        );
    const report = reviewGame(
      readInputFile(path),
      entries.map((entry) => new Situation(entry.variant, engineOfEntry(entry, flags))),
    );
    return {
      json: report,
      text: () => describeReview(report, path),
      status: report.unread.length + report.disagreements > 0 ? 1 : 0,
      warnings: [
        ...warnings,
        ...notModelledIn(entries.filter(({ variant }) => variant.name === report.variant).slice(0, 1)),
      ],
    };
  },
};

function describeReview({ variant, turns, unread, disagreements }: ReviewReport, file: string): string {
  const blocks = turns.flatMap(({ phase, orders, guesses }) => {
    const notable = orders.filter(({ status, disagreement }) => status !== 'succeeded' || disagreement);
    const lines = [
      ...guesses,
      ...notable.map(({ power, order, reason, disagreement }) =>
        `${power}: ${order}. ${reason} ${disagreement ?? ''}`.trim(),
      ),
    ];
    return lines.length > 0 ? [phase, ...lines].join('\n  ') : [];
  });
  const faults = unread.map(
    ({ line, text, problem }) => `${describePlace({ file, line })}: "${text}" was not read. ${problem}`,
  );
  const tally = `${variant}: ${counted(turns.length, 'turn')}, ${counted(unread.length, 'line')} unread, ${counted(disagreements, 'verdict')} unlike the source’s.`;
  return [...blocks, ...faults, tally].join('\n\n');
}
