import { resolve } from 'node:path';

export interface Measure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
}

/** The benchmark runs in the project's root. */
export function corpusPath(path: string): string {
  return resolve(process.env.RULESCOPE_CORPUS ?? '../shared/corpus', path);
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(Math.ceil(values.length * share) - 1, 0)] ?? NaN;
}

export function timeOf(job: () => unknown): number {
  const before = performance.now();
  job();
  return performance.now() - before;
}
