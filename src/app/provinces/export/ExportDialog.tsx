import { Download } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { tally } from '../../../checks/problem.ts';
import { convertVariants } from '../../../formats/variants/convert.ts';
import { formatOf } from '../../../formats/variants/formats.ts';
import type { ClassPrefix } from '../../../formats/variants/jdip/edit/respell.ts';
import { jdipFormat } from '../../../formats/variants/jdip/jdipFormat.ts';
import { readPackOnce } from '../../../formats/variants/jdip/openPack.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { download } from '../../ui/download.ts';
import { currentRules, useDerived, useScene } from '../selectors.ts';
import { sameFiles, useDraftFiles } from '../workshop/drafts.ts';
import { useChecked } from '../workshop/useChecked.ts';
import { JDIP_PROGRAMS, JdipExport, type Finish, programOf } from './JdipExport.tsx';

type Target = ClassPrefix | 'rulescope';

const RULESCOPE = { value: 'rulescope', label: 'Rulescope' } as const;

export function ExportDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { pack, variant } = useScene();
  const jdip = formatOf(pack) === jdipFormat ? readPackOnce(pack) : null;
  const [target, setTarget] = useState<Target>(jdip ? programOf(jdip) : 'rulescope');
  const name = pack.folder === '' || target === 'rulescope' ? variant.name : pack.name;
  const checked = useChecked(pack);
  const held = !sameFiles(pack.files, useDraftFiles(pack));
  const faults =
    checked?.problems.filter(
      ({ severity, code }) =>
        severity !== 'note' && !(target !== 'rulescope' && /jdip|well-formed/.test(code)),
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
          {target !== 'rulescope' &&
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
    <Dialog title={`Export ${name}`} onClose={onClose}>
      <div className="stack">
        {jdip && (
          <div className="stack tight">
            <h3>For which program</h3>
            <Choice<Target>
              label="For which program"
              options={[...JDIP_PROGRAMS, RULESCOPE]}
              value={target}
              onChange={setTarget}
            />
          </div>
        )}
        {jdip && target !== 'rulescope' ? (
          <JdipExport contents={jdip} prefix={target} checked={checked} finish={finish} />
        ) : (
          <VariantFileExport finish={finish} />
        )}
      </div>
    </Dialog>
  );
}

function VariantFileExport({ finish }: { readonly finish: Finish }): ReactNode {
  const { entry } = useScene();
  const rules = useDerived(currentRules);
  const { files, losses } = useMemo(
    () =>
      convertVariants(
        [{ document: { ...entry.document, rules }, maps: entry.maps, problems: entry.problems }],
        RULESCOPE.value,
      ),
    [entry, rules],
  );
  return (
    <>
      <p>
        One JSON file with all of {entry.variant.name}: the provinces, borders and set-up with your edits, the
        rules that are on, and the drawing. It opens here, and works with every <code>rulescope</code>{' '}
        command.
      </p>
      {losses.map((loss) => (
        <Callout key={loss} tone="caution">
          {loss}
        </Callout>
      ))}
      {finish('Download the file', () =>
        files.forEach(({ path, bytes }) => download(path, new Uint8Array(bytes), 'application/json')),
      )}
    </>
  );
}
