import { forget, recall, remember, rememberedKeys } from '../webStorage.ts';
import type { Write } from './database.ts';

// A page that is closing cannot wait for the database. It leaves its last writes here for the next one.

/** Packs larger than this may not fit, and so are saved before they are shown. */
export const JOURNAL_BYTES = 1.5 * 1024 * 1024;

const PREFIX = 'unsaved.';

export function addToJournal(write: Write): void {
  remember('localStorage', PREFIX + write.record.revision, JSON.stringify(write));
}

export function dropFromJournal(revision: string): void {
  forget('localStorage', PREFIX + revision);
}

/** Revision and text, each writer's in the order they were made. */
export function journalEntries(): [string, string][] {
  return rememberedKeys('localStorage')
    .filter((key) => key.startsWith(PREFIX))
    .toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((key) => [key.slice(PREFIX.length), recall('localStorage', key) ?? '']);
}
