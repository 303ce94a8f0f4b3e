import { type Item, packIdOf } from '../../formats/saved/item.ts';
import { switchTo } from '../hexes/state/shelf.ts';
import { findPack } from '../provinces/library.ts';
import { openVariant } from '../provinces/openPacks.ts';
import { choose, showVariant, useProvinces } from '../provinces/store.ts';
import { showBoard } from '../shell/route.ts';
import { variantNameOf } from './describe.ts';
import { endLoans } from './work.ts';

const TABS = { pack: 'orders', edits: 'workshop', position: 'position', game: 'play' } as const;

/** Goes to where an item is worked on. */
export function showItem(item: Item): void {
  endLoans();
  if (item.kind === 'board') {
    switchTo(item.id);
    return showBoard('hexes');
  }
  const pack = findPack(packIdOf(item) ?? '');
  if (!pack) throw new Error('Open the pack that this belongs to first.');
  if (item.kind === 'position' || item.kind === 'game') showVariant(pack.id, { name: variantNameOf(item) });
  else if (useProvinces.getState().packId !== pack.id) openVariant(pack);
  choose({ tab: TABS[item.kind], ...(item.kind === 'game' && { phase: item.game.start.phase }) });
  showBoard('provinces');
}
