import { Code, Download, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { UndoRedo } from '../../ui/UndoRedo.tsx';
import { useScene } from '../selectors.ts';
import { BalanceTable } from './BalanceTable.tsx';
import { type Section, setBench, showSource, useBench } from './bench.ts';
import { Changes } from './Changes.tsx';
import { openExportDialog } from './dialogs.tsx';
import { draftFiles, sameFiles, useHistory } from './drafts.ts';
import { redoEdit, undoEdit } from './editing.ts';
import { EditPlaces } from './EditPlaces.tsx';
import { Problems } from './Problems.tsx';
import { SourcePane } from './SourcePane.tsx';
import { useChecked } from './useChecked.ts';
import './workshop.css';

export function WorkshopPanel(): ReactNode {
  const { pack, entry } = useScene();
  const { file } = entry.adjacency;
  const history = useHistory(pack);
  const checked = useChecked(pack);
  const section = useBench((bench) => bench.section);
  const sourceOpen = useBench((bench) => bench.sourceOpen);
  const serious = checked?.problems.filter(({ severity }) => severity !== 'note') ?? [];
  const [worst] = serious;
  const held =
    checked !== null && [checked.files, draftFiles(pack)].every((files) => !sameFiles(pack.files, files));
  const count = worst && (
    <span className={`tag ${worst.severity === 'error' ? 'no' : 'caution'}`}>{serious.length}</span>
  );
  return (
    <div className="workshop">
      <div className="row workshop-bar">
        <Choice<Section>
          label="Workshop"
          value={section}
          onChange={(value) => setBench({ section: value, marked: [] })}
          options={[
            { value: 'problems', label: <>Problems {count}</> },
            { value: 'edit', label: 'Edit' },
            { value: 'changes', label: 'Changes' },
            { value: 'balance', label: 'Balance' },
          ]}
        />
        <div className="row workshop-actions">
          <UndoRedo history={history} onUndo={() => undoEdit(pack)} onRedo={() => redoEdit(pack)} />
          <Button
            icon={Code}
            aria-pressed={sourceOpen}
            onClick={() =>
              sourceOpen ? setBench({ sourceOpen: false }) : showSource(file.path, file.root.line)
            }
          >
            XML
          </Button>
          <Button icon={Download} label="Export the pack" onClick={openExportDialog} />
        </div>
      </div>
      <div className="workshop-body stack" key={section} tabIndex={-1}>
        {held && (
          <Callout tone="caution" role="status">
            The XML is broken for now, so the map shows its last good state.{' '}
            {worst && (
              <button
                type="button"
                className="link-button"
                onClick={() => showSource(worst.file, worst.line)}
              >
                Go to line {worst.line}
              </button>
            )}
          </Callout>
        )}
        {section === 'problems' && <Problems checked={checked} />}
        {section === 'edit' && (
          <fieldset disabled={held}>
            <EditPlaces />
          </fieldset>
        )}
        {section === 'changes' && <Changes />}
        {section === 'balance' && <BalanceTable />}
      </div>
      {sourceOpen && (
        <SourcePane pack={pack} checked={checked} usual={file.path}>
          <span className="soft small grow">The map follows as you type.</span>
          <Button
            icon={X}
            label="Close the XML"
            tone="quiet"
            onClick={() => setBench({ sourceOpen: false })}
          />
        </SourcePane>
      )}
    </div>
  );
}
