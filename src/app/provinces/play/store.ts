import type { Game } from '../../../core/provinces/gameTree.ts';
import type { Slot } from '../../../formats/saved/item.ts';
import { work } from '../../work/openWork.ts';
import { variantSlot } from '../store.ts';
import { gameOfCase, viewedCase } from './caseRuns.ts';

/** A case is played on inside its file's item, so that looking at one leaves the variant's game alone. */
export function gameSlot(): Slot<'game' | 'cases'> {
  const listed = viewedCase();
  return listed ? { kind: 'cases', id: listed.text.file } : variantSlot('game');
}

/** Null before the first order, which starts one from the position and phase on screen. */
export function currentGame(): Game | null {
  const listed = viewedCase();
  if (!listed) return work.shown(variantSlot('game'))?.game ?? null;
  return work.own({ kind: 'cases', id: listed.text.file })?.games[listed.text.line] ?? gameOfCase(listed);
}

/** With `wipes`, the version that it replaces is set aside. */
export function setGame(game: Game, how: { run?: object; wipes?: boolean } = {}): void {
  const slot = gameSlot();
  const before = work.shown(slot);
  const item =
    before?.kind === 'cases'
      ? { ...before, games: { ...before.games, [String(viewedCase()?.text.line)]: game } }
      : { ...variantSlot('game'), game };
  if (how.wipes) work.wipe(slot, item);
  else work.edit(slot, () => item, how.run);
}
