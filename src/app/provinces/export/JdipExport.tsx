import { type ReactNode, useState, useMemo } from 'react';
import { isAccessBorder } from '../../../core/provinces/Border.ts';
import { specialRulesIn } from '../../../core/provinces/specialRules.ts';
import { listOf, someOf } from '../../../core/words.ts';
import { forJdip, zipPack } from '../../../formats/variants/jdip/edit/exportPack.ts';
import { type ClassPrefix, prefixOf } from '../../../formats/variants/jdip/edit/respell.ts';
import { type Pack, adjacenciesOf } from '../../../formats/variants/jdip/readPack.ts';
import { Callout } from '../../ui/Callout.tsx';
import { download } from '../../ui/download.ts';
import { Switch } from '../../ui/Switch.tsx';
import { work } from '../../work/openWork.ts';
import { useScene, useSituation, engineOf } from '../selectors.ts';
import { variantKey } from '../store.ts';
import { sameFiles, sameFile } from '../workshop/drafts.ts';
import { makeEdits } from '../workshop/editing.ts';
import type { Checked } from '../workshop/useChecked.ts';

/** The warnings and buttons that end the dialog. */
export type Finish = (label: string, save: () => void) => ReactNode;

/** The jDip that a pack was written for. Only the fork knows impassable provinces. */
export function programOf(pack: Pack): ClassPrefix {
  const adjacencies = adjacenciesOf(pack);
  const walled = adjacencies.some(({ map }) => map.provinces.some(({ impassable }) => impassable));
  return prefixOf(adjacencies, walled ? 'info.jdip.order.' : 'dip.order.');
}

interface Props {
  readonly contents: Pack;
  readonly prefix: ClassPrefix;
  readonly checked: Checked | null;
  readonly finish: Finish;
}

const MOST_LISTED = 8;

/** The ready sets that jDip has a way of its own to say. */
const IN_XML = new Map([
  ['Build anywhere', 'For jDip, set OPTION_BUILDS to VALUE_BUILDS_ANY_OWNED in the workshop’s XML.'],
  ['Emergency measures', 'For the fork, give each POWER emergency="true" in the workshop’s XML.'],
]);

export function JdipExport({ contents, prefix, checked, finish }: Props): ReactNode {
  const { pack, variant } = useScene();
  const lost = specialRulesIn(useSituation());
  const others = contents.variants.flatMap(({ variant: { name } }) => {
    const rules = work.shown({
      kind: 'rules',
      id: variantKey({ packId: pack.id, variantName: name }),
    })?.rules;
    return name !== variant.name &&
      rules &&
      specialRulesIn({ engine: engineOf(rules), map: variant.map }).length > 0
      ? name
      : [];
  });
  const [beside, setBeside] = useState(false);
  const [untouched, setUntouched] = useState(false);
  const fitted = useMemo(() => forJdip(contents, prefix, { beside }), [contents, prefix, beside]);
  // An unedited pack that jDip takes as it is comes back byte for byte.
  const asItIs = untouched || (fitted.changes.length === 0 && sameFiles(pack.files, pack.original));
  const result = asItIs ? pack : fitted;
  const short = (path: string): string => path.slice(pack.folder.length);
  const changed = result.files
    .filter((file, at) => !sameFile(file, pack.original[at]))
    .map(({ path }) => short(path));
  const undeclared =
    checked?.problems.filter(({ code, severity }) => code === 'pack/breaks-dtd' && severity === 'note') ?? [];
  const access = adjacenciesOf(contents).flatMap(({ map }) =>
    map.borders.filter(isAccessBorder).map(({ id }) => id),
  );

  return (
    <>
      <p>
        Put <b>{fitted.zipName}.zip</b> in jDip’s variants folder
        {fitted.replaces && ', in place of the one that is there'}.{' '}
        {changed.length === 0
          ? 'Every file is byte for byte as it was opened.'
          : `Only ${listOf(changed)} ${changed.length > 1 ? 'differ' : 'differs'} from what was opened.`}
      </p>
      {(fitted.replaces || beside) && (
        <Switch checked={beside} onChange={setBeside}>
          Keep jDip’s own copy too, and give these variants other names
        </Switch>
      )}
      {fitted.changes.length > 0 && (
        <div className="stack tight">
          <Switch checked={!untouched} onChange={(on) => setUntouched(!on)}>
            Change what jDip needs to load, draw and play it
          </Switch>
          <ul className="small export-changes" aria-label="Changes for jDip">
            {someOf(fitted.changes, MOST_LISTED).map((change) => (
              <li key={change}>{change}</li>
            ))}
          </ul>
          {untouched && (
            <Callout tone="caution">
              Without these changes jDip may refuse the pack, or play it wrongly.
            </Callout>
          )}
        </div>
      )}
      {fitted.obstacles.slice(0, MOST_LISTED).map(({ file, line, message }) => (
        <Callout key={`${file} ${line} ${message}`} tone="no">
          {short(file)}, line {line}: {message}
        </Callout>
      ))}

      {lost.length > 0 && (
        <Callout tone="caution">
          <b>These rules of {variant.name} are left out</b>, since they are not in the pack’s files. The
          Rulescope format keeps them.
          <ul className="small export-losses" aria-label="Rules that are left out">
            {lost.map(({ name, text }) => (
              <li key={name + text}>
                <b>{name}.</b> {text} {IN_XML.get(name)}
              </li>
            ))}
          </ul>
        </Callout>
      )}
      {others.length > 0 && (
        <Callout tone="caution">The rules that you gave {listOf(others)} are left out too.</Callout>
      )}
      {prefix === 'dip.order.' &&
        contents.variants.some((each) => each.variant.powers.some((power) => power.emergency)) && (
          <Callout tone="caution">
            The original jDip does not know emergency measures. Only the fork applies them.
          </Callout>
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
            {short(file)}: {message}{' '}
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
      {finish('Download the zip', () =>
        download(`${fitted.zipName}.zip`, zipPack(result), 'application/zip'),
      )}
    </>
  );
}
