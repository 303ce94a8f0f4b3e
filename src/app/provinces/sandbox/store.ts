import { create } from 'zustand';
import type { Game } from '../../../formats/cases/game.ts';
import type { CaseFile, CaseText } from '../../../formats/cases/readCaseFile.ts';
import { type History, startHistory } from '../../history.ts';
import { type ProvinceChoices, useProvinces, variantKey } from '../store.ts';

/** Null is no game yet: the first order starts one from the position and phase on screen. */
export type GameHistory = History<Game | null>;

/** The games in progress, by `variantKey`. Plain data; replay.ts derives the rest. */
export const useGames = create<{ readonly games: Readonly<Record<string, GameHistory>> }>(() => ({
  games: {},
}));

/** A case on the map. It has a game of its own, so that looking at it leaves the variant's game alone. */
export interface ViewedCase {
  readonly text: CaseText;
  readonly key: string;
  readonly history: GameHistory;
  /** What was on screen before any case was. */
  readonly origin: Pick<ProvinceChoices, 'packId' | 'variantName' | 'mapId' | 'phase'>;
}

export const useCases = create<{ readonly files: readonly CaseFile[]; readonly viewed: ViewedCase | null }>(
  () => ({
    files: [],
    viewed: null,
  }),
);

const NO_GAME: GameHistory = startHistory(null);

export function viewedCase(): ViewedCase | null {
  const { viewed } = useCases.getState();
  return viewed?.key === variantKey(useProvinces.getState()) ? viewed : null;
}

export function gameHistory(): GameHistory {
  return viewedCase()?.history ?? useGames.getState().games[variantKey(useProvinces.getState())] ?? NO_GAME;
}

export function setGameHistory(history: GameHistory): void {
  const viewed = viewedCase();
  if (viewed) useCases.setState({ viewed: { ...viewed, history } });
  else
    useGames.setState(({ games }) => ({
      games: { ...games, [variantKey(useProvinces.getState())]: history },
    }));
}
