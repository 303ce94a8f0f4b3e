import type { ReactNode } from 'react';
import { UndoRedo } from '../../work/UndoRedo.tsx';
import { afterStep, boardSlot } from '../state/boards.ts';
import type { Table } from '../state/table.ts';
import { Players } from './Players.tsx';

import { Tools } from './Tools.tsx';

export function HexBar({ table }: { readonly table: Table }): ReactNode {
  const { engine, tool, scenario, asker } = table;
  const { players } = scenario.pieces;
  return (
    <div className="hex-bar">
      <Tools engine={engine} tool={tool} players={players} player={asker.player} />
      <div className="hex-bar-row">
        <Players players={players} player={asker.player} />
        <span className="hex-undo">
          <UndoRedo slot={boardSlot()} onStep={afterStep} />
        </span>
      </div>
    </div>
  );
}
