import { Dices, Download, Expand, Printer, Shrink } from 'lucide-react';
import type { ChangeEvent, ReactNode } from 'react';
import { grow, shrink } from '../../../core/hexes/editing.ts';
import { Button } from '../../ui/Button.tsx';
import { openDialog } from '../../ui/dialogs.tsx';
import { typingRun } from '../../work/typing.ts';
import { openGenerator, openSheet } from '../dialogs.tsx';
import { editBoard } from '../state/editBoard.ts';
import type { Table } from '../state/table.ts';
import { Brushes } from './Brushes.tsx';
import { FairnessNote } from './Fairness.tsx';
import { RegionList } from './RegionList.tsx';
import { SaveDialog } from './SaveDialog.tsx';
import { ScenarioTerms } from './ScenarioTerms.tsx';

export function EditPanel({ table }: { readonly table: Table }): ReactNode {
  const { title, description } = table.scenario.board;

  const rename =
    (field: 'title' | 'description') =>
    ({ target, nativeEvent }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>): void =>
      editBoard((board) => ({ ...board, [field]: target.value }), typingRun(nativeEvent));

  return (
    <div className="stack hex-editor">
      <div className="row">
        <Button icon={Expand} title="Add a ring of sea" onClick={() => editBoard(grow)}>
          Grow
        </Button>
        <Button icon={Shrink} title="Take the outer ring away" onClick={() => editBoard(shrink)}>
          Shrink
        </Button>
        <Button icon={Dices} onClick={() => openGenerator()}>
          Generate
        </Button>
      </div>
      <FairnessNote scenario={table.scenario} />
      <Brushes />
      <RegionList scenario={table.scenario} />
      <ScenarioTerms table={table} />
      <label className="stack tight">
        Title
        <input type="text" value={title} onChange={rename('title')} />
      </label>
      <label className="stack tight">
        Description
        <textarea rows={3} value={description} onChange={rename('description')} />
      </label>
      <div className="row">
        <Button icon={Download} onClick={() => openDialog(SaveDialog)}>
          Save board
        </Button>
        <Button icon={Printer} onClick={openSheet}>
          Sheet for the table
        </Button>
      </div>
    </div>
  );
}
