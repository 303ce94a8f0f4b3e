import { isLitter } from '../../formats/files.ts';
import { LIMITS } from '../../formats/limits.ts';
import type { ChosenFile } from './chosenFiles.ts';

/** Walks dropped folders. It stops just past the limit, which the opener then reports. */
export async function filesIn(dropped: readonly FileSystemEntry[]): Promise<ChosenFile[]> {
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
