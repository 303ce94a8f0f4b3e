import { create } from 'zustand';
import { reportError } from './notices.ts';

/** A file from the user's disk, with its path in the folder that was chosen. */
export interface ChosenFile {
  readonly path: string;
  readonly file: File;
}

export const useProgress = create<{ label: string; done: number; total: number } | null>(() => null);

/** Most visitors open nothing, so the readers are loaded only now. */
export function openChosen(chosen: readonly ChosenFile[]): void {
  import('./opening.ts').then(({ openChosenFiles }) => openChosenFiles(chosen)).catch(reportError);
}
