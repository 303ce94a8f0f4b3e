import { create } from 'zustand';
import { memoLast, memoWeak } from '../../../core/memo.ts';
import type { OrderResult } from '../../../core/provinces/adjudication/results.ts';
import type { GameTurn } from '../../../core/provinces/gameTree.ts';
import { placeOf, powerOf } from '../../../core/provinces/order.ts';
import type { Province } from '../../../core/provinces/ProvinceMap.ts';
import { involvedIn } from '../../../core/provinces/review/involved.ts';
import { disagreementsIn, type Disagreement } from '../../../core/provinces/review/record.ts';
import { centresEntered } from '../../../core/provinces/review/wouldHaveWorked.ts';
import { currentPlay, usePlay, type Turn } from '../play/replay.ts';
import { useDerived } from '../selectors.ts';
import { choose, useProvinces } from '../store.ts';

/** The pasted turn whose orders are being changed, and not reviewed. */
export const useEditing = create<{ turn: GameTurn | null }>(() => ({ turn: null }));

/** Whether the turn on screen is one of a pasted game, as its source has it. */
export function isReviewing(): boolean {
  const {
    turn: { written },
    elsewhere,
  } = currentPlay();
  return !elsewhere && written.record !== undefined && written !== useEditing.getState().turn;
}

export function useReviewing(): boolean {
  useEditing();
  usePlay();
  return isReviewing();
}

/** The order of the unit in a province. In a retreat phase that is the dislodged one. */
export function resultAt({ adjudication }: Turn, province: string | null): OrderResult | undefined {
  return province === null
    ? undefined
    : adjudication.results.find(({ order }) => placeOf(order) === province);
}

export const centresEnteredIn = memoWeak(({ situation, adjudication }: Turn) =>
  // A unit that is driven out has a row of its own.
  centresEntered(situation, adjudication).filter(
    ({ goal }) =>
      !adjudication.results.some(
        ({ order, dislodged }) =>
          dislodged && placeOf(order) === goal.province && powerOf(order) === goal.power,
      ),
  ),
);

export const disagreementsAt = memoWeak(({ situation, orders, adjudication, written }: Turn) =>
  disagreementsIn(situation, orders, adjudication, written.record),
);

export function disagreementOn(turn: Turn, result: OrderResult): Disagreement | undefined {
  return disagreementsAt(turn).find((each) => each.result === result);
}

/** Asks about the order of the unit there, or else about the loss of the centre. */
export function askAbout({ id }: Province): void {
  const { turn } = currentPlay();
  const isLost = !resultAt(turn, id) && centresEnteredIn(turn).some(({ goal }) => goal.province === id);
  choose({ selected: resultAt(turn, id) ? id : null, target: isLost ? id : null });
}

/** What is being asked about, and the orders that bear on it, its own first. */
export interface Focus {
  readonly province: string;
  readonly results: readonly OrderResult[];
}

const focusOf = memoLast((turn: Turn, selected: string | null, target: string | null): Focus | null => {
  const province = selected ?? target;
  const result = selected
    ? resultAt(turn, selected)
    : centresEnteredIn(turn).find(({ goal }) => goal.province === target)?.by;
  return result && province
    ? { province, results: [result, ...involvedIn(result, turn.adjudication)] }
    : null;
});

export function useFocus(): Focus | null {
  const reviewing = useReviewing();
  const focus = useDerived(() =>
    focusOf(currentPlay().turn, useProvinces.getState().selected, useProvinces.getState().target),
  );
  return reviewing ? focus : null;
}
