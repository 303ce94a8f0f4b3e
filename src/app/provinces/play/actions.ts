import { withRuleSet } from '../../../core/logic/rules.ts';
import type { OtherOutcome } from '../../../core/provinces/adjudication/otherOutcomes.ts';
import {
  lineThrough,
  withLine,
  withNextTurn,
  withoutLine,
  withTurnText,
  type Game,
  type GameStep,
  type Line,
} from '../../../core/provinces/gameTree.ts';
import type { Order } from '../../../core/provinces/order.ts';
import { formatPhase } from '../../../core/provinces/phase.ts';
import { startsOf } from '../../../core/provinces/review/starts.ts';
import { PROVINCE_RULEBOOK, type ProvinceRules } from '../../../core/provinces/rules/ruleSets.ts';
import type { Situation } from '../../../core/provinces/Situation.ts';
import { variantUnder } from '../../../core/provinces/variantUnder.ts';
import { LIMITS } from '../../../formats/limits.ts';
import { replaceItem, withOrder } from '../../../formats/orders/editTurn.ts';
import { orderLine, parseTurn, type TurnItem } from '../../../formats/orders/parseTurn.ts';
import { isOverlong, TOO_MANY_ORDERS } from '../../../formats/orders/turnLimit.ts';
import { sameData } from '../../../formats/saved/item.ts';
import { dismissText, notify } from '../../ui/notices.ts';
import { work } from '../../work/openWork.ts';
import { tellSetAside } from '../../work/setAside.ts';
import { currentRules, currentScene, currentSituation, engineOf } from '../selectors.ts';
import { choose, OWN_GAME, setPhase, useProvinces, variantSlot } from '../store.ts';
import { replay, currentPlay, type Turn } from './replay.ts';
import { currentGame, setGame } from './store.ts';

function takeStep({ game, cursor }: GameStep, run?: object): boolean {
  if (game.turns.length > LIMITS.turns) {
    notify('no', `A game holds at most ${LIMITS.turns} turns, in all its lines.`);
    return false;
  }
  const staysOnLine = currentPlay().turns.some(({ written }) => written.id === cursor);
  const branches = new Set(game.turns.map(({ parent }) => parent)).size < game.turns.length;
  setGame(game, { run });
  if (!staysOnLine) choose({ line: branches ? cursor : null });
  return true;
}

/** Blank lines, comments, spelling and the order of the orders make no other turn of it. */
function ordersIn(items: readonly TurnItem[], situation: Situation): string {
  return items
    .map(({ order, text }) => (order ? orderLine(order, situation) : text))
    .toSorted()
    .join('\n');
}

export function writeOrders(text: string, run?: object): void {
  if (isOverlong(text)) return notify('no', `${TOO_MANY_ORDERS} That text was not taken.`);
  dismissText(TOO_MANY_ORDERS);
  const {
    game,
    turn: { written, situation },
  } = currentPlay();
  const read = (turnText: string): string => ordersIn(parseTurn(turnText, situation), situation);
  const orders = read(text);
  if (text !== written.text)
    takeStep(
      withTurnText(game, written, { text, phase: situation.phase }, (other) => read(other) === orders),
      run,
    );
}

export function giveOrder(order: Order): void {
  const { text, situation } = currentPlay().turn;
  writeOrders(withOrder(text, situation, order));
}

/** An empty replacement takes the order back. */
export function rewriteItem(item: TurnItem, replacement: string): void {
  writeOrders(replaceItem(currentPlay().turn.text, item, replacement));
}

/** Counted from 0, or from the end if negative. */
export function showTurn(index: number): void {
  const turn = currentPlay().turns.at(index);
  if (turn) setPhase(turn.situation.phase);
}

/** Stays in the phase on screen, if the line has a turn there. */
export function showLine(cursor: number | null): void {
  choose({ line: cursor });
  showTurn(currentPlay().index);
}

export function resolveTurn(): void {
  const { game, turn, turns } = currentPlay();
  if (turn !== turns.at(-1) || takeStep(withNextTurn(game, turn.written)))
    setPhase(turn.next.situation.phase);
}

/** Under other rules too, the turns of a pasted game begin where its source has them. */
function keptToRecord(game: Game, rules: ProvinceRules): Game {
  const recorded = replay(game, lineThrough(game, null)).filter(
    (_, at, all) => all[Math.max(at - 1, 0)]?.written.record,
  );
  const starts = startsOf(
    recorded.map(({ situation, orders }) => ({
      situation: situation.with({ engine: engineOf(rules) }),
      orders,
    })),
  );
  const startAfter = new Map(recorded.map(({ written }, at) => [written.parent, starts[at]]));
  return {
    ...game,
    turns: game.turns.map((turn) =>
      startAfter.has(turn.parent) ? { ...turn, start: startAfter.get(turn.parent) } : turn,
    ),
  };
}

