import { createStore, del, entries, get, promisifyRequest, set } from 'idb-keyval';
import { type Item, ITEM_VERSION, sameData, type SavedRecord } from '../../formats/saved/item.ts';

const store = createStore('rulescope', 'work');
const writer = crypto.getRandomValues(new Uint32Array(2)).join('-');
let writes = 0;

/** A change to one record. */
export interface Write {
  readonly key: string;
  /** The revision that the writer last saw there. */
  readonly base: string | null;
  /** Sets aside what is there, even if the writer has seen it. */
  readonly keepOld?: boolean;
  /** A null item deletes the record. */
  readonly record: Omit<SavedRecord, 'item'> & { readonly item: Item | null };
}

/** `conflict`: another tab's version was there, and is set aside. `newer`: nothing was written. */
export type Outcome = 'written' | 'conflict' | 'newer';

export function newWrite(key: string, base: string | null, item: Item | null): Write {
  const revision = `${writer}.${++writes}`;
  return { key, base, record: { version: ITEM_VERSION, revision, savedAt: Date.now(), aside: false, item } };
}

export const readAll = async (): Promise<[string, unknown][]> => entries<string, unknown>(store);
export const readOne = async (key: string): Promise<unknown> => get(key, store);
export const erase = async (key: string): Promise<void> => del(key, store);

const asideKey = (revision: string | undefined): string => `aside:${revision}`;
export const writerOf = (revision: unknown): string | undefined => String(revision).split('.')[0];

/** Keeps a version that is not in use. */
export async function setAside(item: Item): Promise<void> {
  const { record } = newWrite('', null, item);
  return set(asideKey(record.revision), { ...record, aside: true }, store);
}

/** Looks and writes in one transaction, so that no other tab can come between. */
export async function commit({ key, base, keepOld, record }: Write): Promise<Outcome> {
  return store('readwrite', async (records) => {
    const found = await promisifyRequest<Partial<SavedRecord> | undefined>(records.get(key));
    if (Number(found?.version) > ITEM_VERSION) return 'newer';
    const seen = !found || found.revision === base || writerOf(found.revision) === writerOf(record.revision);
    const kept = found && (!seen || keepOld) && !sameData(found.item, record.item);
    if (kept) records.put({ ...found, aside: true }, asideKey(found.revision));
    if (record.item) records.put(record, key);
    else records.delete(key);
    await promisifyRequest(records.transaction);
    return kept && !seen ? 'conflict' : 'written';
  });
}
