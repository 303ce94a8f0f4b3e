import { BUNDLED_BOARDS } from '../../formats/hexes/bundledBoards.ts';
import type { HexView } from '../../formats/links/hexFields.ts';
import type { Item } from '../../formats/saved/item.ts';
import { isBundled, switchTo } from '../hexes/state/shelf.ts';
import { choose, useHexes } from '../hexes/state/store.ts';
import { entryAt } from '../saving/ledger.ts';
import { borrow } from '../saving/work.ts';
import './hexView.ts';

export function followHexes(view: HexView, items: readonly Item[] | null, own: boolean): void {
  const { board: id, tab, tool, player, guided, shading, select, moving } = view;
  const slot = { kind: 'board', id } as const;
  const item = items?.find(({ kind }) => kind === 'board');
  const here = isBundled(id) || entryAt(slot) !== undefined;
  if (!item && !here) {
    const names = BUNDLED_BOARDS.map(({ name }) => name).join(', ');
    throw new Error(
      items
        ? `There is no board "${id.slice(0, 80)}" here. The bundled ones are ${names}.`
        : 'Its board was too large for a link. Ask the sender for their work file, and open that first.',
    );
  }
  if (item && !(own && here)) borrow(slot, { ...item, id });
  else if (items && !own && isBundled(id)) borrow(slot, null);
  if (useHexes.getState().currentId !== id) switchTo(id);
  choose({ tab, tool, player: player - 1, guided, shading, selected: select, movingFrom: moving });
}
