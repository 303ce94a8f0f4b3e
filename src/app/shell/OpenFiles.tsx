import { FileUp, FolderOpen } from 'lucide-react';
import type { ChangeEvent, ReactNode } from 'react';
import { openChosen } from './chosenFiles.ts';
import { useShell, type Shell } from './shell.ts';

function openInput(shell: Shell, { target }: ChangeEvent<HTMLInputElement>): void {
  const chosen = [...(target.files ?? [])].map((file) => ({
    path: file.webkitRelativePath || file.name,
    file,
  }));
  // Emptied, so that choosing the same file again after mending it is still a change.
  target.value = '';
  openChosen(shell, chosen);
}

/** Opens files as the header's button does, under another name. */
export function FileButton({
  onChosen,
  children,
}: {
  onChosen?: () => void;
  children: ReactNode;
}): ReactNode {
  const shell = useShell();
  return (
    <label className="button file-button">
      <FileUp size={16} aria-hidden />
      {children}
      <input
        type="file"
        multiple
        onChange={(event) => {
          openInput(shell, event);
          onChosen?.();
        }}
      />
    </label>
  );
}

export function OpenFiles(): ReactNode {
  const shell = useShell();
  const onChange = (event: ChangeEvent<HTMLInputElement>): void => openInput(shell, event);
  return (
    <>
      <label
        className="button file-button"
        title="Open a variant, a game, a hex board, a case file or saved work"
      >
        <FileUp size={16} aria-hidden />
        <span className="wide-only">Open files</span>
        <input type="file" multiple onChange={onChange} />
      </label>
      <label className="button quiet icon-only file-button folder-button" title="Open a folder">
        <FolderOpen size={16} aria-hidden />
        <input type="file" aria-label="Open a folder" {...{ webkitdirectory: '' }} onChange={onChange} />
      </label>
    </>
  );
}