/** Replays the game under other rules. One that began at the variant's start begins at the start that those give. */
export function setGameRules(rules: ProvinceRules): void {
  const { game, turns: before } = currentPlay();
  const startUnder = (each: ProvinceRules): Game['start'] => {
    const { start: phase, position } = variantUnder(currentScene().variant, engineOf(each));
    return { phase, position };
  };
  setGame({
    ...keptToRecord(game, rules),
    rules,
    start: sameData(game.start, startUnder(game.rules)) ? startUnder(rules) : game.start,
  });
  const { turns, index } = currentPlay();
  const fates = (turn: Turn | undefined): unknown =>
    turn?.adjudication.results.flatMap(({ given, status }) => (given ? status : []));
  const changed = turns.slice(0, -1).find((turn, at) => !sameData(fates(turn), fates(before[at])));
  showTurn(changed ? turns.indexOf(changed) : index);
  if (changed)
    notify(
      'caution',
      `${formatPhase(changed.situation.phase)} now comes out differently, and the later turns follow ${changed.written.record ? 'the source' : 'from it'}. Undo gives the game its old rules back.`,
    );
}

/** Replays the game with this answer to a rulebook choice. */
export function ruleGame({ choice, answer }: Pick<OtherOutcome, 'choice' | 'answer'>): void {
  setGameRules(withRuleSet(PROVINCE_RULEBOOK, currentPlay().game.rules, choice.id, answer === choice.title));
}

/** Sets the game aside. The next starts from the explored position, in the sliders' phase. */
export function startGameHere(): void {
  const before = useProvinces.getState();
  const what = work.isOverlaid(variantSlot('game'))
    ? 'Your own game, which the link was hiding,'
    : 'Your earlier game';
  const aside = work.replace([[variantSlot('game'), null]]);
  choose(OWN_GAME);
  tellSetAside(what, aside, () => {
    choose({ packId: before.packId, variantName: before.variantName, tab: 'play', ...OWN_GAME });
    showTurn(-1);
  });
}

export function startAgain(): void {
  const { position, variant } = currentSituation();
  // The variant's start may have changed since, with its rules.
  if (position === variant.position && !sameData(position, currentPlay().game.start.position))
    setPhase(variant.start);
  else showTurn(0);
  startGameHere();
}

export function setLineAside(line: Line): void {
  const { packId, variantName, viewedCase } = useProvinces.getState();
  const { game, turns } = currentPlay();
  setGame(withoutLine(game, line), { wipes: true });
  showLine(turns.at(-1)?.written.id ?? null);
  const run = (): void => {
    choose({ packId, variantName, viewedCase, tab: 'play' });
    const now = currentGame();
    const step = now && sameData(now.start, game.start) ? withLine(now, line) : { game, cursor: null };
    setGame(step.game, { wipes: step.game === game });
    showLine(step.cursor);
  };
  notify('caution', 'The line is taken out. Saved work keeps a copy of the whole game as it was.', {
    label: 'Put the line back',
    run,
  });
}

/** After an undo or a redo, shows the turn that it changed. */
export function showChange(before: Game): void {
  const fresh = currentGame()?.turns.filter((turn) => !before.turns.includes(turn));
  if (!fresh) return choose({ phase: before.turns[0]?.record ? null : before.start.phase });
  const changed = fresh.findLast(({ record }) => record) ?? fresh.at(-1);
  if (changed && !currentPlay().turns.some(({ written }) => written === changed))
    choose({ line: changed.id });
  const { turns, index } = currentPlay();
  showTurn(changed ? turns.findIndex(({ written }) => written === changed) : index);
}

/** Shows the turn's position in the explorer, which says why any order is or is not legal there. */
export function exploreTurn(): void {
  const { game, turn } = currentPlay();
  const { phase, position } = turn.situation;
  const source = work.state.overlay?.source ?? 'turn';
  const [sameRules, samePosition] = [
    sameData(game.rules, currentRules()),
    sameData(position, currentSituation().position),
  ];
  choose({ phase, tab: 'orders' });
  if (!sameRules) work.cover(source, variantSlot('rules'), { ...variantSlot('rules'), rules: game.rules });
  if (!samePosition) work.cover(source, variantSlot('position'), { ...variantSlot('position'), position });
}
