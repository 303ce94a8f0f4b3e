import { listOf } from '../words.ts';

export const COMPARISONS = ['at least', 'at most', 'exactly'] as const;

export interface Amount {
  readonly compare: (typeof COMPARISONS)[number];
  readonly value: number;
}

/** `not` holds when none of its parts does. */
export interface Group<Test> {
  readonly kind: 'all' | 'any' | 'not';
  readonly of: readonly Compound<Test>[];
}

/** One of a game's tests, or several in a group. It is data, and is never run as text. */
export type Compound<Test> = Test | Group<Test>;

export function isGroup<Test extends object>(condition: Compound<Test>): condition is Group<Test> {
  return 'of' in condition;
}

export function meets(found: number, { compare, value }: Amount): boolean {
  if (compare === 'exactly') return found === value;
  return compare === 'at least' ? found >= value : found <= value;
}

export function satisfies<Test extends object>(
  condition: Compound<Test>,
  passes: (test: Test) => boolean,
): boolean {
  if (!isGroup(condition)) return passes(condition);
  const holds = (part: Compound<Test>): boolean => satisfies(part, passes);
  return condition.kind === 'all'
    ? condition.of.every(holds)
    : condition.of.some(holds) === (condition.kind === 'any');
}

export function testsIn<Test extends object>(condition: Compound<Test>): Test[] {
  return isGroup(condition) ? condition.of.flatMap((part) => testsIn(part)) : [condition];
}

/** The tests that gave a condition its answer. */
export function decidingTests<Test extends object>(
  condition: Compound<Test>,
  passes: (test: Test) => boolean,
): Test[] {
  if (!isGroup(condition)) return [condition];
  const wanted = satisfies(condition, passes) !== (condition.kind === 'not');
  return condition.of
    .filter((part) => satisfies(part, passes) === wanted)
    .flatMap((part) => decidingTests(part, passes));
}

/** The condition with some of its tests left open: each comes out as best suits the `wanted` answer. */
export function leavingOpen<Test extends object>(
  condition: Compound<Test>,
  isOpen: (test: Test) => boolean,
  wanted = true,
): Compound<Test> {
  if (!isGroup(condition)) return isOpen(condition) ? { kind: wanted ? 'all' : 'any', of: [] } : condition;
  return {
    ...condition,
    of: condition.of.map((part) => leavingOpen(part, isOpen, wanted !== (condition.kind === 'not'))),
  };
}

/** A clause to follow "where" or "when". */
export function clauseOf<Test extends object>(
  condition: Compound<Test>,
  say: (test: Test, negated: boolean) => string,
): string {
  if (!isGroup(condition)) return say(condition, false);
  const parts = condition.of.map((part) => {
    if (!isGroup(part)) return say(part, condition.kind === 'not');
    const mixes = condition.of.length > 1 && (part.kind === 'any') !== (condition.kind === 'any');
    const inner = clauseOf(part, say);
    const clause = part.of.length > 1 && (condition.kind === 'not' || mixes) ? `(${inner})` : inner;
    return condition.kind === 'not' ? `it is not true that ${clause}` : clause;
  });
  if (parts.length === 0) return condition.kind === 'any' ? 'nothing will do' : 'anything will do';
  return listOf(parts, condition.kind === 'any' ? 'or' : 'and');
}
