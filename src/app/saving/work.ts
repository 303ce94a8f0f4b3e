import { type Item, inOrderOfNeed, packIdOf, sameData, type Slot } from '../../formats/saved/item.ts';
import { setAside } from './database.ts';
import { accountOf, endLoan, entryAt, heldAside, loanOf, shelves, useLedger } from './ledger.ts';
import { note, noteChanges, saveNow } from './saver.ts';

export function itemAt(slot: Slot): Item | null {
  return entryAt(slot)?.item() ?? null;
}

/** The user's own item, even while a link's is shown in its place. */
export function ownItemAt(slot: Slot): Item | null {
  const loan = loanOf(slot);
  return loan ? loan.own : itemAt(slot);
}

/** The slots that hold work of the user's own. */
export function ownSlots(): Slot[] {
  noteChanges();
  const shown = [...shelves.values()].flatMap((shelf) =>
    shelf.entries().map(({ id }) => ({ kind: shelf.kind, id })),
  );
  const hidden = useLedger.getState().loans.filter(({ own }) => own);
  return [...shown.filter((slot) => !loanOf(slot)), ...hidden].toSorted(inOrderOfNeed);
}

export function slotsOfPack(id: string): Slot[] {
  return ownSlots().filter((slot) => packIdOf(slot) === id);
}

/** Puts an item in its store without that counting as a change to save. */
export function fill(slot: Slot, item: Item | null): void {
  shelves.get(slot.kind)?.put(slot.id, item);
  accountOf(slot).sources = entryAt(slot)?.sources ?? [];
}

/** Makes an item the user's own, in place of what was there. */
export function replace(slot: Slot, item: Item | null): void {
  fill(slot, item);
  endLoan(slot);
  note(accountOf(slot), entryAt(slot));
  void saveNow();
}

/** Like `replace`, but what was there is kept among the versions set aside. */
export async function displace(slot: Slot, item: Item | null): Promise<void> {
  const own = ownItemAt(slot);
  if (sameData(own, item) && !loanOf(slot)) return;
  if (own && !sameData(own, item)) await setAside(own).catch(() => heldAside.add(own));
  replace(slot, item);
}

/** Shows a link's item, and leaves the user's own as it is saved. */
export function borrow(slot: Slot, item: Item | null): void {
  const own = itemAt(slot);
  if (sameData(own, item)) return;
  fill(slot, item);
  useLedger.setState(({ loans }) => ({ loans: [...loans, { kind: slot.kind, id: slot.id, own }] }));
}

/** Shows the user's own work again, wherever a link's stood in for it. */
export function endLoans(): void {
  noteChanges();
  for (const loan of useLedger.getState().loans) {
    endLoan(loan);
    fill(loan, loan.own);
  }
}

export function keepLoans(): void {
  for (const loan of useLedger.getState().loans) note(accountOf(loan), entryAt(loan));
  void saveNow();
}

/** Deletes an item; with a pack goes all the work on it. Gives what was deleted. */
export function discard(slot: Slot): Item[] {
  if (slot.kind === 'pack') endLoans();
  const doomed = slot.kind === 'pack' ? slotsOfPack(slot.id) : [slot];
  const items = doomed.flatMap((each) => ownItemAt(each) ?? []);
  for (const each of doomed) replace(each, null);
  return items;
}

export async function bringBack(items: readonly Item[]): Promise<void> {
  for (const item of items) await displace(item, item);
}
