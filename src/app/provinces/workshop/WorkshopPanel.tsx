import { Code, Download, X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { formatOf } from '../../../formats/variants/formats.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { openDialog } from '../../ui/dialogs.tsx';
import { DesignSection } from '../design/DesignSection.tsx';
import { PackExportDialog } from '../export/lazyDialog.ts';
import { useScene } from '../selectors.ts';
import { BalanceTable } from './BalanceTable.tsx';
import { Changes } from './Changes.tsx';
import { sameFile, useDraftFiles } from './drafts.ts';
import { settle, sourceOf } from './editing.ts';
import { EditPlaces } from './EditPlaces.tsx';
import { Problems } from './Problems.tsx';
import { SourcePane } from './SourcePane.tsx';
import { enterWorkshop } from './unfinished.ts';
import { useIsHeld, useChecked } from './useChecked.ts';
import { setWorkshop, showSource, useWorkshop, type Section } from './workshopView.ts';
import './workshop.css';

export function WorkshopPanel(): ReactNode {
  const scene = useScene();
  const { pack, variant } = scene;
  const { file } = sourceOf(scene).locate({ kind: 'province', id: variant.map.provinces[0]?.id ?? '' });
  const { language } = formatOf(pack);
  const draft = useDraftFiles(pack);
  useEffect(() => enterWorkshop(pack.id), [pack.id]);
  // A page that closed within moments of a key leaves a draft that has not been read yet.
  useEffect(() => settle(pack), [pack]);
  const checked = useChecked(pack);
  const section = useWorkshop((view) => view.section);
  const sourceOpen = useWorkshop((view) => view.sourceOpen);
  const serious = checked?.problems.filter(({ severity }) => severity !== 'note') ?? [];
  const [worst] = serious;
  const held = useIsHeld(pack);
  // The break is in what has been typed since, whatever else is wrong with the pack.
  const typedIn = draft.filter((each, at) => !sameFile(each, pack.files[at])).map(({ path }) => path);
  const broken = serious.find(({ file: path }) => typedIn.includes(path)) ?? worst;
  const count = worst && (
    <span className={`tag ${worst.severity === 'error' ? 'no' : 'caution'}`}>{serious.length}</span>
  );
  return (
    <div className="workshop">
      <div className="row workshop-bar">
        <Choice<Section>
          label="Workshop"
          value={section}
          onChange={(value) => setWorkshop({ section: value, marked: [] })}
          options={[
            { value: 'problems', label: <>Problems {count}</> },
            { value: 'draw', label: 'Draw' },
            { value: 'powers', label: 'Powers' },
            { value: 'edit', label: 'Edit' },
            { value: 'changes', label: 'Changes' },
            { value: 'balance', label: 'Balance' },
          ]}
        />
        <div className="row workshop-actions">
          <Button
            icon={Code}
            aria-pressed={sourceOpen}
            onClick={() => (sourceOpen ? setWorkshop({ sourceOpen: false }) : showSource(file, 1))}
          >
            {language}
          </Button>
          <Button icon={Download} label="Export the pack" onClick={() => openDialog(PackExportDialog)} />
        </div>
      </div>
      <div className="workshop-body stack" key={section} tabIndex={-1}>
        {held && (
          <Callout tone="caution" role="status">
            The {language} is broken for now, so the map shows its last good state.{' '}
            {broken && (
              <button
                type="button"
                className="link-button"
                onClick={() => showSource(broken.file, broken.line)}
              >
                Go to line {broken.line}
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
        {(section === 'draw' || section === 'powers') && <DesignSection section={section} />}
        {section === 'changes' && <Changes />}
        {section === 'balance' && <BalanceTable />}
      </div>
      {sourceOpen && (
        <SourcePane pack={pack} checked={checked} usual={file}>
          <span className="soft small grow">The map follows as you type.</span>
          <Button
            icon={X}
            label={`Close the ${language}`}
            tone="quiet"
            onClick={() => setWorkshop({ sourceOpen: false })}
          />
        </SourcePane>
      )}
    </div>
  );
}
