import { lazy, type ReactNode, Suspense } from 'react';
import type { LibraryPack } from '../library.ts';
import { showSource, useBench } from './bench.ts';
import { draftFiles, draftText, textOfFile, useHistory } from './drafts.ts';
import { redoEdit, typeText, undoEdit } from './editing.ts';
import type { Checked } from './useChecked.ts';

const XmlEditor = lazy(async () => ({ default: (await import('./XmlEditor.tsx')).XmlEditor }));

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
  useHistory(pack);
  const source = useBench((bench) => bench.source);
  const paths = pack.original
    .filter((file) => /\.(xml|svg)$/i.test(file.path) && textOfFile(file) !== null)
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
        <XmlEditor
          key={`${pack.id} ${path}`}
          label={`Text of ${path.slice(pack.folder.length)}`}
          text={draftText(pack, path)}
          problems={checked?.files === draftFiles(pack) ? checked.problems : null}
          file={path}
          reveal={source?.file === path ? source : null}
          onType={(text) => typeText(pack, path, text)}
          onHistory={(step) => (step === 'undo' ? undoEdit : redoEdit)(pack)}
        />
      </Suspense>
    </section>
  );
}
