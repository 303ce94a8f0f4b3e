import type { Scenario } from '../../core/hexes/scenario.ts';
import type { Position } from '../../core/provinces/variant.ts';
import type { Game } from '../cases/game.ts';
import type { SavedFile } from './savedFile.ts';

/** Of items, wherever they are kept: in the browser, in a work file or in a link. */
export const ITEM_VERSION = 1;

/** A pack as it was opened. */
export interface PackItem {
  readonly kind: 'pack';
  readonly id: string;
  readonly name: string;
  readonly folder: string;
  readonly files: readonly SavedFile[];
}

/** What the workshop changed in the pack of this id. */
export interface EditsItem {
  readonly kind: 'edits';
  readonly id: string;
  /** The changed files, as they last could be read. */
  readonly files: readonly SavedFile[];
  /** Later texts that cannot be read yet. */
  readonly drafts: readonly { readonly path: string; readonly text: string }[];
}

/** Its id is `PACK/VARIANT`. */
export interface PositionItem {
  readonly kind: 'position';
  readonly id: string;
  readonly position: Position;
}

/** Its id is `PACK/VARIANT`. */
export interface GameItem {
  readonly kind: 'game';
  readonly id: string;
  readonly game: Game;
}

/** A hex board, with its pieces, rule switches and house rules. */
export interface BoardItem {
  readonly kind: 'board';
  readonly id: string;
  readonly scenario: Scenario;
}

/** One piece of work, as plain JSON. */
export type Item = PackItem | EditsItem | PositionItem | GameItem | BoardItem;

/** Each kind may need those before it. */
export const KINDS: readonly Item['kind'][] = ['pack', 'edits', 'position', 'game', 'board'];

/** The place of an item. Only one item at a time is in use there. */
export type Slot = Pick<Item, 'kind' | 'id'>;

export function slotKey({ kind, id }: Slot): string {
  return `${kind}:${id}`;
}

export function packIdOf({ kind, id }: Slot): string | null {
  return kind === 'board' ? null : (id.split('/')[0] ?? id);
}

export function inOrderOfNeed(a: Slot, b: Slot): number {
  return KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind);
}

/** Whether two JSON values are equal, whatever the order of their fields. */
export function sameData(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return (a ?? null) === (b ?? null);
  const fields = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...fields].every((field) => sameData(Reflect.get(a, field), Reflect.get(b, field)));
}

/** An item in the browser's database. */
export interface SavedRecord {
  readonly version: number;
  /** `WRITER.COUNT`. It tells a tab whether another has written since it last looked. */
  readonly revision: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** True for a version that is kept, but not in use. */
  readonly aside: boolean;
  readonly item: Item;
}
