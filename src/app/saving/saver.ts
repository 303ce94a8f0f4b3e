import { messageOf } from '../../formats/InputError.ts';
import { sameData } from '../../formats/saved/item.ts';
import { SHOW_SAVED_WORK } from '../shell/openDialog.ts';
import { notify } from '../shell/notices.ts';
import { commit, newWrite, type Write } from './database.ts';
import { addToJournal, dropFromJournal } from './journal.ts';
import {
  type Account,
  accountOf,
  accounts,
  endLoan,
  heldAside,
  refuse,
  shelves,
  useLedger,
} from './ledger.ts';
import { type Entry, sameSources, type Shelf } from './shelf.ts';

const QUIET_MS = 250;

/** Writes that the database has not confirmed. */
export const unsaved = new Map<Account, Write>();
let timer: number | undefined;
let queue = Promise.resolve();

/** Fires `change` when any store that holds work does. */
export const workEvents = new EventTarget();

/** Carries the key of each record that a tab writes. */
export const otherTabs = new BroadcastChannel('rulescope.work');

/** Saves this kind of work from now on. */
export function keep(shelf: Shelf): void {
  shelves.set(shelf.kind, shelf);
  for (const store of shelf.stores) store.subscribe(onChange);
  onChange();
}

/** All that a click or a slider step pays for. */
function onChange(): void {
  workEvents.dispatchEvent(new Event('change'));
  clearTimeout(timer);
  timer = window.setTimeout(() => void saveNow(), QUIET_MS);
}

/** Compares the stores with what was last saved. */
export function noteChanges(): void {
  for (const shelf of shelves.values()) {
    const entries = new Map(shelf.entries().map((entry) => [entry.id, entry]));
    for (const id of entries.keys()) accountOf({ kind: shelf.kind, id });
    for (const account of accounts.values()) {
      const entry = entries.get(account.id);
      if (account.kind === shelf.kind && !sameSources(account.sources, entry?.sources)) note(account, entry);
    }
  }
}

/** Makes what the store holds the user's own. If it came from a link, their earlier version is set aside. */
export function note(account: Account, entry: Entry | undefined): void {
  const item = entry?.item() ?? null;
  const earlier = unsaved.get(account);
  const own = endLoan(account)?.own ?? null;
  const displaced = sameData(own, item) ? null : own;
  if (earlier) dropFromJournal(earlier.record.revision);
  account.sources = entry?.sources ?? [];
  unsaved.set(account, {
    ...newWrite(accountOf(account).key, account.revision, item),
    keepOld: displaced !== null || Boolean(earlier?.keepOld),
  });
  if (displaced && useLedger.getState().failure !== null) heldAside.add(displaced);
  if (displaced)
    notify(
      'caution',
      "You are now working on the link's version. Your earlier one is kept.",
      SHOW_SAVED_WORK,
    );
}

/** Settles when every change so far is saved, or has been reported as unsaved. */
export function saveNow(): Promise<void> {
  noteChanges();
  queue = queue.then(async () => {
    const results = await Promise.allSettled([...unsaved].map(([account, write]) => save(account, write)));
    const failed = results.find((result) => result.status === 'rejected');
    if (failed) reportStorageFailure(failed.reason);
    else if (results.length > 0) useLedger.setState({ failure: null });
  });
  return queue;
}

async function save(account: Account, write: Write): Promise<void> {
  const { key } = accountOf(account);
  const outcome = await commit({ ...write, key });
  if (outcome === 'newer') {
    refuse(key, 'A newer Rulescope wrote this.');
    return save(account, write);
  }
  account.revision = write.record.revision;
  if (unsaved.get(account) === write) unsaved.delete(account);
  dropFromJournal(write.record.revision);
  otherTabs.postMessage(key);
  if (outcome === 'conflict')
    notify('caution', 'Another tab changed the same work. Both versions are kept.', SHOW_SAVED_WORK);
}

export function reportStorageFailure(error: unknown): void {
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  const cause = full ? 'is full' : `is not available (${messageOf(error)})`;
  const failure = `Your work is not being saved: this browser's storage ${cause}. You can go on, and save your work as a file.`;
  if (useLedger.getState().failure === null) notify('caution', failure, SHOW_SAVED_WORK);
  useLedger.setState({ failure });
}

/** For when the page may be about to close. */
export function saveInHaste(): void {
  void saveNow();
  for (const write of unsaved.values()) addToJournal(write);
}
