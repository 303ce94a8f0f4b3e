import { describePlace } from './InputError.ts';
import type { TextEdit } from './textEdits.ts';

export type Severity = 'error' | 'warning' | 'note';

/** A fault in a variant or a board, with its place in the file. */
export interface Problem {
  readonly severity: Severity;
  /** Stable, and namespaced: `graph/one-way`. */
  readonly code: string;
  /** What is wrong, and how to mend it. */
  readonly message: string;
  readonly file: string;
  readonly line: number;
  /** The ids of the provinces concerned. */
  readonly provinces: readonly string[];
}

/** A way to mend a problem. Its offsets hold only for the text that was checked. */
export interface Fix {
  readonly label: string;
  readonly edits: readonly TextEdit[];
}

export interface FixableProblem extends Problem {
  /** The likeliest first. */
  readonly fixes?: readonly Fix[];
}

/** `file:line: severity: message`, as editors read it. */
export function describeProblem(problem: Problem): string {
  return `${describePlace(problem)}: ${problem.severity}: ${problem.message}`;
}
