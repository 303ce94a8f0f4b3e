import { Dices, Expand, Shrink } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { grow, shrink } from '../../../core/hexes/editing.ts';
import { Button } from '../../ui/Button.tsx';
import { editBoard } from '../state/editBoard.ts';
import type { Table } from '../state/table.ts';
import { BoardFaults } from './BoardFaults.tsx';
import { Brushes } from './Brushes.tsx';
import { GenerateDialog } from './GenerateDialog.tsx';

export function EditPanel({ table }: { readonly table: Table }): ReactNode {
  const { title, description } = table.scenario.board;
  const [generating, setGenerating] = useState(false);
  const rename = (field: 'title' | 'description', text: string): void => {
    editBoard((board) => (board[field] === text ? board : { ...board, [field]: text }));
  };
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
        <input
          key={title}
          type="text"
          defaultValue={title}
          onBlur={({ target }) => rename('title', target.value)}
        />
      </label>
      <label className="stack tight">
        Description
        <textarea
          key={description}
          rows={3}
          defaultValue={description}
          onBlur={({ target }) => rename('description', target.value)}
        />
      </label>
      {generating && <GenerateDialog scenario={table.scenario} onClose={() => setGenerating(false)} />}
    </div>
  );
}
