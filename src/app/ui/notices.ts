import { create } from 'zustand';
import { messageOf } from '../../formats/InputError.ts';

export interface Notice {
  readonly id: number;
  /** A refusal or a caution stays until it is dismissed; the others fade. */
  readonly tone: 'yes' | 'no' | 'caution' | 'info';
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

const FADE_MS = 6000;
let lastId = 0;

/** How far a job of many steps has come. */
interface Progress {
  readonly label: string;
  readonly done: number;
  readonly total: number;
}

export const useNotices = create<{ notices: readonly Notice[]; progress: Progress | null }>(() => ({
  notices: [],
  progress: null,
}));

export function dismiss(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}

/** Takes down the notices that say this, once it no longer holds. */
export function dismissText(text: string | null): void {
  for (const notice of useNotices.getState().notices)
    if (text && notice.text.includes(text)) dismiss(notice.id);
}

export function notify(tone: Notice['tone'], text: string, action?: Notice['action']): void {
  // Whoever passes on a failure that has been told with a way out would only hide that way.
  if (!action && useNotices.getState().notices.some((old) => old.action && text.includes(old.text))) return;
  const notice = { id: ++lastId, tone, text, action };
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter((old) => old.text !== text), notice],
  }));
  if (tone === 'yes' || tone === 'info') setTimeout(() => dismiss(notice.id), FADE_MS);
}

let undoable: string | null = null;

/** Tells of a loss. Undo brings it back only while it is the last step, so the next change takes this down. */
export function tellUndoable(loss: string, pronoun: 'it' | 'them' = 'it'): void {
  notify('info', (undoable = `${loss} Undo brings ${pronoun} back.`));
}

export function dismissUndoable(): void {
  dismissText(undoable);
}

export function reportError(error: unknown): void {
  notify('no', messageOf(error));
}

/** Takes down what was said about earlier files, so that what shows is about the new ones. */
export function clearNotices(): void {
  useNotices.setState({ notices: [] });
}
