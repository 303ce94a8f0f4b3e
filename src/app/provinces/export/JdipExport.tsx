import { useState, type ReactNode } from 'react';
import { isAccessBorder } from '../../../core/provinces/Border.ts';
import { listOf } from '../../../core/words.ts';
import { forJdip, zipPack } from '../../../formats/variants/jdip/edit/exportPack.ts';
import { prefixOf, type ClassPrefix } from '../../../formats/variants/jdip/edit/respell.ts';
import { adjacenciesOf, type Pack } from '../../../formats/variants/jdip/readPack.ts';
import { Callout } from '../../ui/Callout.tsx';
import { download } from '../../ui/download.ts';
import { Switch } from '../../ui/Switch.tsx';
import { useScene } from '../selectors.ts';
import { sameFile, sameFiles } from '../workshop/drafts.ts';
import { makeEdits } from '../workshop/editing.ts';
import type { Checked } from '../workshop/useChecked.ts';

export const JDIP_PROGRAMS = [
  { value: 'dip.order.', label: 'The original jDip' },
  { value: 'info.jdip.order.', label: 'The maintained fork' },
] as const;

/** The warnings and buttons that end the dialog. */
export type Finish = (label: string, save: () => void) => ReactNode;

interface Props {
  readonly contents: Pack;
  readonly name: string;
  readonly prefix: ClassPrefix;
  readonly checked: Checked | null;
  readonly finish: Finish;
}

export function JdipExport({ contents, name, prefix, checked, finish }: Props): ReactNode {
  const { pack } = useScene();
  const adjacencies = adjacenciesOf(contents);
  const own = prefixOf(adjacencies);
  // An unedited pack comes back as it was, unless its owner asks for more.
  const [tidy, setTidy] = useState(!sameFiles(pack.files, pack.original));
  const tidied = forJdip(contents, prefix);
  const result = tidy || prefix !== own ? tidied : pack;
  const changed = result.files
    .filter((file, at) => !sameFile(file, pack.original[at]))
    .map(({ path }) => path.slice(pack.folder.length));

  const undeclared =
    checked?.problems.filter(({ code, severity }) => code === 'pack/breaks-dtd' && severity === 'note') ?? [];
  const access = adjacencies.flatMap(({ map }) => map.borders.filter(isAccessBorder).map(({ id }) => id));
  return (
    <>
      <p>
        A zip for jDip’s variants folder.{' '}
        {changed.length === 0
          ? 'Every file is byte for byte as it was opened.'
          : `Only ${listOf(changed)} ${changed.length > 1 ? 'differ' : 'differs'} from what was opened.`}
      </p>

      <p className="soft small">
        Order types in borders are written as <code>{prefix}Move</code>. Each program refuses the other’s
        class names.
      </p>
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
      {finish('Download the zip', () => download(`${name}.zip`, zipPack(result), 'application/zip'))}
    </>
  );
}
