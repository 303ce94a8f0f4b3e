import type { Logic } from './logic.ts';

/**
 * Some logic that default-true chains list in a row, with one function that asks it all. The JavaScript engine can
 * lay that function out in line, which a loop over members prevents. It only ever speeds up a yes.
 */
export interface Run<Question> extends Logic<Question> {
  readonly members: readonly Logic<Question>[];
}

const byFirstMember = new WeakMap<Logic<never>, Run<unknown>[]>();

/** `decide` must be the members' answers joined by "and", and nothing more. */
export function addRun<Question>(
  members: readonly [Logic<Question>, ...Logic<Question>[]],
  decide: Logic<Question>['decide'],
): Run<Question> {
  const run = { name: members.map(({ name }) => name).join(' and '), members, decide };
  byFirstMember.set(members[0], [...(byFirstMember.get(members[0]) ?? []), run as Run<unknown>]);
  return run;
}

/** The first run that this very logic has from some place on. A member that is replaced, moved or off breaks its run. */
export function runAt(asked: readonly Logic<unknown>[], start: number): Run<unknown> | undefined {
  const runs = asked[start] && byFirstMember.get(asked[start]);
  return runs?.find(({ members }) => members.every((member, at) => member === asked[start + at]));
}
