import { InputError } from '../../formats/InputError.ts';
import { sortProblems, unreadable, type FixableProblem } from '../problem.ts';

export interface PackProblem extends FixableProblem {
  /** The variants that it bears on. Empty if it bears on the whole pack. */
  readonly variants: readonly string[];
}

/** Gathers problems. One that several variants share is kept once, as it was last given. */
export class ProblemList {
  private readonly found = new Map<string, PackProblem>();

  add(problems: readonly FixableProblem[], variants: readonly string[] = []): void {
    for (const problem of problems) {
      const key = `${problem.file}:${problem.line}:${problem.message}`;
      const earlier = this.found.get(key)?.variants;
      this.found.set(key, {
        ...problem,
        variants: earlier ? [...new Set([...earlier, ...variants])] : variants,
      });
    }
  }

  /** A file that cannot be read is a problem like any other. */
  attempt<Value>(code: string, read: () => Value, variants: readonly string[] = []): Value | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.add([unreadable(code, error)], variants);
      return undefined;
    }
  }

  /** The worst first. A line that has an error is not also held against the DTD, nor told twice that it is broken. */
  sorted(): PackProblem[] {
    const all = [...this.found.values()];
    const wrong = new Set(
      all.filter(({ severity }) => severity === 'error').map(({ file, line }) => `${file}:${line}`),
    );
    const twinOf = ({ file, line }: PackProblem, code: string): PackProblem | undefined =>
      all.find((other) => other.code === code && other.file === file && other.line === line);
    return sortProblems(
      all.flatMap((problem) => {
        const { code, file, line } = problem;
        if (code === 'pack/breaks-dtd' && wrong.has(`${file}:${line}`)) return [];
        if (code === 'pack/not-well-formed' && twinOf(problem, 'drawing/unreadable')) return [];
        return code === 'drawing/unreadable'
          ? { ...problem, fixes: twinOf(problem, 'pack/not-well-formed')?.fixes }
          : problem;
      }),
    );
  }
}
