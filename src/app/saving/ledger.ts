import { create } from 'zustand';
import { type Item, type Slot, slotKey } from '../../formats/saved/item.ts';
import type { Entry, Shelf } from './shelf.ts';

/** What this tab knows about the record of one slot. */
export interface Account extends Slot {
  key: string;
  revision: string | null;
  /** What the store held when it was last saved or filled. Anything else is a change to save. */
  sources: readonly unknown[];
}

/** A slot that shows a link's work for now. `own` is the user's. */
export interface Loan extends Slot {
  readonly own: Item | null;
}

export const shelves = new Map<Item['kind'], Shelf>();
export const accounts = new Map<string, Account>();

/** Versions set aside while storage was failing. They last as long as the page, and go into a work file. */
export const heldAside = new Set<Item>();

export const useLedger = create<{
  loans: readonly Loan[];
  /** The keys of records that cannot be used, and why. Nothing is ever written there. */
  refused: Readonly<Record<string, string>>;
  /** Why work is not being saved. */
  failure: string | null;
}>(() => ({ loans: [], refused: {}, failure: null }));

export function accountOf({ kind, id }: Slot): Account {
  const name = slotKey({ kind, id });
  const account = accounts.get(name) ?? { kind, id, key: name, revision: null, sources: [] };
  accounts.set(name, account);
  while (account.key in useLedger.getState().refused) account.key += '+';
  return account;
}

export function entryAt({ kind, id }: Slot): Entry | undefined {
  return shelves
    .get(kind)
    ?.entries()
    .find((entry) => entry.id === id);
}

export function loanOf({ kind, id }: Slot): Loan | undefined {
  return useLedger.getState().loans.find((loan) => loan.kind === kind && loan.id === id);
}

export function endLoan(slot: Slot): Loan | undefined {
  const ended = loanOf(slot);
  if (ended) useLedger.setState(({ loans }) => ({ loans: loans.filter((loan) => loan !== ended) }));
  return ended;
}

export function refuse(key: string, reason: string): void {
  useLedger.setState(({ refused }) => ({ refused: { ...refused, [key]: reason } }));
}
