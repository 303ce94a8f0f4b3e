import * as v from 'valibot';
import { counted } from '../../core/words.ts';
import { InputError, messageOf } from '../../formats/InputError.ts';
import {
  inOrderOfNeed,
  ITEM_VERSION,
  sameData,
  type SavedRecord,
  type Slot,
} from '../../formats/saved/item.ts';
import { readRecord } from '../../formats/saved/readSaved.ts';
import { SHOW_SAVED_WORK } from '../shell/openDialog.ts';
import { notify } from '../shell/notices.ts';
import { commit, readAll, readOne, setAside, type Write, writerOf } from './database.ts';
import { describe } from './describe.ts';
import { dropFromJournal, journalEntries } from './journal.ts';
import { accountOf, accounts, loanOf, refuse, useLedger } from './ledger.ts';
import { noteChanges, otherTabs, reportStorageFailure, unsaved } from './saver.ts';
import './shelves/all.ts';
import { fill, itemAt } from './work.ts';

const StampSchema = v.object({ revision: v.string(), savedAt: v.number(), item: v.unknown() });

/** The record is checked when it is read back, as any other is. */
const WriteSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    key: v.string(),
    base: v.nullable(v.string()),
    keepOld: v.optional(v.boolean()),
    record: v.custom<SavedRecord>((record) => v.is(StampSchema, record)),
  }),
);

/** A write that a later one has overtaken does not take its place. */
async function replay(write: Write): Promise<void> {
  const { key, record } = write;
  const found = await readOne(key);
  if (v.is(StampSchema, found) && (found.revision === record.revision || found.savedAt > record.savedAt)) {
    if (writerOf(found.revision) === writerOf(record.revision)) return;
    if (!record.item || sameData(found.item, record.item)) return;
    await setAside(record.item);
  } else {
    const outcome = await commit(write);
    if (outcome === 'newer') return replay({ ...write, key: `${key}+` });
    otherTabs.postMessage(key);
    if (outcome === 'written') return;
  }
  notify('caution', 'Two tabs changed the same work. Both versions are kept.', SHOW_SAVED_WORK);
}

/** Finishes the writes that closing pages left, but for a newer Rulescope's. True if there were any. */
async function replayJournal(): Promise<boolean> {
  const entries = journalEntries();
  for (const [revision, text] of entries) {
    const write = v.safeParse(WriteSchema, text);
    if (!write.success || write.output.record.version > ITEM_VERSION) continue;
    await replay(write.output).then(() => dropFromJournal(revision), reportStorageFailure);
  }
  return entries.length > 0;
}

/** A record that fails is marked as refused, and stays in the database as it is. */
function orRefuse<Result>(key: string, attempt: () => Result): Result[] {
  try {
    return [attempt()];
  } catch (error) {
    refuse(key, error instanceof InputError && error.place.file === key ? error.reason : messageOf(error));
    return [];
  }
}

export function readRecords(stored: readonly [string, unknown][]): (SavedRecord & { key: string })[] {
  return stored.flatMap(([key, value]) => orRefuse(key, () => ({ ...readRecord(key, value), key })));
}

export async function restoreAll(found: readonly [string, unknown][]): Promise<void> {
  const records = readRecords((await replayJournal()) ? await readAll() : found)
    .filter(({ aside }) => !aside)
    .toSorted((a, b) => inOrderOfNeed(a.item, b.item) || a.savedAt - b.savedAt);
  for (const { key, revision, item } of records) {
    orRefuse(key, () => {
      fill(item, item);
      Object.assign(accountOf(item), { key, revision });
    });
  }
  const [first, ...others] = Object.values(useLedger.getState().refused);
  if (first === undefined) return;
  const what = counted(others.length + 1, 'piece of saved work was', 'pieces of saved work were');
  notify('caution', `${what} not opened, and left untouched. ${first}`, SHOW_SAVED_WORK);
}

/** Takes over what another tab has written, unless this one has changed the same work meanwhile. */
export async function adopt(key: string): Promise<void> {
  const value = await readOne(key);
  const [record] = value === undefined ? [] : readRecords([[key, value]]);
  const slot: Slot | undefined = record?.item ?? [...accounts.values()].find((known) => known.key === key);
  if (!slot || (value !== undefined && !record)) return;
  noteChanges();
  const account = accountOf(slot);
  if (unsaved.has(account)) return;
  const item = record?.item ?? null;
  const loan = loanOf(slot);
  if (loan) {
    useLedger.setState(({ loans }) => ({
      loans: loans.map((one) => (one === loan ? { ...loan, own: item } : one)),
    }));
  } else if (!sameData(itemAt(slot), item)) {
    const named = item ?? itemAt(slot);
    const name = named ? describe(named).title : 'Your work';
    if (orRefuse(key, () => fill(slot, item)).length === 0) return;
    notify('info', `${name} was changed in another tab, and is up to date here too.`);
  }
  Object.assign(account, { key, revision: record?.revision ?? null });
}
