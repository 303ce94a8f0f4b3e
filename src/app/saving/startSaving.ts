import { useProvinces } from '../provinces/store.ts';
import { reportError } from '../shell/notices.ts';
import { readAll } from './database.ts';
import { journalEntries } from './journal.ts';
import { otherTabs, reportStorageFailure, saveInHaste } from './saver.ts';
import './shelves/packs.ts';
import './shelves/positions.ts';

const PATIENCE_MS = 10_000;

/** Brings back saved work once `bundled` packs are in. The readers are loaded only if there is any. */
export async function startSaving(bundled: Promise<void>): Promise<void> {
  // The stores of these tabs are loaded with them, and so are their shelves.
  useProvinces.subscribe(({ tab }, before) => {
    if (tab === before.tab) return;
    if (tab === 'play') import('./shelves/games.ts').catch(reportError);
    if (tab === 'workshop') import('./shelves/edits.ts').catch(reportError);
  });
  window.addEventListener('pagehide', saveInHaste);
  document.addEventListener('visibilitychange', () => document.hidden && saveInHaste());
  const restored = restore(bundled);
  otherTabs.addEventListener('message', ({ data }) => {
    restored.then(async () => (await import('./restore.ts')).adopt(String(data))).catch(reportError);
  });
  await restored;
}

async function restore(bundled: Promise<void>): Promise<void> {
  const records = await new Promise<[string, unknown][]>((resolve, reject) => {
    setTimeout(reject, PATIENCE_MS, 'it does not answer');
    readAll().then(resolve, reject);
  }).catch(reportStorageFailure);
  if (!records || records.length + journalEntries().length === 0) return;
  const [{ restoreAll }] = await Promise.all([import('./restore.ts'), bundled]);
  await restoreAll(records);
}
