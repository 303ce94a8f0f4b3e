import { formatPhase } from '../../core/provinces/phase.ts';
import { counted, listOf } from '../../core/words.ts';
import { type Item, packIdOf } from '../../formats/saved/item.ts';
import { findPack } from '../provinces/library.ts';

export function variantNameOf({ id }: Pick<Item, 'id'>): string {
  return id.slice(id.indexOf('/') + 1);
}

/** What to call an item, and a line about it. */
export function describe(item: Item): { title: string; detail: string } {
  const packName = findPack(packIdOf(item) ?? '')?.name ?? 'a pack that is not open';
  switch (item.kind) {
    case 'pack':
      return { title: item.name, detail: counted(item.files.length, 'file') };
    case 'edits': {
      const paths = new Set([...item.files, ...item.drafts].map(({ path }) => path));
      const broken = item.drafts.length > 0 ? ' · with an unfinished draft' : '';
      return { title: `Edits to ${packName}`, detail: listOf([...paths]) + broken };
    }
    case 'position':
      return {
        title: `Position in ${variantNameOf(item)}`,
        detail: `${counted(item.position.units.length, 'unit')} · ${packName}`,
      };
    case 'game':
      return {
        title: `Game of ${variantNameOf(item)}`,
        detail: `${counted(item.game.turns.length, 'turn')} from ${formatPhase(item.game.start.phase)}`,
      };
    case 'board': {
      const { board, pieces, rules } = item.scenario;
      const placed =
        pieces.buildings.length + pieces.roads.length + pieces.ships.length + pieces.knights.length;
      const counts = [
        counted(board.tiles.length, 'hex', 'hexes'),
        counted(placed, 'piece'),
        counted(rules.houseRules.length, 'house rule'),
      ];
      return { title: board.title || 'Untitled board', detail: counts.join(' · ') };
    }
  }
}
