import type { ReactNode } from 'react';
import { inTouchWords } from '../ui/touchWords.ts';
import { Workspace } from '../ui/Workspace.tsx';
import { UndoRedo } from '../work/UndoRedo.tsx';
import { HexBar } from './bar/HexBar.tsx';
import { ClickResult, HexBoard } from './board/HexBoard.tsx';
import { HexTabs } from './HexTabs.tsx';
import { hintFor } from './hint.ts';
import { afterStep, boardSlot } from './state/boards.ts';
import { type HexChoices, useDerived, useHexes } from './state/store.ts';
import { currentTable } from './state/table.ts';
import './hexes.css';
import './panels/panels.css';

/** Where a click builds nothing. */
const HINTS: Partial<Record<HexChoices['tab'], string>> = {
  problems: 'The hexes that have a problem are outlined. Mend them in Draw.',
  edit: 'Pick a brush, then click or drag on the board.',
  fairness: 'The board shows where each seat would start. Your pieces wait.',
};

export function HexView(): ReactNode {
  const table = useDerived(currentTable);
  const id = useHexes((state) => state.currentId);
  const tab = useHexes(({ choices }) => choices.tab);

  if (!table) return <Workspace board={null} hint="Laying out the board…" panel={null} bar={null} />;

  return (
    <Workspace
      board={<HexBoard key={id} table={table} />}
      hint={
        <>
          {inTouchWords(HINTS[tab] ?? hintFor(table))}
          <ClickResult />
        </>
      }
      undo={<UndoRedo slot={boardSlot(id)} onStep={afterStep} />}
      bar={<HexBar table={table} />}
      panel={<HexTabs table={table} />}
    />
  );
}
