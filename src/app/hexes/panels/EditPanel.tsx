import { Dices, Expand, Shrink } from 'lucide-react';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import { grow, shrink } from '../../../core/hexes/editing.ts';
import { Button } from '../../ui/Button.tsx';
import { typingRun } from '../../work/typing.ts';
import { editBoard } from '../state/editBoard.ts';
import type { Table } from '../state/table.ts';
import { BoardFaults } from './BoardFaults.tsx';
import { Brushes } from './Brushes.tsx';
import { GenerateDialog } from './GenerateDialog.tsx';

export function EditPanel({ table }: { readonly table: Table }): ReactNode {
  const { title, description } = table.scenario.board;
  const [generating, setGenerating] = useState(false);
  const rename =
    (field: 'title' | 'description') =>
    ({ target, nativeEvent }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>): void =>
      editBoard((board) => ({ ...board, [field]: target.value }), typingRun(nativeEvent));

  return (
    <div className="stack">
      <div className="row">
        <Button icon={Expand} title="Add a ring of sea" onClick={() => editBoard(grow)}>
          Grow
        </Button>
        <Button icon={Shrink} title="Take the outer ring away" onClick={() => editBoard(shrink)}>
          Shrink
        </Button>
        <Button icon={Dices} onClick={() => setGenerating(true)}>
          Generate
        </Button>
      </div>
      <BoardFaults scenario={table.scenario} />
      <Brushes />
      <label className="stack tight">
        Title
        <input type="text" value={title} onChange={rename('title')} />
      </label>
      <label className="stack tight">
        Description
        <textarea rows={3} value={description} onChange={rename('description')} />
      </label>
      {generating && <GenerateDialog scenario={table.scenario} onClose={() => setGenerating(false)} />}
    </div>
  );
}
