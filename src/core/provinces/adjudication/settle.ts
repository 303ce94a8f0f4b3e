import type { Command, Decision } from './Command.ts';
import type { Outlook } from './Outlook.ts';

/** An open decision, with the order that it belongs to. */
interface Question {
  readonly kind: 'move' | 'support' | 'path';
  readonly command: Command;
  readonly decision: Decision;
}

function answer({ kind, command }: Question, outlook: Outlook): boolean {
  if (kind === 'move') return outlook.arrives(command);
  return kind === 'path' ? outlook.hasPath(command) : outlook.cutter(command) === null;
}

/** Decides a question if no guess about the others could change its answer. */
function tryToDecide(question: Question, hopeful: Outlook): boolean {
  if (answer(question, hopeful.opposite)) question.decision.value = true;
  else if (!answer(question, hopeful)) question.decision.value = false;
  return question.decision.value !== null;
}

/** Convoys bear on supports, and supports on moves, so most are decided the first time round. */
function openQuestions(commands: readonly Command[]): Question[] {
  const open: Question[] = [];
  for (const command of commands) {
    if (command.path.value === null) open.push({ kind: 'path', command, decision: command.path });
  }
  for (const command of commands) {
    const decision = command.success;
    if (!command.moving && decision.value === null) open.push({ kind: 'support', command, decision });
  }
  for (const command of commands) {
    if (command.moving) open.push({ kind: 'move', command, decision: command.success });
  }
  return open;
}

/** Decides every move, support and convoy. Each round decides at least one, so it always ends. */
export function settle(commands: readonly Command[], hopeful: Outlook): void {
  let open = openQuestions(commands);
  while (open.length > 0) {
    const left = open.filter(
      (question) => question.decision.value === null && !tryToDecide(question, hopeful),
    );
    if (left.length === open.length) untie(knotIn(left, hopeful));
    open = left;
  }
}

/**
 * Decisions that wait only on each other. With a convoy among them it is a paradox, and those convoys fail
 * (Szykman's rule). Supports that hang on each other across hard borders fail likewise. Moves alone are a circle.
 */
function untie(knot: readonly Question[]): void {
  const has = (kind: Question['kind']): boolean => knot.some((question) => question.kind === kind);
  const culprit = has('path') ? 'path' : has('support') ? 'support' : 'move';
  for (const { kind, command, decision } of knot) {
    if (kind !== culprit) continue;
    decision.value = kind === 'move';
    command.settledAs = kind === 'move' ? 'circle' : 'paradox';
  }
}

type Links = ReadonlyMap<Decision, Iterable<Decision>>;

/** Some questions that all wait on each other, and on nothing else. */
function knotIn(open: readonly Question[], hopeful: Outlook): Question[] {
  const waitsOn = new Map(open.map((question) => [question.decision, consultedFor(question, hopeful)]));
  const awaitedBy = new Map(open.map(({ decision }) => [decision, [] as Decision[]]));
  for (const [decision, others] of waitsOn) for (const other of others) awaitedBy.get(other)?.push(decision);
  let knot = new Set<Decision>();
  let start = open[0]?.decision;
  while (start) {
    knot = reachable(start, waitsOn);
    const behind = reachable(start, awaitedBy);
    start = [...knot].findLast((decision) => !behind.has(decision));
  }
  return open.filter(({ decision }) => knot.has(decision));
}

function consultedFor(question: Question, hopeful: Outlook): Set<Decision> {
  const consulted = new Set<Decision>();
  hopeful.consulted = hopeful.opposite.consulted = consulted;
  answer(question, hopeful);
  hopeful.consulted = hopeful.opposite.consulted = null;
  return consulted;
}

function reachable(start: Decision, links: Links): Set<Decision> {
  const found = new Set([start]);
  for (const decision of found) for (const next of links.get(decision) ?? []) found.add(next);
  return found;
}
