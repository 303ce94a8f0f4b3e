import { AskEach } from './askEach.ts';
import { truthOf, type Decider, type Logic } from './logic.ts';
import { LogicBooleanMixin, type Member } from './LogicBooleanMixin.ts';

/**
 * `passed`: agreed with its chain's default, so the chain went on. `decided`: said the opposite.
 * `skipped`: never asked. `off`: switched off.
 */
export type Outcome = 'passed' | 'decided' | 'skipped' | 'off';

export interface Explanation {
  readonly name: string;
  /** Its key in the chain above. */
  readonly key: string;
  readonly title: string;
  /** The rule set that supplied this logic, or mixed it in. */
  readonly ruleSet: string | null;
  readonly outcome: Outcome;
  /** Null when it was not asked. */
  readonly value: boolean | null;
  /** The sentence for a no. */
  readonly reason: string | null;
  /** A chain's default; null for other logic. */
  readonly default: boolean | null;
  readonly members: readonly Explanation[];
}

export interface ExplainOptions {
  /** Carry on past the first failure, to find every objection. */
  readonly all?: boolean;
}

export interface Explainer extends Decider {
  ruleSetOf(name: string): string | null;
}

type Answer = Pick<Explanation, 'value' | 'reason' | 'members'>;

/** Runs the logic that `decide` runs, and records the way to the answer. */
export function explain(
  engine: Explainer,
  subject: Logic<unknown>,
  question: unknown,
  options: ExplainOptions,
): Explanation {
  const answer = answerOf(engine, subject, question, options);
  return { ...outline(engine, subject, 'decided', false), ...answer };
}

/** The shape of some logic, with nothing asked. */
export function outline(
  engine: Explainer,
  subject: Logic<unknown>,
  outcome: Outcome = 'skipped',
  nested = true,
): Explanation {
  const chain = subject instanceof LogicBooleanMixin ? subject : null;
  return {
    name: subject.name,
    key: subject.name,
    title: subject.title ?? subject.name,
    ruleSet: engine.ruleSetOf(subject.name),
    outcome,
    value: null,
    reason: null,
    default: chain?.defaultValue ?? null,
    members: chain && nested ? chain.members.map((member) => unasked(engine, member)) : [],
  };
}

function unasked(engine: Explainer, member: Member): Explanation {
  const subject = engine.find(member.name) ?? { name: member.name, decide: () => false };
  const outcome = member.enabled ? 'skipped' : 'off';
  return asMember(outline(engine, subject, outcome, member.enabled), member);
}

function asMember(node: Explanation, { key, ruleSet }: Member): Explanation {
  return { ...node, key, ruleSet: node.ruleSet ?? ruleSet };
}

function answerOf(
  engine: Explainer,
  subject: Logic<unknown>,
  question: unknown,
  options: ExplainOptions,
): Answer {
  if (subject instanceof LogicBooleanMixin) return answerOfChain(engine, subject, question, options);
  if (subject instanceof AskEach) return answerOfParts(engine, subject, question, options);
  const value = truthOf(subject.decide(question, engine), subject);
  const reason = value ? null : (subject.because?.(question, engine) ?? plainNo(subject));
  return { value, reason, members: [] };
}

function answerOfChain(
  engine: Explainer,
  chain: LogicBooleanMixin<unknown>,
  question: unknown,
  options: ExplainOptions,
): Answer {
  chain.verify(engine);
  const carryOn = options.all === true && chain.defaultValue;
  let decided = false;
  const members: Explanation[] = [];
  for (const member of chain.members) {
    const subject = member.enabled ? engine.find(member.name) : undefined;
    if (!subject || (decided && !carryOn)) {
      members.push(unasked(engine, member));
      continue;
    }
    const node = asMember(explain(engine, subject, question, options), member);
    if (node.value !== chain.defaultValue) decided = true;
    members.push(node.value === chain.defaultValue ? { ...node, outcome: 'passed' } : node);
  }
  const value = chain.defaultValue !== decided;
  if (value) return { value, reason: null, members };
  const reasons = members.flatMap((member) => member.reason || []);
  const inner = chain.defaultValue ? reasons[0] : [...new Set(reasons)].join(' ');
  return { value, reason: chain.because?.(question, engine) ?? (inner || plainNo(chain)), members };
}

function answerOfParts(
  engine: Explainer,
  asker: AskEach<unknown, unknown>,
  question: unknown,
  options: ExplainOptions,
): Answer {
  const members: Explanation[] = [];
  // Deciding first raises the engine's error for an unknown name or a cycle.
  const value = asker.decide(question, engine);
  for (const part of asker.about(question)) {
    const subject = engine.find(asker.nameFor(part));
    if (!subject) break;
    const node = explain(engine, subject, part, options);
    members.push({
      ...node,
      title: asker.label?.(part) ?? node.title,
      outcome: node.value ? 'passed' : 'decided',
    });
    if (!node.value && !options.all) break;
  }
  const inner = members.find((member) => member.reason !== null)?.reason ?? plainNo(asker);
  return { value, reason: value ? null : (asker.reword?.(question, inner) ?? inner), members };
}

function plainNo(subject: Logic<unknown>): string {
  return subject.title ? `This does not hold: ${subject.title}.` : `${subject.name} says no.`;
}

/** The innermost rules that said no and so caused a no, in order. Empty for a yes. */
export function objections(node: Explanation): readonly Explanation[] {
  if (node.value !== false) return [];
  // A default-false chain fails as a whole: no one member is the cause.
  const inner = node.default === false ? [] : node.members.flatMap(objections);
  return inner.length > 0 ? inner : [node];
}
