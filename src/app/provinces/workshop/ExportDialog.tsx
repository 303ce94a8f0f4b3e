import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { tally } from '../../../checks/problem.ts';
import { listOf } from '../../../core/words.ts';
import { adjacenciesOf, forJdip, isAccessBorder, zipPack } from '../../../formats/jdip/edit/exportPack.ts';
import { type ClassPrefix, prefixOf } from '../../../formats/jdip/edit/respell.ts';
import { download } from '../../download.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { contentsOf } from '../library.ts';
import { useScene } from '../selectors.ts';
import { draftFiles, sameFile, sameFiles } from './drafts.ts';
import { makeEdits } from './editing.ts';
import { useChecked } from './useChecked.ts';

const PROGRAMS = [
  { value: 'dip.order.', label: 'The original jDip' },
  { value: 'info.jdip.order.', label: 'The maintained fork' },
] as const;

export function ExportDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { pack, variant } = useScene();
  const name = pack.folder === '' ? variant.name : pack.name;
  const contents = contentsOf(pack);
  const adjacencies = adjacenciesOf(contents);
  const own = prefixOf(adjacencies);
  const [prefix, setPrefix] = useState<ClassPrefix>(own);
  // An unedited pack comes back as it was, unless its owner asks for more.
  const [tidy, setTidy] = useState(!sameFiles(pack.files, pack.original));
  const tidied = forJdip(contents, prefix);
  const result = tidy || prefix !== own ? tidied : pack;
  const changed = result.files
    .filter((file, at) => !sameFile(file, pack.original[at]))
    .map(({ path }) => path.slice(pack.folder.length));
  const held = !sameFiles(pack.files, draftFiles(pack));
  const checked = useChecked(pack);
  const undeclared =
    checked?.problems.filter(({ code, severity }) => code === 'pack/breaks-dtd' && severity === 'note') ?? [];
  const faults = checked?.problems.filter(({ severity }) => severity !== 'note') ?? [];
  const access = adjacencies.flatMap(({ map }) => map.borders.filter(isAccessBorder).map(({ id }) => id));
  const save = (): void => {
    download(`${name}.zip`, zipPack(result), 'application/zip');
    onClose();
  };
  return (
    <Dialog title={`Export ${name}`} onClose={onClose}>
      <div className="stack">
        <p>
          A zip for jDip’s variants folder.{' '}
          {changed.length === 0
            ? 'Every file is byte for byte as it was opened.'
            : `Only ${listOf(changed)} ${changed.length > 1 ? 'differ' : 'differs'} from what was opened.`}
        </p>
        <div className="stack tight">
          <h3>For which program</h3>
          <Choice label="For which program" options={PROGRAMS} value={prefix} onChange={setPrefix} />
          <p className="soft small">
            Order types in borders are written as <code>{prefix}Move</code>. Each program refuses the other’s
            class names.
          </p>
        </div>
        {prefix === own && !sameFiles(tidied.files, pack.files) && (
          <Switch checked={tidy} onChange={setTidy}>
            Correct the borders’ spellings and declarations that jDip would refuse
          </Switch>
        )}
        {access.length > 0 && (
          <Callout tone="caution">
            <b>jDip will not honour who may pass</b> at {listOf(access)}. It reads neither <code>powers</code>{' '}
            nor <code>openToOwnerOf</code>, and treats every power alike.
          </Callout>
        )}
        {checked &&
          undeclared.map(({ file, message, fixes: [fix] = [] }) => (
            <Callout key={file + message} tone="info">
              {file.slice(pack.folder.length)}: {message}{' '}
              {fix && (
                <button
                  type="button"
                  className="link-button"
                  onClick={() => makeEdits(pack, checked.files, fix.edits)}
                >
                  {fix.label}
                </button>
              )}
            </Callout>
          ))}
        {held && (
          <Callout tone="caution">The XML is broken for now, so the zip holds its last good state.</Callout>
        )}
        {!held && faults.length > 0 && (
          <Callout tone="caution">The pack still has {tally(faults)}. The Workshop tab lists them.</Callout>
        )}
        <div className="row">
          <Button icon={Download} tone="primary" onClick={save}>
            Download the zip
          </Button>
          <Button onClick={onClose}>Cancel</Button>
        </div>
      </div>
    </Dialog>
  );
}
