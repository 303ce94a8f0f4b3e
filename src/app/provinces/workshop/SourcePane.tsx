import { lazy, Suspense, type ReactNode } from 'react';
import { useWork, work } from '../../work/openWork.ts';
import { editsSlot, type LibraryPack } from '../library.ts';
import { draftFiles, draftText, textOfFile } from './drafts.ts';
import { stepEdits, typeText } from './editing.ts';
import type { Checked } from './useChecked.ts';
import { showSource, useWorkshop } from './workshopView.ts';

const SourceEditor = lazy(async () => ({ default: (await import('./SourceEditor.tsx')).SourceEditor }));

interface Props {
  readonly pack: LibraryPack;
  readonly checked: Checked | null;
  /** The file to show until another is chosen. */
  readonly usual: string | undefined;
  /** Goes beside the choice of file. */
  readonly children?: ReactNode;
}

/** One of the pack's files in the editor, with its problems marked. */
export function SourcePane({ pack, checked, usual, children }: Props): ReactNode {
  useWork(() => work.shown(editsSlot(pack)));
  const source = useWorkshop((view) => view.source);
  const paths = pack.original
    .filter(
      (file) =>
        (pack.original.length === 1 || /\.(xml|svg|php|map|dvar|json)$/i.test(file.path)) &&
        textOfFile(file) !== null,
    )
    .map(({ path }) => path);
  const path = [source?.file, usual].find((wanted) => wanted && paths.includes(wanted)) ?? paths[0];

  if (path === undefined) return null;
  return (
    <section className="source-pane" aria-label="Source">
      <div className="row source-bar">
        <select aria-label="File" value={path} onChange={(event) => showSource(event.target.value)}>
          {paths.map((option) => (
            <option key={option} value={option}>
              {option.slice(pack.folder.length)}
            </option>
          ))}
        </select>
        {children}
      </div>
      <Suspense fallback={<p className="soft source-bar">Loading the editor…</p>}>
        <SourceEditor
          key={`${pack.id} ${path}`}
          label={`Text of ${path.slice(pack.folder.length)}`}
          text={draftText(pack, path)}
          problems={checked?.files === draftFiles(pack) ? checked.problems : null}
          file={path}
          reveal={source?.file === path ? source : null}
          onType={(text) => typeText(pack, path, text)}
          onHistory={(step) => stepEdits(pack, step)}
        />
      </Suspense>
    </section>
  );
}
