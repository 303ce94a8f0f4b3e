import type { Phase } from './phase.ts';
import type { TurnRecord } from './review/record.ts';
import type { ProvinceRules } from './rules/ruleSets.ts';
import type { Position } from './variant.ts';

/** One turn's orders. Turns with the same parent are other ways to play the same position. */
export interface GameTurn {
  readonly id: number;
  readonly parent: number | null;
  /** As it was written, unreadable lines included. */
  readonly text: string;
  /** The phase that it was written for. An edit to the variant or the rules can move it to another. */
  readonly phase?: Phase;
  /** Where a pasted game stood at this turn, if that is not where the turn before leaves it. */
  readonly start?: Game['start'];
  /** Only the turns of a pasted game have one. */
  readonly record?: TurnRecord;
}

/** A line of a pasted game that looks like an order, and is none. */
export interface Unread {
  readonly line: number;
  readonly text: string;
  readonly problem: string;
}

/** A game as plain data. Every later position follows from its start, its rules and its turns. */
export interface Game {
  readonly start: { readonly phase: Phase; readonly position: Position };
  readonly rules: ProvinceRules;
  /** Oldest first, so a turn comes after its parent. A turn that nothing follows is not yet resolved. */
  readonly turns: readonly GameTurn[];
  /** The lines of a pasted game that were of use, to be mended and read again. It goes into no link. */
  readonly pasted?: { readonly text: string; readonly unread: readonly Unread[] };
}

/** The turns from the start to one that nothing follows. */
export type Line = readonly GameTurn[];

/** A changed game, and the turn that the user is then at. */
export interface GameStep {
  readonly game: Game;
  readonly cursor: number;
}

/** Turns that follow each other. */
export function turnsInLine(texts: readonly string[]): GameTurn[] {
  return texts.map((text, index) => ({ id: index + 1, parent: index || null, text }));
}

function pathTo({ turns }: Game, id: number | null): GameTurn[] {
  const path: GameTurn[] = [];
  let wanted = id;
  for (const turn of turns.toReversed()) {
    if (turn.id !== wanted) continue;
    path.push(turn);
    wanted = turn.parent;
  }
  return path.reverse();
}

/** The oldest line that runs through a turn; without one, the oldest of all. A new line never changes the answer. */
export function lineThrough(game: Game, cursor: number | null): Line {
  let end = game.turns.some(({ id }) => id === cursor) ? cursor : null;
  for (const { id, parent } of game.turns) if (parent === end) end = id;
  return pathTo(game, end);
}

/** Every line, in the order in which they were begun. */
export function linesOf(game: Game): Line[] {
  // A turn carries its parent's line on, unless an elder sibling does.
  const ends: (number | null)[] = [null];
  for (const { id, parent } of game.turns) {
    const line = ends.indexOf(parent);
    ends[line < 0 ? ends.length : line] = id;
  }
  return ends.map((end) => pathTo(game, end));
}

/** How many turns two lines have in common. */
export function sharedTurns(a: Line, b: Line): number {
  return a.filter(({ id }, index) => id === b[index]?.id).length;
}

function added(game: Game, turn: Omit<GameTurn, 'id'>): GameStep {
  const id = (game.turns.at(-1)?.id ?? 0) + 1;
  return { game: { ...game, turns: [...game.turns, { ...turn, id }] }, cursor: id };
}

/** Resolves a line's last turn, which opens the next. */
export function withNextTurn(game: Game, { id }: GameTurn): GameStep {
  return added(game, { parent: id, text: '' });
}

/**
 * Gives a turn other text. Other orders for a turn that is resolved start a new line, and leave the old one whole.
 * Orders that another line already has in this position lead to that line.
 */
export function withTurnText(
  game: Game,
  turn: GameTurn,
  written: Pick<GameTurn, 'text' | 'phase'>,
  hasSameOrders: (other: string) => boolean,
): GameStep {
  const isResolved = ({ id, record }: GameTurn): boolean =>
    record !== undefined || game.turns.some(({ parent }) => parent === id);
  const known = hasSameOrders(turn.text)
    ? turn
    : game.turns.find((other) => other.parent === turn.parent && hasSameOrders(other.text));
  if (!known && isResolved(turn)) return added(game, { parent: turn.parent, start: turn.start, ...written });
  const changed = known ?? turn;
  const turns = game.turns
    .filter((other) => other !== turn || other === changed || isResolved(other))
    .map((other) => (other === changed ? { ...other, ...written } : other));
  return { game: { ...game, turns }, cursor: changed.id };
}

/** Drops the turns that belong to this line alone. The last line of a game stays. */
export function withoutLine(game: Game, line: Line): Game {
  const own = new Set(line.map(({ id }) => id));
  for (const { id, parent } of game.turns.toReversed())
    if (parent !== null && !own.has(id)) own.delete(parent);
  const turns = game.turns.filter(({ id }) => !own.has(id));
  return turns.length > 0 ? { ...game, turns } : game;
}

/** A turn takes its old place among the others if that is still free, so that the older line stays the older. */
function putBack(game: Game, turn: GameTurn): GameStep {
  if ((turn.parent ?? 0) >= turn.id || game.turns.some(({ id }) => id === turn.id)) return added(game, turn);
  const at = game.turns.findLastIndex(({ id }) => id < turn.id) + 1;
  return { game: { ...game, turns: game.turns.toSpliced(at, 0, turn) }, cursor: turn.id };
}

/** Puts a line back. It shares the turns that it begins with, as far as the game still has them. */
export function withLine(game: Game, line: Line): GameStep {
  let step = { game, cursor: 0 };
  for (const turn of line) {
    const parent = step.cursor || null;
    const same = step.game.turns.find((other) => other.parent === parent && other.text === turn.text);
    step = same ? { ...step, cursor: same.id } : putBack(step.game, { ...turn, parent });
  }
  return step;
}

/** The game up to one turn, with no later turn. Of other lines only the pasted turn that it departs from is kept. */
export function endingAt(game: Game, { id }: GameTurn): Game {
  const path = new Set(pathTo(game, id));
  const fork = [...path].find(({ record }) => !record);
  const turns = game.turns.filter((turn) => path.has(turn) || (turn.record && turn.parent === fork?.parent));
  return turns.length === game.turns.length ? game : { ...game, turns };
}
