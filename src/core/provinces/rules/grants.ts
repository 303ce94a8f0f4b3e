import type { Logic } from '../../logic/logic.ts';
import { LogicBooleanMixin } from '../../logic/LogicBooleanMixin.ts';
import type { OrderQuestion } from './question.ts';

/** A member of a default-false chain that answers can name. */
export interface Grant extends Logic<OrderQuestion> {
  /** As a sentence has it: the house rule “Railway”. */
  readonly cited?: string;
}

/** What one rule adds to a number. */
export interface Change {
  readonly rule: string;
  readonly by: number;
}

export const NO_CHANGES: readonly Change[] = [];

function membersOf(name: string, { situation: { engine } }: OrderQuestion): Grant[] {
  const chain = engine.find(name);
  if (!(chain instanceof LogicBooleanMixin)) return [];
  return chain.members.flatMap((member) => (member.enabled && engine.find(member.name)) || []);
}

function granting(chain: string, question: OrderQuestion): Grant[] {
  return membersOf(chain, question).filter(({ name }) => question.situation.engine.decide(name, question));
}

/** Every member of the chain that says yes counts, and not only the first. */
export function changesBy(chain: string, question: OrderQuestion): Change[] {
  return granting(chain, question)
    .map((grant) => ({
      rule: grant.cited ?? `“${grant.title ?? grant.name}”`,
      by: grant.amount?.(question) ?? 1,
    }))
    .filter(({ by }) => by !== 0);
}

export function sumOf(changes: readonly Change[]): number {
  return changes.reduce((sum, { by }) => sum + by, 0);
}

/** The special rules that a yes rests on. None if the usual rules say yes too. */
export function citedFor(chain: string, question: OrderQuestion): string[] {
  const cited = granting(chain, question).map((grant) => grant.cited);
  return cited.every((name) => name !== undefined) ? cited : [];
}

/** A reason, followed by why each special rule that bears on the question does not help. */
export function withNearMisses(reason: string, chain: string, question: OrderQuestion): string {
  const { engine } = question.situation;
  const misses = membersOf(chain, question).flatMap((grant) =>
    grant.cited && !engine.decide(grant.name, question) ? (grant.because?.(question, engine) ?? []) : [],
  );
  return [reason, ...misses].filter(Boolean).join(' ');
}
