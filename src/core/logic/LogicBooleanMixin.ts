import { AskEach } from './askEach.ts';
import { type Decider, type Logic, LogicError, type LogicName } from './logic.ts';

export interface Member {
  readonly key: string;
  /** The logic that the engine is asked for. */
  readonly name: string;
  readonly enabled: boolean;
  /** The rule set that mixed it in. */
  readonly ruleSet: string | null;
}

export interface ChainOptions<Question> {
  readonly title?: string;
  readonly members?: readonly LogicName<Question>[];
  /** The sentence for a no. Without one, the members' reasons are used. */
  readonly because?: (question: Question, engine: Decider) => string | undefined;
}

const STALE = -1;

/**
 * A chain of named logic. It answers with its default, unless a member says the opposite:
 * members restrict a default-true chain, and expand a default-false one.
 */
export class LogicBooleanMixin<Question> implements Logic<Question> {
  readonly name: LogicName<Question>;
  readonly defaultValue: boolean;
  readonly title: string | undefined;
  readonly because: ChainOptions<Question>['because'];
  private byKey = new Map<string, Member>();
  private resolved: readonly Logic<Question>[] = [];
  private resolvedAt = STALE;

  constructor(name: string, defaultValue: boolean, options: ChainOptions<Question> = {}) {
    this.name = name;
    this.defaultValue = defaultValue;
    this.title = options.title;
    this.because = options.because;
    for (const member of options.members ?? []) this.addMixin(member);
  }

  /** In the order they are asked. */
  get members(): readonly Member[] {
    return [...this.byKey.values()];
  }

  /** Adds a member at the end. A key that is already in use keeps its place and takes the new name. */
  addMixin(key: string, name: string = key, ruleSet: string | null = null): this {
    this.byKey.set(key, { key, name, enabled: true, ruleSet });
    return this.changed();
  }

  removeMixin(key: string): this {
    this.byKey.delete(key);
    return this.changed();
  }

  setEnabled(key: string, enabled: boolean): this {
    const member = this.byKey.get(key);
    if (!member) throw new LogicError(`The chain ${this.name} has no member ${key}.`);
    this.byKey.set(key, { ...member, enabled });
    return this.changed();
  }

  /** Puts the listed keys first, in that order. The other members keep theirs. */
  reorder(keys: readonly string[]): this {
    const listed = keys.flatMap((key) => this.byKey.get(key) ?? []);
    this.byKey = new Map([...listed, ...this.members].map((member) => [member.key, member]));
    return this.changed();
  }

  decide(question: Question, engine: Decider): boolean {
    const members = this.resolvedAt === engine.revision ? this.resolved : this.resolve(engine);
    const { defaultValue } = this;
    for (const member of members) {
      if (member.decide(question, engine) !== defaultValue) return !defaultValue;
    }
    return defaultValue;
  }

  /** Throws if this chain, or one inside it, names unknown logic or contains itself. */
  verify(engine: Decider): void {
    verify(this as Logic<unknown>, engine, []);
  }

  /** Names are looked up again whenever the engine or the chain has changed since the last decision. */
  private resolve(engine: Decider): readonly Logic<Question>[] {
    this.verify(engine);
    this.resolved = this.members.flatMap(({ name, enabled }) => (enabled && engine.find(name)) || []);
    this.resolvedAt = engine.revision;
    return this.resolved;
  }

  private changed(): this {
    this.resolvedAt = STALE;
    return this;
  }
}

function namesAskedBy(asker: Logic<unknown>): readonly string[] {
  if (asker instanceof AskEach) return typeof asker.ask === 'string' ? [asker.ask] : [];
  if (!(asker instanceof LogicBooleanMixin)) return [];
  return asker.members.filter((member) => member.enabled).map((member) => member.name);
}

function verify(asker: Logic<unknown>, engine: Decider, above: readonly Logic<unknown>[]): void {
  const path = [...above, asker];
  if (above.includes(asker)) {
    const names = path.slice(above.indexOf(asker)).map((step) => step.name);
    throw new LogicError(`The chain ${asker.name} contains itself: ${names.join(' > ')}.`);
  }
  for (const name of namesAskedBy(asker)) {
    const member = engine.find(name);
    if (!member) throw new LogicError(`The chain ${asker.name} names ${name}, which is not registered.`);
    verify(member, engine, path);
  }
}
