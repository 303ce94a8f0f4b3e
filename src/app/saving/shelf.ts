import type { Item } from '../../formats/saved/item.ts';

export interface Store {
  subscribe(listener: () => void): unknown;
}

/** A piece of work in a store. */
export interface Entry<Kept extends Item = Item> {
  readonly id: string;
  /** Compared one by one, by identity, to see whether the work has changed. */
  readonly sources: readonly unknown[];
  item(): Kept;
}

/** How one kind of work is taken from its store, and put back. */
export interface Shelf<Kept extends Item = Item> {
  readonly kind: Kept['kind'];
  readonly stores: readonly Store[];
  entries(): Entry<Kept>[];
  /** Work on screen in place of an entry, which is shared but not saved. */
  standIn?(): Entry<Kept> | undefined;
  /** Null clears the place. Throws, and changes nothing, if the item cannot be used. */
  put(id: string, item: Kept | null): void;
}

export function sameSources(a: readonly unknown[] = [], b: readonly unknown[] = []): boolean {
  return a.length === b.length && a.every((source, index) => source === b[index]);
}

/** The record with one entry replaced; or without it, given null. */
export function withEntry<Value>(
  record: Readonly<Record<string, Value>>,
  id: string,
  value: Value | null,
): Record<string, Value> {
  const others = Object.entries(record).filter(([key]) => key !== id);
  return Object.fromEntries(value === null ? others : [...others, [id, value]]);
}
