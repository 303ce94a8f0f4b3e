import type { Order } from '../../../core/provinces/order.ts';
import type { Game } from '../../../formats/cases/game.ts';
import { LIMITS } from '../../../formats/limits.ts';
import { replaceItem, withOrder } from '../../../formats/orders/editTurn.ts';
import type { TurnItem } from '../../../formats/orders/parseTurn.ts';
import { record, redo, undo } from '../../history.ts';
import { notify } from '../../shell/notices.ts';
import { choose, setPhase, setPosition } from '../store.ts';
import { currentPlay } from './replay.ts';
import { gameHistory, type GameHistory, setGameHistory } from './store.ts';

function setGame(game: Game | null): void {
  setGameHistory(record(gameHistory(), game));
}

/** The game with other orders in the turn on screen. The turns after it no longer follow, and are left out. */
function rewritten(...texts: string[]): Game {
  const { game, index } = currentPlay();
  return { ...game, turns: [...game.turns.slice(0, index), ...texts] };
}

let lastTyped: Game | null = null;

/** A run of typing is one step to undo. */
export function typeOrders(text: string): void {
  const history = gameHistory();
  const game = rewritten(text);
  const continues = history.present === lastTyped && lastTyped?.turns.length === game.turns.length;
  lastTyped = game;
  setGameHistory(continues ? { ...history, present: game, future: [] } : record(history, game));
}

export function giveOrder(order: Order): void {
  const { text, situation } = currentPlay().turn;
  const changed = withOrder(text, situation, order);
  if (changed !== text) setGame(rewritten(changed));
}

/** An empty replacement takes the order back. */
export function rewriteItem(item: TurnItem, replacement: string): void {
  setGame(rewritten(replaceItem(currentPlay().turn.text, item, replacement)));
}

/** Counted from 0, or from the end if negative. */
export function showTurn(index: number): void {
  const turn = currentPlay().turns.at(index);
  if (turn) setPhase(turn.situation.phase);
}

export function resolveTurn(): void {
  const { turn, turns, index } = currentPlay();
  if (index + 1 >= LIMITS.turns) return notify('no', `A game holds at most ${LIMITS.turns} turns.`);
  if (index === turns.length - 1) setGame(rewritten(turn.text, ''));
  setPhase(turn.next.phase);
}

/** From the explored position, in the sliders' phase. */
export function startGameHere(): void {
  if (gameHistory().present) setGame(null);
}

export function startAgain(): void {
  showTurn(0);
  startGameHere();
}

function travel(step: (history: GameHistory) => GameHistory): void {
  const { start } = currentPlay().game;
  const before = gameHistory();
  const after = step(before);
  if (after === before) return;
  setGameHistory(after);
  if (after.present) showTurn(-1);
  else setPhase(start.phase);
}

export const undoPlay = (): void => travel(undo);
export const redoPlay = (): void => travel(redo);

/** Hands the turn's position to the explorer, which says why any order is or is not legal there. */
export function exploreTurn(): void {
  const { phase, position } = currentPlay().turn.situation;
  setPosition(position);
  choose({ phase, tab: 'orders' });
}
