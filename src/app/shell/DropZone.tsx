import { useEffect, useState, type ReactNode } from 'react';
import { isFromSite, ordersSeenIn, PASTED } from '../../formats/games/isGame.ts';
import { closeDialog } from '../ui/dialogs.tsx';
import { reportError, useNotices } from '../ui/notices.ts';
import { openChosen } from './chosenFiles.ts';
import { useShell, type Shell } from './shell.ts';

async function openDropped(shell: Shell, { items, files }: DataTransfer): Promise<void> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const plain = [...files].map((file) => ({ path: file.name, file }));
  openChosen(
    shell,
    entries.some(({ isDirectory }) => isDirectory)
      ? await (await import('./droppedFolders.ts')).filesIn(entries)
      : plain,
  );
}

/** A field keeps what is pasted into it, unless that is a site's game, or many orders where one line fits. */
function openPasted(shell: Shell, event: ClipboardEvent): void {
  const { target, clipboardData: data } = event;
  const text = data?.getData('text/plain') ?? '';
  const field =
    target instanceof Element
      ? target.closest(
          'textarea, input:not([type=range], [type=radio], [type=checkbox], [type=file]), [contenteditable]',
        )
      : null;
  const isGame = isFromSite(text) || (field instanceof HTMLInputElement && ordersSeenIn(text) > 2);
  if (document.querySelector('dialog[open]') || (field && (!isGame || field.hasAttribute('contenteditable'))))
    return;
  const files = text.trim() ? [new File([text], PASTED)] : [...(data?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  // One that is still loading would open over what was pasted.
  closeDialog();
  openChosen(
    shell,
    files.map((file) => ({ path: file.name, file })),
  );
}

/** Takes what is dropped or pasted anywhere on the page, and shows how far opening them has come. */
export function DropZone(): ReactNode {
  const [dragging, setDragging] = useState(false);
  const shell = useShell();
  const progress = useNotices((state) => state.progress);
  useEffect(() => {
    const listen = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setDragging(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
      if (event.type === 'drop') openDropped(shell, event.dataTransfer).catch(reportError);
    };
    const types = ['dragover', 'dragleave', 'drop'] as const;
    for (const type of types) window.addEventListener(type, listen);
    return () => types.forEach((type) => window.removeEventListener(type, listen));
  }, [shell]);
  useEffect(() => {
    const listen = (event: ClipboardEvent): void => openPasted(shell, event);
    window.addEventListener('paste', listen);
    return () => window.removeEventListener('paste', listen);
  }, [shell]);
  if (progress && progress.total > 1) {
    return (
      <div className="veil">
        <label className="stack tight">
          Opening {progress.label} ({progress.done + 1} of {progress.total})
          <progress value={progress.done} max={progress.total} />
        </label>
      </div>
    );
  }
  return (
    dragging && (
      <div className="veil">
        <p>Drop a variant, a folder of packs, a game, a hex board, a case file or saved work</p>
      </div>
    )
  );
}
