/** The name of a piece of logic. Any string will do; a typed one also checks the question asked of it. */
export type LogicName<Question> = string & { readonly question?: (question: Question) => void };

/** What logic may ask of the engine that runs it. */
export interface Decider {
  /** Changes whenever a name comes to mean other logic. No two engines share a value. */
  readonly revision: number;
  find(name: string): Logic<unknown> | undefined;
  decide<Question>(name: LogicName<Question>, question: Question): boolean;
}

/** One small rule that answers yes or no. */
export interface Logic<Question> {
  readonly name: LogicName<Question>;
  /** What a yes means, in the players' words: "No building is one corner away". */
  readonly title?: string;
  /** The fast path: builds no text. */
  decide(question: Question, engine: Decider): boolean;
  /** Why the answer is no, naming the things on the board. Called only after a no. Empty if it has nothing to say. */
  because?(question: Question, engine: Decider): string | undefined;
  /** In a chain that adds up its members, such as strength: how much a yes adds. Without it, 1. */
  amount?(question: Question): number;
}

/** Gives an object literal its question type. */
export function logic<Question>(definition: Logic<Question>): Logic<Question> {
  return definition;
}

/** A fault in how logic was put together, as opposed to a no. */
export class LogicError extends Error {
  override readonly name = 'LogicError';
}

/** Callers without types may answer anything. A promise would count as yes, whatever it came to. */
export function truthOf(answer: unknown, { name }: { readonly name: string }): boolean {
  if (typeof answer === 'boolean') return answer;
  if (typeof (answer as Partial<PromiseLike<unknown>> | null)?.then !== 'function') return Boolean(answer);
  throw new LogicError(`${name} answered with a promise. Logic must answer at once, with true or false.`);
}
