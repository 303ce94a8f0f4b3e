import { describePlace } from './InputError.ts';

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

/** `file:line: severity: message`, as editors read it. */
export function describeProblem(problem: Problem): string {
  return `${describePlace(problem)}: ${problem.severity}: ${problem.message}`;
}
