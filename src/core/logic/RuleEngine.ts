import { explain, outline, type Explainer, type ExplainOptions, type Explanation } from './explanation.ts';
import { LogicError, truthOf, type Logic, type LogicName } from './logic.ts';
import { LogicBooleanMixin } from './LogicBooleanMixin.ts';

/** A plugin. It works only by registering, replacing and mixing in logic. */
export interface RuleSet {
  readonly id: string;
  readonly title: string;
  readonly description?: string;
  readonly needs?: readonly string[];
  readonly excludes?: readonly string[];
  /** Makes this a bridge, which loads by itself once all the listed sets are on. */
  readonly joins?: readonly string[];
  /** Called once for each engine. Chains change as they are mixed into, so make them here. */
  install(engine: RuleEngine): void;
}

/** No honest rule asks the engine this many times from within itself. */
const DEEPEST = 100;

let revisions = 0;

/** Holds logic by name. Chains keep only names, so a replacement reaches every chain that lists it. */
export class RuleEngine implements Explainer {
  revision = ++revisions;
  private readonly logics = new Map<string, Logic<unknown>>();
  private readonly origins = new Map<string, string | null>();
  private readonly loaded: RuleSet[] = [];
  private installing: string | null = null;
  private depth = 0;

  /** In the order they were loaded. */
  get ruleSets(): readonly RuleSet[] {
    return this.loaded;
  }

  load(ruleSet: RuleSet): this {
    const has = (id: string): boolean => this.loaded.some((other) => other.id === id);
    if (has(ruleSet.id)) return this;
    const missing = ruleSet.needs?.find((id) => !has(id));
    if (missing) throw new LogicError(`The rule set ${ruleSet.title} needs ${missing}, which is not loaded.`);
    const rival = this.loaded.find((other) => excludeEachOther(ruleSet, other));
    if (rival) throw new LogicError(`The rule set ${ruleSet.title} cannot be used with ${rival.title}.`);
    this.installing = ruleSet.id;
    try {
      ruleSet.install(this);
    } finally {
      this.installing = null;
    }
    this.loaded.push(ruleSet);
    return this;
  }

  register<Question>(...logics: readonly Logic<Question>[]): this {
    for (const added of logics) {
      if (this.find(added.name)) {
        throw new LogicError(`${added.name} is already registered. Use replace to change it.`);
      }
      this.store(added);
    }
    return this;
  }

  replace<Question>(replacement: Logic<Question>): this {
    this.get(replacement.name);
    return this.store(replacement);
  }

  /** For asking "what if": an engine that shares this one's chains, but has other logic under some names. */
  supposing<Question>(replacements: readonly Logic<Question>[], origin: string | null = null): RuleEngine {
    const other = new RuleEngine();
    for (const [name, known] of this.logics) other.logics.set(name, known);
    for (const [name, ruleSet] of this.origins) other.origins.set(name, ruleSet);
    other.loaded.push(...this.loaded);
    other.installing = origin;
    for (const replacement of replacements) other.replace(replacement);
    other.installing = null;
    return other;
  }

  /** Adds a member to the end of a chain. Given logic rather than a name, registers it too. */
  mixIn<Question>(
    chain: LogicName<Question>,
    member: Logic<Question> | LogicName<Question>,
    key?: string,
  ): this {
    const name = typeof member === 'string' ? member : member.name;
    if (typeof member !== 'string' && this.find(name) !== member) this.register(member);
    this.chain(chain).addMixin(key ?? name, name, this.installing);
    return this;
  }

  find(name: string): Logic<unknown> | undefined {
    return this.logics.get(name);
  }

  chain<Question>(name: LogicName<Question>): LogicBooleanMixin<Question> {
    const found = this.get(name);
    if (found instanceof LogicBooleanMixin) return found;
    throw new LogicError(`${name} is not a chain, so nothing can be mixed into it.`);
  }

  ruleSetOf(name: string): string | null {
    return this.origins.get(name) ?? null;
  }

  decide<Question>(name: LogicName<Question>, question: Question): boolean {
    if (this.depth > DEEPEST) throw new LogicError(`${name} asks itself without end.`);
    this.depth++;
    try {
      const asked = this.get(name);
      const answer = asked.decide(question, this);
      return answer === true || (answer !== false && truthOf(answer, asked));
    } finally {
      this.depth--;
    }
  }

  explain<Question>(
    name: LogicName<Question>,
    question: Question,
    options: ExplainOptions = {},
  ): Explanation {
    return explain(this, this.get(name), question, options);
  }

  /** A chain's tree with nothing asked. */
  outline(name: string): Explanation {
    const subject = this.get(name);
    if (subject instanceof LogicBooleanMixin) subject.verify(this);
    return outline(this, subject);
  }

  private get(name: string): Logic<unknown> {
    const found = this.logics.get(name);
    if (!found) throw new LogicError(`No logic named ${name} is registered.`);
    return found;
  }

  private store<Question>(stored: Logic<Question>): this {
    this.logics.set(stored.name, stored as Logic<unknown>);
    this.origins.set(stored.name, this.installing);
    this.revision = ++revisions;
    return this;
  }
}

export function excludeEachOther(a: RuleSet, b: RuleSet): boolean {
  return (a.excludes?.includes(b.id) ?? false) || (b.excludes?.includes(a.id) ?? false);
}
