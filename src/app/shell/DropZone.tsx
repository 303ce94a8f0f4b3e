import { type ReactNode, useEffect, useState } from 'react';
import { isLitter } from '../../formats/files.ts';
import { LIMITS } from '../../formats/limits.ts';
import { type ChosenFile, openChosen, useProgress } from './chosenFiles.ts';
import { reportError } from './notices.ts';

/** Walks dropped folders. It stops just past the limit, which the opener then reports. */
async function filesIn(dropped: readonly FileSystemEntry[]): Promise<ChosenFile[]> {
  const files: ChosenFile[] = [];
  const entries = [...dropped];
  for (const entry of entries) {
    if (files.length > LIMITS.entries) break;
    if (isLitter(entry.fullPath)) continue;
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      files.push({ path: entry.fullPath.slice(1), file });
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const nextBatch = (): Promise<FileSystemEntry[]> =>
      new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) entries.push(...batch);
  }
  return files;
}

async function openDropped({ items, files }: DataTransfer): Promise<void> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const plain = [...files].map((file) => ({ path: file.name, file }));
  openChosen(entries.some(({ isDirectory }) => isDirectory) ? await filesIn(entries) : plain);
}

/** Takes files dropped anywhere on the page, and shows how far opening them has come. */
export function DropZone(): ReactNode {
  const [dragging, setDragging] = useState(false);
  const progress = useProgress();
  useEffect(() => {
    const listen = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setDragging(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
      if (event.type === 'drop') openDropped(event.dataTransfer).catch(reportError);
    };
    const types = ['dragover', 'dragleave', 'drop'] as const;
    for (const type of types) window.addEventListener(type, listen);
    return () => types.forEach((type) => window.removeEventListener(type, listen));
  }, []);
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
        <p>Drop a jDip pack, a folder of packs, a hex board, a case file or saved work</p>
      </div>
    )
  );
}
