import { counted, listOf } from '../core/words.ts';
import type { InputError } from '../formats/InputError.ts';
import type { Problem, Severity } from '../formats/problem.ts';

export type { Fix, FixableProblem, Problem, Severity } from '../formats/problem.ts';

const SEVERITIES: readonly Severity[] = ['error', 'warning', 'note'];

/** Slips that tend to bring other problems after them, the most sweeping first. */
const CAUSES = [
  'pack/unreadable',
  'drawing/unreadable',
  'pack/not-well-formed',
  'graph/wrong-type',
  'graph/misnamed',
  'setup/misnamed',
  'graph/bad-name',
  'graph/unknown-type',
  'graph/unknown-province',
  'graph/repeated-type',
  'rule/unknown-province',
].toReversed();

/** The worst first, causes before what follows from them, and then as they come in the files. */
export function sortProblems<Found extends Problem>(problems: readonly Found[]): Found[] {
  return problems.toSorted(
    (a, b) =>
      SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
      CAUSES.indexOf(b.code) - CAUSES.indexOf(a.code) ||
      a.file.localeCompare(b.file, 'en') ||
      a.line - b.line,
  );
}

/** "2 errors and 1 note". Empty if there are none. */
export function tally(problems: readonly Problem[]): string {
  return listOf(
    SEVERITIES.flatMap((wanted) => {
      const count = problems.filter(({ severity }) => severity === wanted).length;
      return count > 0 ? counted(count, wanted) : [];
    }),
  );
}

/** Input that could not be read, as one problem among the others. */
export function unreadable(code: string, { place, reason }: InputError): Problem {
  return { severity: 'error', code, message: reason, file: place.file, line: place.line ?? 1, provinces: [] };
}
