import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { adjudicate } from '../../../core/provinces/adjudication/adjudicate.ts';
import { houseRulesIn } from '../../../core/provinces/house/houseSet.ts';
import { formatPhase } from '../../../core/provinces/phase.ts';
import { provinceEngine } from '../../../core/provinces/rules/ruleSets.ts';
import { counted } from '../../../core/words.ts';
import { differencesBetween } from '../../../formats/cases/runCase.ts';
import { writeCase, withCase } from '../../../formats/cases/writeCase.ts';
import { baseName } from '../../../formats/files.ts';
import { findVariant } from '../../../formats/variants/chooseVariant.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { download } from '../../ui/download.ts';
import { work } from '../../work/openWork.ts';
import { useDerived } from '../selectors.ts';
import { currentCaseRuns } from './caseRuns.ts';
import type { Turn } from './replay.ts';

export function SaveCase({
  turn,
  onClose,
}: {
  readonly turn: Turn;
  readonly onClose: () => void;
}): ReactNode {
  const { situation, orders, items } = turn;
  const [name, setName] = useState(`${situation.variant.name}, ${formatPhase(situation.phase)}`);
  const [joined, setJoined] = useState('');
  const files = useDerived(currentCaseRuns).flatMap(({ file }) =>
    file.cases.every(({ variant }) => variant && findVariant([situation], variant.text)) ? file.path : [],
  );
  const earlier = work.own({ kind: 'cases', id: joined })?.text;
  const text =
    earlier === undefined ? writeCase(name, situation, orders) : withCase(earlier, name, situation, orders);
  const inJdip = situation.with({ engine: provinceEngine(['jdip']) });
  const ownRules = houseRulesIn(situation.engine).length > 0;
  const differs =
    differencesBetween(turn.adjudication.position, adjudicate(inJdip, orders).position).length > 0;
  const unread = items.length - orders.length;
  const save = (): void => {
    download(baseName(joined) || `${name.trim() || 'case'}.txt`, text, 'text/plain');
    onClose();
  };
  return (
    <Dialog topic="game" title="Save this turn as a case" onClose={onClose}>
      <div className="stack">
        <p className="soft">
          The case expects what these orders do now. Open it here, or run it with <code>rulescope cases</code>
          , to see whether that still holds after you change the variant.
        </p>
        {unread > 0 && (
          <Callout tone="caution">
            The case leaves out {counted(unread, 'line')} that could not be read.
          </Callout>
        )}
        {differs && (
          <Callout tone="caution">
            This turn comes out another way under jDip rules, so the case would fail in jDip.
          </Callout>
        )}
        {ownRules && (
          <Callout tone="info">
            A case runs under its variant’s house rules. For the command, export the variant as a Rulescope
            file and give that with <code>--packs</code>.
          </Callout>
        )}
        {files.length > 0 && (
          <label className="stack tight">
            File
            <select value={joined} onChange={({ target }) => setJoined(target.value)}>
              <option value="">A file of its own</option>
              {files.map((path) => (
                <option key={path} value={path}>
                  At the end of {baseName(path)}
                </option>
              ))}
            </select>
          </label>
        )}
        <label className="stack tight">
          Name
          <input type="text" value={name} onChange={({ target }) => setName(target.value)} />
        </label>
        <textarea className="orders-text" aria-label="The case file" rows={12} readOnly value={text} />
        <Button icon={Download} tone="primary" onClick={save}>
          Download
        </Button>
      </div>
    </Dialog>
  );
}
