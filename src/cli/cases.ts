import { withRuleSets } from '../core/logic/rules.ts';
import { describeResult } from '../core/provinces/adjudication/describe.ts';
import { hangsOn, otherOutcomes } from '../core/provinces/adjudication/otherOutcomes.ts';
import { runSavedCase } from '../formats/cases/caseRules.ts';
import { readCaseFile, type CaseText } from '../formats/cases/readCaseFile.ts';
import { describeDifference, type CaseRun } from '../formats/cases/runCase.ts';
import { describePlace, InputError } from '../formats/InputError.ts';
import { orderLine } from '../formats/orders/parseTurn.ts';
import { findVariant } from '../formats/variants/chooseVariant.ts';
import type { OpenVariant } from '../formats/variants/VariantFormat.ts';
import { ruleSetsIn, UsageError, type Command, type Flags } from './command.ts';
import { readInputFile } from './disk.ts';
import { checkRuleSets } from './source.ts';
import { availableVariants } from './variants.ts';

export const cases: Command = {
  name: 'cases',
  operands: ['FILE…'],
  flags: ['packs'],
  summary: 'Run jDip case files, and show how each failure differs',
  run: (paths, flags) => {
    checkRuleSets({ kind: 'packs' }, flags);
    const files = paths.map((path) => readCaseFile(readInputFile(path)));
    const { variants, warnings } = availableVariants(flags);
    const runs = files
      .flatMap((file) => file.cases)
      .map((text) => {
        const { variant, document } = variantFor(text, variants, flags);
        // The flag has the last word over the sets that a case was saved with.
        const asked = flags.rules === undefined ? text : { ...text, ruleSets: undefined };
        return runSavedCase(asked, variant, withRuleSets(document.rules, ruleSetsIn(flags))).run;
      });
    const failures = runs.filter((run) => !run.passed);
    const [passed, failed] = [runs.length - failures.length, failures.length];
    const notes = files.flatMap(({ path: file, warnings: lines }) =>
      lines.map(({ line, text }) => `${describePlace({ file, line })}: ${text}`),
    );
    return {
      json: { passed, failed, cases: runs.map(reportOf), warnings: notes },
      text: () => [...failures.map(describeFailure), `${passed} passed, ${failed} failed`].join('\n\n'),
      status: failed > 0 ? 1 : 0,
      warnings: [...warnings, ...notes],
    };
  },
};

function variantFor(
  { file, line, variant }: CaseText,
  variants: readonly OpenVariant[],
  flags: Flags,
): OpenVariant {
  const name = flags.variant ?? variant?.text;
  if (!name)
    throw new InputError(
      { file, line },
      'The file names no variant. Add "VARIANT_ALL name", or use --variant.',
    );
  const found = findVariant(variants, name);
  if (found) return found;
  const known = [...new Set(variants.map((entry) => entry.variant.name))].join(', ');
  const reason = `There is no variant "${name}". Give the folder that holds its pack with --packs. Known here: ${known}.`;
  if (flags.variant) throw new UsageError(`--variant: ${reason}`);
  throw new InputError({ file, line: variant?.line ?? line }, reason);
}

function reportOf(run: CaseRun): object {
  const { name, file, line } = run.text;
  const differences = run.error ? [] : run.differences;
  return { name, file, line, passed: run.passed, error: run.error?.message ?? null, differences };
}

function describeFailure(run: CaseRun): string {
  const title = `${describePlace(run.text)}: FAILED ${run.text.name}`;
  if (run.error) return `${title}\n  ${run.error.message}`;
  const { situation, adjudication, differences } = run;
  const others = otherOutcomes(situation, run.orders, adjudication);
  const results = adjudication.results
    .filter(({ given, cause }) => given || cause.kind !== 'unopposed')
    .map(
      (result) =>
        `    ${orderLine(result.order, situation)}: ${[describeResult(situation, result, adjudication), ...hangsOn(result, others)].join(' ')}`,
    );
  const story = results.length > 0 ? ['  What happened:', ...results] : [];
  return [title, ...differences.map((difference) => `  ${describeDifference(difference)}`), ...story].join(
    '\n',
  );
}
