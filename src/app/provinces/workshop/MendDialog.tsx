import { Map as MapIcon } from 'lucide-react';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { counted } from '../../../core/words.ts';
import { defaultVariant } from '../../../formats/variants/chooseVariant.ts';
import { formatOf } from '../../../formats/variants/formats.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { findPack, type LibraryPack } from '../library.ts';
import { showInWorkshop } from '../openPacks.tsx';
import { useDerived } from '../selectors.ts';
import { draftFiles } from './drafts.ts';
import { settle, tryReading } from './editing.ts';
import { ProblemList } from './ProblemList.tsx';
import { SourcePane } from './SourcePane.tsx';
import { useChecked } from './useChecked.ts';
import { showSource } from './workshopView.ts';
import './workshop.css';

/** The draft is kept under the pack's id, so opening the same files again finds it. */
export function MendDialog({
  id,
  onClose,
}: {
  readonly id: string;
  readonly onClose: () => void;
}): ReactNode {
  const pack = useDerived(() => findPack(id));
  return pack && <Mending pack={pack} onClose={onClose} />;
}

function Mending({ pack, onClose }: { readonly pack: LibraryPack; readonly onClose: () => void }): ReactNode {
  const checked = useChecked(pack);
  const readable = useMemo(() => checked && tryReading(pack, checked.files), [pack, checked]);
  const errors = checked?.problems.filter(({ severity }) => severity === 'error') ?? [];
  const first = errors.find(({ code }) => code === 'pack/unreadable');
  const shown = useRef(false);
  useEffect(() => {
    if (first && !shown.current) showSource(first.file, first.line);
    shown.current ||= first !== undefined;
  }, [first]);

  const open = (): void => {
    const files = draftFiles(pack);
    const entry = defaultVariant(tryReading(pack, files)?.variants ?? []);
    if (!entry) return;
    settle(pack);
    showInWorkshop(pack.id, entry);
    onClose();
  };

  return (
    <Dialog title="Mend the pack" wide onClose={onClose}>
      <div className="mend">
        <div className="stack mend-problems" tabIndex={-1}>
          <Callout tone={readable ? 'yes' : 'caution'} role="status">
            {readable
              ? `${counted(readable.variants.length, 'variant')} can be read now.`
              : `No variant of this pack can be read yet. Mend the ${formatOf(pack).language}, and it opens on the map.`}
          </Callout>
          <div>
            <Button icon={MapIcon} tone="primary" disabled={!readable} onClick={open}>
              Open it in the workshop
            </Button>
          </div>
          {checked && (
            <ProblemList
              pack={pack}
              checked={checked}
              problems={errors}
              onShow={({ file, line }) => showSource(file, line)}
            />
          )}
        </div>
        <SourcePane pack={pack} checked={checked} usual={first?.file} />
      </div>
    </Dialog>
  );
}
