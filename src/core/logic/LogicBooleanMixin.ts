import { AskEach } from './askEach.ts';
import { LogicError, truthOf, type Decider, type Logic, type LogicName } from './logic.ts';
import { runAt } from './runs.ts';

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

/** One question on the way through a chain, whose inner chains are laid out in line to save a call each. */
interface Step<Question> {
  readonly member: Logic<Question>;
  /** The step to go on with if it agrees with the default. Null ends the chain. */
  readonly next: Step<Question> | null;
  /** Another chance, if it says the opposite. Without one, that decides. */
  readonly otherwise: Step<Question> | null;
}

const STALE = -1;

/** Far more than any rules need, and well within the call stack. */
const DEEPEST_CHAIN = 1200;

let edits = 0;

/** Grows whenever a chain that is in use changes, so that what was worked out from chains can be kept till then. */
export function chainEdits(): number {
  return edits;
}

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
  protected resolved: readonly Logic<Question>[] = [];
  private first: Step<Question> | null = null;
  private resolvedAt = STALE;
  private editsSeen = STALE;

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
    if (!this.isResolved(engine)) this.verify(engine);
    const { defaultValue } = this;
    let step = this.first;
    while (step !== null) {
      const answer = step.member.decide(question, engine);
      if ((answer === true || (answer !== false && truthOf(answer, step.member))) === defaultValue)
        step = step.next;
      else if (step.otherwise === null) return !defaultValue;
      else step = step.otherwise;
    }
    return defaultValue;
  }

  /** Throws if this chain, or one inside it, names unknown logic or contains itself. */
  verify(engine: Decider): void {
    LogicBooleanMixin.resolve(this as Logic<unknown>, engine, new Set());
  }

  private isResolved({ revision }: Decider): boolean {
    return this.resolvedAt === revision && this.editsSeen === edits;
  }

  /** Looks up the names in a chain and all below it, each chain once until something changes. */
  private static resolve(asker: Logic<unknown>, engine: Decider, above: Set<Logic<unknown>>): void {
    const chain = asker instanceof LogicBooleanMixin ? asker : null;
    if (chain?.isResolved(engine)) return;
    if (above.has(asker)) {
      const path = [...above, asker];
      const names = path.slice(path.indexOf(asker)).map((step) => step.name);
      throw new LogicError(`The chain ${asker.name} contains itself: ${names.join(' > ')}.`);
    }
    if (above.size > DEEPEST_CHAIN) {
      throw new LogicError(
        `Chains nest more than ${DEEPEST_CHAIN} deep at ${asker.name}, which is the limit.`,
      );
    }
    above.add(asker);
    const members: Logic<unknown>[] = [];
    for (const name of namesAskedBy(asker)) {
      const member = engine.find(name);
      if (!member) throw new LogicError(`The chain ${asker.name} names ${name}, which is not registered.`);
      LogicBooleanMixin.resolve(member, engine, above);
      const [only, second] = LogicBooleanMixin.inside(member);
      members.push(only && !second ? only : member);
    }
    above.delete(asker);
    if (!chain) return;
    chain.resolved = members;
    chain.first = LogicBooleanMixin.firstStep(members, chain.defaultValue);
    chain.resolvedAt = engine.revision;
    chain.editsSeen = edits;
  }

  /** The members of a chain that decides in the usual way. Other logic has none. */
  private static inside(logic: Logic<unknown>): readonly Logic<unknown>[] {
    return logic instanceof LogicBooleanMixin && logic.decide === LogicBooleanMixin.prototype.decide
      ? logic.resolved
      : [];
  }

  private static firstStep(members: readonly Logic<unknown>[], defaultValue: boolean): Step<unknown> | null {
    const chances = members.map((member) => {
      const opposite = member instanceof LogicBooleanMixin && member.defaultValue !== defaultValue;
      const inner = opposite ? LogicBooleanMixin.inside(member) : [];
      return inner.length > 0 ? inner : [member];
    });
    const firstChances = chances.flatMap(([first]) => first ?? []);
    const steps: (Step<unknown> | null)[] = [];
    for (let at = members.length - 1; at >= 0; at--) {
      const next = steps[at + 1] ?? null;
      const step = (chances[at] ?? []).reduceRight<Step<unknown> | null>(
        (otherwise, member) => ({ member, next, otherwise }),
        null,
      );
      const run = defaultValue ? runAt(firstChances, at) : undefined;
      steps[at] = run ? { member: run, next: steps[at + run.members.length] ?? null, otherwise: step } : step;
    }
    return steps[0] ?? null;
  }

  private changed(): this {
    if (this.resolvedAt !== STALE) edits++;
    return this;
  }
}

function namesAskedBy(asker: Logic<unknown>): readonly string[] {
  if (asker instanceof AskEach) return typeof asker.ask === 'string' ? [asker.ask] : [];
  if (!(asker instanceof LogicBooleanMixin)) return [];
  return asker.members.filter((member) => member.enabled).map((member) => member.name);
}
