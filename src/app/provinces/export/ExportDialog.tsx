import { Download } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { tally } from '../../../checks/problem.ts';
import { InputError } from '../../../formats/InputError.ts';
import { sameData } from '../../../formats/saved/item.ts';
import { convertVariants } from '../../../formats/variants/convert.ts';
import { isEditsFile } from '../../../formats/variants/foreign/editsFile.ts';
import { formatOf } from '../../../formats/variants/formats.ts';
import { zipPack } from '../../../formats/variants/jdip/edit/exportPack.ts';
import { jdipFormat } from '../../../formats/variants/jdip/jdipFormat.ts';
import { readPackOnce } from '../../../formats/variants/jdip/openPack.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { download } from '../../ui/download.ts';
import { asUnpacked } from '../library.ts';
import { currentRules, useDerived, useScene } from '../selectors.ts';
import { sameFiles, useDraftFiles } from '../workshop/drafts.ts';
import { useChecked } from '../workshop/useChecked.ts';
import { JdipExport, programOf, type Finish } from './JdipExport.tsx';

const TARGETS = [
  { value: 'rulescope', label: 'Rulescope' },
  { value: 'jdip', label: 'jDip' },
  { value: 'jdip-fork', label: 'jDip’s fork' },
  { value: 'diplicity', label: 'Diplicity' },
  { value: 'dpjudge', label: 'DPjudge' },
] as const;

type Target = (typeof TARGETS)[number]['value'] | 'own';

const FOR_JDIP = 'A zip for jDip’s variants folder, with the provinces, the set-up and a map.';
const WHAT_IT_IS: Readonly<Record<Target, string>> = {
  own: 'A zip of the files that were read, with what you have typed into them. Edits by the forms are in the file ending .edits.json, which only Rulescope reads.',
  rulescope:
    'One JSON file with the provinces, borders and set-up with your edits, the rules that are on, and the drawing. It opens here, and works with every rulescope command.',
  jdip: FOR_JDIP,
  'jdip-fork': FOR_JDIP,
  diplicity:
    'A zip of the two files that Diplicity’s upload asks for: the variant as .dvar, and its map as .d.svg.',
  dpjudge:
    'A zip of a .map file and its drawing, for the Python package “diplomacy”. Unpack it into the package’s maps folder.',
};

export function ExportDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { pack, variant, entry } = useScene();
  const hasOwnRules = !sameData(useDerived(currentRules), entry.document.rules);
  const jdip = formatOf(pack) === jdipFormat ? readPackOnce(pack) : null;
  const [target, setTarget] = useState<Target>(
    !jdip || hasOwnRules ? 'rulescope' : programOf(jdip) === 'dip.order.' ? 'jdip' : 'jdip-fork',
  );
  // A pack that came from jDip goes back whole, with every byte that was not edited.
  const whole = target.startsWith('jdip') ? jdip : null;
  const name = whole && pack.folder !== '' ? `the pack ${pack.name}` : variant.name;
  const checked = useChecked(pack);
  const held = !sameFiles(pack.files, useDraftFiles(pack));
  const faults =
    checked?.problems.filter(
      ({ severity, code }) => severity !== 'note' && !(whole && /jdip|well-formed/.test(code)),
    ) ?? [];
  const finish = (label: string, save: () => void): ReactNode => (
    <>
      {held && (
        <Callout tone="caution">
          The {formatOf(pack).language} is broken for now, so the export holds its last good state.
        </Callout>
      )}
      {!held && faults.length > 0 && (
        <Callout tone="caution">
          The pack still has {tally(faults)}. See the Workshop tab.
          {target.startsWith('jdip') &&
            faults.some(({ severity }) => severity === 'error') &&
            ' An error may keep jDip from starting a game.'}
        </Callout>
      )}
      <div className="row">
        <Button
          icon={Download}
          tone="primary"
          onClick={() => {
            save();
            onClose();
          }}
        >
          {label}
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </>
  );
  return (
    <Dialog topic="export" title={`Export ${name}`} onClose={onClose}>
      <div className="stack">
        <div className="stack tight">
          <h3>For which program</h3>
          <Choice<Target>
            label="For which program"
            options={
              pack.files.some(isEditsFile) ? [...TARGETS, { value: 'own', label: 'Its own files' }] : TARGETS
            }
            value={target}
            onChange={setTarget}
          />
        </div>
        {target === 'own' ? (
          <>
            <p>{WHAT_IT_IS.own}</p>
            {hasOwnRules && (
              <Callout tone="caution">
                <b>Your changes in the Rules tab are left out</b>, house rules included. The Rulescope format
                keeps them.
              </Callout>
            )}
            {finish('Download the zip', () =>
              download(`${pack.name}.zip`, zipPack(asUnpacked(pack)), 'application/zip'),
            )}
          </>
        ) : whole ? (
          <JdipExport
            contents={whole}
            prefix={target === 'jdip' ? 'dip.order.' : 'info.jdip.order.'}
            checked={checked}
            finish={finish}
          />
        ) : (
          <Conversion target={target} finish={finish} />
        )}
      </div>
    </Dialog>
  );
}

function Conversion({ target, finish }: { readonly target: Target; readonly finish: Finish }): ReactNode {
  const { entry, geography } = useScene();
  const rules = useDerived(currentRules);
  const waiting = geography.isWaiting;
  const written = useMemo(() => {
    try {
      return waiting ? null : convertVariants([{ ...entry, document: { ...entry.document, rules } }], target);
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  }, [entry, rules, target, waiting]);
  if (!written) return <p role="status">The map is still being traced.</p>;
  if (written instanceof InputError)
    return (
      <Callout tone="no" role="alert">
        This format cannot hold the variant. {written.reason}
      </Callout>
    );
  const { files, losses } = written;
  const [first, second] = files;
  const save = (): void => {
    if (second)
      download(
        `${first?.path.replace(/\.\w+$/, '')}-${target}.zip`,
        zipPack({ name: '', folder: '', files }),
        'application/zip',
      );
    else if (first)
      download(
        first.path,
        new Uint8Array(first.bytes),
        target === 'rulescope' ? 'application/json' : 'application/zip',
      );
  };
  return (
    <>
      <p>{WHAT_IT_IS[target]}</p>
      {losses.length > 0 ? (
        <Callout tone="caution">
          <b>What this format cannot hold of {entry.variant.name}</b>
          <ul className="small export-losses" aria-label="What is lost">
            {losses.map((loss) => (
              <li key={loss}>{loss}</li>
            ))}
          </ul>
        </Callout>
      ) : (
        <Callout tone="yes">Nothing of {entry.variant.name} is lost.</Callout>
      )}
      {finish(target === 'rulescope' ? 'Download the file' : 'Download the zip', save)}
    </>
  );
}
