import type { GameItem } from '../../../formats/saved/item.ts';
import { startHistory } from '../../history.ts';
import { type GameHistory, useCases, useGames, viewedCase } from '../../provinces/sandbox/store.ts';
import { keep } from '../saver.ts';
import { type Entry, type Shelf, withEntry } from '../shelf.ts';

function entryOf(id: string, { present: game }: GameHistory): Entry<GameItem> | undefined {
  return game ? { id, sources: [game], item: () => ({ kind: 'game', id, game }) } : undefined;
}

const games: Shelf<GameItem> = {
  kind: 'game',
  stores: [useGames, useCases],
  entries: () => Object.entries(useGames.getState().games).flatMap(([id, game]) => entryOf(id, game) ?? []),
  standIn() {
    const viewed = viewedCase();
    return viewed ? entryOf(viewed.key, viewed.history) : undefined;
  },
  put(id, item) {
    useGames.setState((state) => ({ games: withEntry(state.games, id, item && startHistory(item.game)) }));
  },
};

keep(games);
