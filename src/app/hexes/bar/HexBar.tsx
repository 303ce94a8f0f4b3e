import { Download, ListOrdered, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { UndoRedo } from '../../ui/UndoRedo.tsx';
import { SaveDialog } from '../panels/SaveDialog.tsx';
import { choosePlayer, clearPieces, leaveEditor, startSetUp } from '../state/play.ts';
import { NO_STEPS, redoEdit, undoEdit, useHexes } from '../state/store.ts';
import type { Table } from '../state/table.ts';
import { Players } from './Players.tsx';
import { Tools } from './Tools.tsx';

export function HexBar({ table }: { readonly table: Table }): ReactNode {
  const { engine, tool, turn, scenario, position, asker } = table;
  const { players } = scenario.pieces;
  const steps = useHexes((state) => state.steps.get(state.currentId) ?? NO_STEPS);
  const [saving, setSaving] = useState(false);
  const toggleSetUp = (): void => {
    leaveEditor();
    if (turn) choosePlayer(players.indexOf(turn.player));
    else startSetUp(table);
  };
  return (
    <div className="hex-bar">
      <Tools engine={engine} tool={tool} players={players} player={asker.player} />
      <div className="hex-bar-row">
        <Players players={players} player={asker.player} />
        <div className="hex-actions">
          <UndoRedo history={{ ...steps, present: scenario }} onUndo={undoEdit} onRedo={redoEdit} />
          <Button
            icon={Trash2}
            label="Clear the pieces"
            disabled={position.pieceAt.size === 0}
            onClick={clearPieces}
          />
          <Button icon={ListOrdered} aria-pressed={turn !== null} onClick={toggleSetUp}>
            <span className="hex-word">Guided set-up</span>
          </Button>
          <Button icon={Download} onClick={() => setSaving(true)}>
            <span className="hex-word">Save board</span>
          </Button>
        </div>
      </div>
      {saving && <SaveDialog scenario={scenario} onClose={() => setSaving(false)} />}
    </div>
  );
}
