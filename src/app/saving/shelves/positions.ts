import type { PositionItem } from '../../../formats/saved/item.ts';
import { startHistory } from '../../history.ts';
import { useProvinces } from '../../provinces/store.ts';
import { keep } from '../saver.ts';
import { type Shelf, withEntry } from '../shelf.ts';

const positions: Shelf<PositionItem> = {
  kind: 'position',
  stores: [useProvinces],
  entries: () =>
    Object.entries(useProvinces.getState().positions).flatMap(([id, { present: position }]) =>
      position ? { id, sources: [position], item: () => ({ kind: 'position', id, position }) } : [],
    ),
  put(id, item) {
    useProvinces.setState((state) => ({
      positions: withEntry(state.positions, id, item && startHistory(item.position)),
    }));
  },
};

keep(positions);
