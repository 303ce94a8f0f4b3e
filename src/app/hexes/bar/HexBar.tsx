import { type ReactNode, useCallback, useState } from 'react';
import { UndoRedo } from '../../ui/UndoRedo.tsx';
import { SaveDialog } from '../panels/SaveDialog.tsx';
import { NO_STEPS, redoEdit, undoEdit, useHexes } from '../state/store.ts';
import type { Table } from '../state/table.ts';
import { Players } from './Players.tsx';
import { TableActions } from './TableActions.tsx';
import { Tools } from './Tools.tsx';

export function HexBar({ table }: { readonly table: Table }): ReactNode {
  const { engine, tool, turn, scenario, position, asker } = table;
  const { players } = scenario.pieces;
  const steps = useHexes((state) => state.steps.get(state.currentId) ?? NO_STEPS);
  const [saving, setSaving] = useState(false);
  const save = useCallback(() => setSaving(true), []);
  return (
    <div className="hex-bar">
      <Tools engine={engine} tool={tool} players={players} player={asker.player} />
      <div className="hex-bar-row">
        <Players players={players} player={asker.player} />
        <UndoRedo history={{ ...steps, present: scenario }} onUndo={undoEdit} onRedo={redoEdit} />
        <TableActions
          players={players.length}
          empty={position.pieceAt.size === 0}
          guided={turn !== null}
          onSave={save}
        />
      </div>
      {saving && <SaveDialog scenario={scenario} onClose={() => setSaving(false)} />}
    </div>
  );
}
