import type { BoardKind, Fields } from '../../formats/links/address.ts';
import type { Slot } from '../../formats/saved/item.ts';
import { entryAt, shelves } from '../saving/ledger.ts';
import type { Entry, Store } from '../saving/shelf.ts';

/** What a board tells the address, links and pictures about itself. */
export interface BoardView {
  readonly store: Store;
  /** The choices on screen. One at its default is empty. */
  fields(): Fields;
  /** The address of the board as it first opens, which is shown bare. */
  readonly first: Fields;
  /** A change to one of these fields is a step for Back. */
  readonly steps: readonly string[];
  /** Where the work on screen is kept. */
  slots(): Slot[];
  caption(): { readonly title: string; readonly subtitle: string };
}

/** The hex board joins when it is loaded. */
export const views = new Map<BoardKind, BoardView>();

export function unless<Value extends string>(usual: Value, value: Value): string {
  return value === usual ? '' : value;
}

export function shownEntries(view: BoardView): Entry[] {
  return view.slots().flatMap((slot) => shelves.get(slot.kind)?.standIn?.() ?? entryAt(slot) ?? []);
}
