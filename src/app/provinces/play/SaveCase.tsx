import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatPhase } from '../../../core/provinces/phase.ts';
import { counted } from '../../../core/words.ts';
import { writeCase } from '../../../formats/cases/writeCase.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { download } from '../../ui/download.ts';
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
  const text = writeCase(name, situation, orders);
  const unread = items.length - orders.length;
  const save = (): void => {
    download(`${name.trim() || 'case'}.txt`, text, 'text/plain');
    onClose();
  };
  return (
    <Dialog title="Save this turn as a case" onClose={onClose}>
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
