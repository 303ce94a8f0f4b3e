import { Map as MapIcon } from 'lucide-react';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import type { InputFile } from '../../../formats/files.ts';
import { defaultVariant, findVariant } from '../../../formats/variants/chooseVariant.ts';
import { formatOf } from '../../../formats/variants/formats.ts';
import type { OpenVariant } from '../../../formats/variants/VariantFormat.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { dismissText } from '../../ui/notices.ts';
import { findPack, type LibraryPack, contentsOf } from '../library.ts';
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
export function MendDialog({ id, ...rest }: Props & { readonly id: string }): ReactNode {
  const pack = useDerived(() => findPack(id));
  return pack && <Mending pack={pack} {...rest} />;
}

interface Props {
  /** The variant that could not be read. Without one, any will do. */
  readonly wanted?: string;
  readonly onClose: () => void;
}

/** The variant that is being mended: by name, or else the one that could not be read before. */
function mended(pack: LibraryPack, files: readonly InputFile[], wanted = ''): OpenVariant | undefined {
  const { variants = [], broken = [] } = tryReading(pack, files) ?? {};
  if (broken.some(({ name }) => name === wanted)) return undefined;
  const before = contentsOf(pack).variants;
  const fresh = variants.filter(({ variant }) => !findVariant(before, variant.name));
  return findVariant(variants, wanted) ?? defaultVariant(fresh.length > 0 ? fresh : variants);
}

function Mending({ pack, wanted, onClose }: Props & { readonly pack: LibraryPack }): ReactNode {
  const checked = useChecked(pack);
  const readable = useMemo(() => checked && mended(pack, checked.files, wanted), [pack, checked, wanted]);
  const errors = checked?.problems.filter(({ severity }) => severity === 'error') ?? [];
  const unreadable = errors.filter(({ code }) => code === 'pack/unreadable');
  // The fault that the notice named comes first.
  const { broken } = contentsOf(pack);
  const named = (broken.find(({ name }) => name === wanted) ?? broken[0])?.error.place;
  const first = checked ? (unreadable.find(({ file }) => file === named?.file) ?? unreadable[0]) : named;
  const shownFile = useRef<string>(undefined);
  useEffect(() => {
    // The editor follows the fault into another file, but never from under the user's hands.
    if (!first || first.file === shownFile.current) return;
    if (shownFile.current && document.activeElement?.closest('.xml-editor')) return;
    shownFile.current = first.file;
    showSource(first.file, first.line ?? 1);
  }, [first]);

  const open = (): void => {
    const entry = mended(pack, draftFiles(pack), wanted);
    if (!entry) return;
    dismissText(`${wanted ?? pack.name} could not be opened.`);
    settle(pack);
    showInWorkshop(pack.id, entry);
    onClose();
  };

  return (
    <Dialog topic="checks" title="Mend the pack" wide onClose={onClose}>
      <div className="mend">
        <div className="stack mend-problems" tabIndex={-1}>
          <Callout tone={readable ? 'yes' : 'caution'} role="status">
            {readable
              ? `${readable.variant.name} can be read now.`
              : `${wanted ?? pack.name} cannot be read yet. Mend the ${formatOf(pack).language}, and it opens on the map.`}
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
