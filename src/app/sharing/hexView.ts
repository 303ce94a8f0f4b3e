import { PLACEMENTS } from '../../core/hexes/placements.ts';
import { HEX_RULE_SETS } from '../../core/hexes/scenario.ts';
import { capitalise, counted } from '../../core/words.ts';
import { FRESH_HEX_SESSION } from '../../formats/hexes/session.ts';
import { useHexes } from '../hexes/state/store.ts';
import { selectTable } from '../hexes/state/table.ts';
import '../saving/shelves/boards.ts';
import { addView } from './addressBar.ts';
import { unless } from './views.ts';

addView('hexes', {
  store: useHexes,
  fields() {
    const { currentId, choices } = useHexes.getState();
    return {
      board: currentId,
      tab: unless('chain', choices.tab),
      tool: unless('initialSettlement', choices.tool),
      player: unless('1', String(choices.player + 1)),
      guided: choices.guided ? 'on' : '',
      shading: unless('legal', choices.shading),
      select: choices.selected ?? '',
      moving: choices.movingFrom ?? '',
    };
  },
  first: { board: FRESH_HEX_SESSION.currentId },
  steps: ['board', 'tab', 'tool', 'shading'],
  slots: () => [{ kind: 'board', id: useHexes.getState().currentId }],
  caption() {
    const table = selectTable(useHexes.getState());
    if (!table) throw new Error('No board is open.');
    const { board, rules } = table.scenario;
    const house = rules.houseRules.filter(({ enabled }) => enabled).length;
    const parts = [
      capitalise(PLACEMENTS[table.placement].title),
      ...HEX_RULE_SETS.filter(({ id }) => rules.ruleSets.includes(id)).map(({ title }) => title),
      ...(house > 0 ? [counted(house, 'house rule')] : []),
    ];
    return { title: board.title || 'Untitled board', subtitle: parts.join(' · ') };
  },
});
