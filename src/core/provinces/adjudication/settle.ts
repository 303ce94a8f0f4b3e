import type { OrderedUnit, Decision } from './OrderedUnit.ts';
import type { OrderSheet } from './OrderSheet.ts';
import type { Outlook } from './Outlook.ts';

/** An open decision, with the order that it belongs to. */
interface Question {
  readonly kind: 'move' | 'support' | 'path';
  readonly ordered: OrderedUnit;
  readonly decision: Decision;
}

function answer({ kind, ordered }: Question, outlook: Outlook): boolean {
  if (kind === 'move') return outlook.arrives(ordered);
  return kind === 'path' ? outlook.hasPath(ordered) : outlook.cutter(ordered) === null;
}

/** Decides a question if no guess about the others could change its answer. */
function tryToDecide(question: Question, hopeful: Outlook): boolean {
  const { decision } = question;
  if (decision.value !== null) return true;
  if (answer(question, hopeful.opposite)) decision.value = true;
  else if (!answer(question, hopeful)) decision.value = false;
  return decision.value !== null;
}

/** Convoys bear on supports, and supports on moves, so asking in that order leaves few questions open. */
function firstRound({ moves, supports }: OrderSheet, hopeful: Outlook): Question[] {
  const open: Question[] = [];
  const ask = (kind: Question['kind'], ordered: OrderedUnit, decision: Decision): void => {
    const question = { kind, ordered, decision };
    if (!tryToDecide(question, hopeful)) open.push(question);
  };
  for (const move of moves) if (move.route) ask('path', move, move.path);
  // What nothing stands against needs no asking, and most orders are of that kind.
  for (const support of supports) {
    if (support.attackers.length === 0) support.success.value = true;
    else ask('support', support, support.success);
  }
  for (const move of moves) {
    if (!move.fleets && !move.occupant && move.contenders.length === 1) move.success.value = true;
    else ask('move', move, move.success);
  }
  return open;
}

/** Decides every move, support and convoy. Each round decides at least one, so it always ends. */
export function settle(sheet: OrderSheet, hopeful: Outlook): void {
  let open = firstRound(sheet, hopeful);
  while (open.length > 0) {
    const left = open.filter((question) => !tryToDecide(question, hopeful));
    if (left.length === open.length) untie(knotIn(left, hopeful));
    open = left;
  }
  for (const move of sheet.moves) {
    const defender = move.success.value ? hopeful.defender(move) : null;
    if (defender) defender.dislodgedBy = move;
  }
}

/**
 * Decisions that wait only on each other. With a convoy among them it is a paradox, and those convoys fail
 * (Szykman's rule). Supports that hang on each other across hard borders fail likewise. Moves alone are a circle.
 */
function untie(knot: readonly Question[]): void {
  const has = (kind: Question['kind']): boolean => knot.some((question) => question.kind === kind);
  const culprit = has('path') ? 'path' : has('support') ? 'support' : 'move';
  for (const { kind, ordered, decision } of knot) {
    if (kind !== culprit) continue;
    decision.value = kind === 'move';
    ordered.settledAs = kind === 'move' ? 'circle' : 'paradox';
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
