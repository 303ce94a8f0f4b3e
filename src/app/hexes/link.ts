import { unless } from '../../formats/links/address.ts';
import { readFields } from '../../formats/links/fields.ts';
import { HexFieldsSchema } from '../../formats/links/hexFields.ts';
import type { BoardLink } from '../work/BoardModule.ts';
import { work } from '../work/openWork.ts';
import { boardSlot, scenarioAt, switchTo } from './state/boards.ts';
import { choose, FIRST_BOARD, useHexes } from './state/store.ts';

export const hexLink: BoardLink = {
  subscribe: useHexes.subscribe,
  fields() {
    const { currentId, choices } = useHexes.getState();
    return {
      board: currentId,
      tab: unless('explore', choices.tab),
      tool: unless('initialSettlement', choices.tool),
      player: unless('1', String(choices.player + 1)),
      seats: String(choices.seats ?? ''),
      guided: choices.guided ? 'on' : '',
      shading: unless('legal', choices.shading),
      select: choices.selected ?? '',
      moving: choices.movingFrom ?? '',
    };
  },
  first: { board: FIRST_BOARD },
  steps: ['board', 'tab', 'tool', 'shading'],
  slots: () => [boardSlot()],
  shared: () => [work.shown(boardSlot()) ?? []].flat(),
  async follow(fields, items, { own }) {
    const { board: id, player, select, moving, ...choices } = readFields(HexFieldsSchema, fields);
    const { bundled, currentId } = useHexes.getState();
    const slot = boardSlot(id);
    const item = items?.find((each) => each.kind === 'board');
    const here = scenarioAt(id) !== undefined;
    if (!item && !here) {
      throw new Error(
        items
          ? `There is no board "${id.slice(0, 80)}" here. The bundled ones are ${[...bundled.keys()].join(', ')}.`
          : 'Its board was too large for a link. Ask the sender for their work file, and open that first.',
      );
    }
    if (item && !(own && here)) work.cover('link', slot, { ...item, id });
    else if (items && !own && bundled.has(id)) work.cover('link', slot, null);
    if (currentId !== id) switchTo(id);
    choose({ seats: undefined, ...choices, player: player - 1, selected: select, movingFrom: moving });
  },
};
