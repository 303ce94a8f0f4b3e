import { type Item, ITEM_VERSION, sameData, type SavedRecord } from '../../formats/saved/item.ts';

/** A change to one record. */
export interface Write {
  readonly key: string;
  /** The revision that the writer last saw there. */
  readonly base: string | null;
  /** Sets aside what is there, even if the writer has seen it. Only version 1 wrote this. */
  readonly keepOld?: boolean;
  /** A null item deletes the record. */
  readonly record: Omit<SavedRecord, 'item'> & { readonly item: Item | null };
}

/** Keys with their new values. Undefined deletes. */
export type Changes = readonly (readonly [key: string, value?: unknown])[];

/** `crossed`: two tabs changed the same work, and the earlier version is set aside. `refused`: nothing was written. */
export type WriteResult = 'written' | 'crossed' | 'refused';

export const asideKey = (revision: string): string => `aside:${revision}`;

function isOurs(found: unknown): found is SavedRecord {
  const { version, revision, savedAt } = Object(found) as Partial<SavedRecord>;
  return Number(version) <= ITEM_VERSION && typeof revision === 'string' && typeof savedAt === 'number';
}

export function setAside(record: Write['record']): Changes {
  return record.item ? [[asideKey(record.revision), { ...record, aside: true }]] : [];
}

/** What a write does to the record that it finds. No version is dropped that the writer has not seen. */
export function merge({ key, base, keepOld, record }: Write, found: unknown): [WriteResult, Changes] {
  const put: Changes = [[key, record.item ? record : undefined]];
  if (found === undefined) return ['written', put];
  if (!isOurs(found)) return ['refused', []];
  const [writer, count] = record.revision.split('.');
  const [theirs, theirCount] = found.revision.split('.');
  if (writer === theirs && Number(theirCount) >= Number(count)) return ['written', []];
  if (writer === theirs || found.revision === base)
    return ['written', keepOld ? [...setAside(found), ...put] : put];
  if (sameData(found.item, record.item)) return ['written', put];
  return ['crossed', found.savedAt > record.savedAt ? setAside(record) : [...setAside(found), ...put]];
}
