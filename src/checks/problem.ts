import { counted, listOf } from '../core/words.ts';
import type { InputError } from '../formats/InputError.ts';
import type { Problem, Severity } from '../formats/problem.ts';
import type { TextEdit } from '../formats/textEdits.ts';

export type { Problem, Severity } from '../formats/problem.ts';

/** A way to mend a problem. Its offsets hold only for the text that was checked. */
export interface Fix {
  readonly label: string;
  readonly edits: readonly TextEdit[];
}

export interface FixableProblem extends Problem {
  /** The likeliest first. */
  readonly fixes?: readonly Fix[];
}

export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'note'];

/** The worst first, and then as they come in the files. */
export function sortProblems<Found extends Problem>(problems: readonly Found[]): Found[] {
  return problems.toSorted(
    (a, b) =>
      SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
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
