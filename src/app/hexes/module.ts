import { chainsJoinedBy } from '../../core/hexes/house/houseRule.ts';
import { pieceCount } from '../../core/hexes/pieces.ts';
import { PLACEMENTS } from '../../core/hexes/placements.ts';
import { HEX_RULE_SETS } from '../../core/hexes/scenario.ts';
import { isInForce } from '../../core/logic/houseRules.ts';
import { withRuleSets } from '../../core/logic/rules.ts';
import { capitalise, counted } from '../../core/words.ts';
import { scenarioOf } from '../../formats/hexes/boardFile.ts';
import { isBoardFile } from '../../formats/hexes/isBoardFile.ts';
import { readBoardFile } from '../../formats/hexes/readBoardFile.ts';
import { describePlace } from '../../formats/InputError.ts';
import { ownerOf, type Item } from '../../formats/saved/item.ts';
import { notify, reportError } from '../ui/notices.ts';
import type { BoardModule, Caption, Opening } from '../work/BoardModule.ts';
import { work } from '../work/openWork.ts';
import { showBoard } from '../work/route.ts';
import { liveryOf } from './art/palette.ts';
import { openGenerator } from './dialogs.tsx';
import { HexPicker } from './HexPicker.tsx';
import { HexView } from './HexView.tsx';
import { hexLink } from './link.ts';
import { SaveDialog } from './panels/SaveDialog.tsx';
import {
  addBoard,
  currentScenario,
  edit,
  loadBundledBoards,
  scenarioAt,
  switchTo,
  titleOf,
} from './state/boards.ts';
import { choose, FIRST_BOARD, FIRST_CHOICES, useHexes } from './state/store.ts';
import { currentTable } from './state/table.ts';

function open({ packs, others }: Opening): Opening {
  const files = others.filter(isBoardFile);
  for (const file of files) {
    try {
      const opened = readBoardFile(file);
      addBoard(scenarioOf(opened));
      for (const warning of opened.warnings ?? [])
        notify('caution', `${describePlace(warning)}: ${warning.message}`);
      showBoard('hexes');
    } catch (error) {
      reportError(error);
    }
  }
  return { packs, others: others.filter((file) => !files.includes(file)) };
}

function caption(): Caption {
  const table = currentTable();
  if (!table) throw new Error('No board is open.');
  const { rules, pieces } = table.scenario;
  const house = rules.houseRules.filter((rule) =>
    isInForce(rule, chainsJoinedBy(rule, table.engine), table.engine),
  ).length;
  const parts = [
    capitalise(PLACEMENTS[table.placement].title),
    ...HEX_RULE_SETS.filter(({ id }) => rules.ruleSets.includes(id)).map(({ title }) => title),
    ...(house > 0 ? [counted(house, 'house rule')] : []),
  ];
  return {
    title: titleOf(table.scenario),
    detail: parts.join(' · '),
    colours:
      pieceCount(pieces) > 0
        ? pieces.players.map((name) => ({ name, colour: liveryOf(pieces.players, name).fill }))
        : [],
  };
}

function describe(item: Item): Caption {
  if (item.kind !== 'board')
    return {
      title: item.kind === 'form' ? item.title : item.id,
      detail: titleOf(scenarioAt(ownerOf(item) ?? '')),
    };
  const { board, pieces, rules } = item.scenario;
  const counts = [
    counted(board.tiles.length, 'hex', 'hexes'),
    counted(pieceCount(pieces), 'piece'),
    counted(rules.houseRules.length, 'house rule'),
  ];
  return { title: titleOf(item.scenario), detail: counts.join(' · ') };
}

function show(item: Item): void {
  switchTo(ownerOf(item) ?? FIRST_BOARD);
  if (!currentScenario()) switchTo(FIRST_BOARD);
  else if (item.kind === 'form') choose({ tab: 'house' });
}

export const hexes: BoardModule = {
  View: HexView,
  Picker: HexPicker,
  fileExport: {
    text: 'The board as a file, for Rulescope or Pioneers.',
    button: 'Save the board…',
    Dialog: SaveDialog,
  },
  create: () => openGenerator(),
  link: hexLink,
  async start() {
    await loadBundledBoards();
    work.store.subscribe(() => currentScenario() ?? switchTo(FIRST_BOARD));
  },
  open: async (opening) => open(opening),
  async launch({ board, rules: ruleSets }) {
    if (board !== null) switchTo(board);
    edit(({ rules }) => ({ rules: withRuleSets(rules, ruleSets) }));
  },
  caption,
  savedWork: async () => ({ describe, show }),
  reset: () => useHexes.setState({ currentId: FIRST_BOARD, choices: FIRST_CHOICES }),
};
