import type { Scenario } from '../../core/hexes/scenario.ts';
import type { Game } from '../../core/provinces/gameTree.ts';
import type { ProvinceRules } from '../../core/provinces/rules/ruleSets.ts';
import type { Position } from '../../core/provinces/variant.ts';
import type { InputFile } from '../files.ts';
import type { BoardKind } from '../links/address.ts';

/** Of items, wherever they are kept: in the browser, in a work file or in a link. */
export const ITEM_VERSION = 2;

/** What each kind of work holds. A file's path is below its pack's folder. */
interface Contents {
  /** A pack as it was opened. */
  pack: { name: string; folder: string; files: readonly InputFile[] };
  /** The changed files of the pack of this id, as they last could be read; and later texts that cannot be yet. */
  edits: { files: readonly InputFile[]; drafts: readonly { readonly path: string; readonly text: string }[] };
  /** The id of these three is `PACK/VARIANT`. */
  rules: { rules: ProvinceRules };
  position: { position: Position };
  game: { game: Game };
  /** A case file, by its path, with the games that were tried from its cases, by their lines. */
  cases: { text: string; games: Readonly<Record<string, Game>> };
  /** A hex board, with its pieces and rules. */
  board: { scenario: Scenario };
  /** Half-finished input. Its id begins with that of its pack or board, and a slash. */
  form: { board: BoardKind; title: string; value: unknown };
}

export type Kind = keyof Contents;

/** The place of an item. Only one item at a time is in use there. */
export interface Slot<Of extends Kind = Kind> {
  readonly kind: Of;
  readonly id: string;
}

/** One piece of work, as plain data. */
export type Item<Of extends Kind = Kind> = { [Each in Of]: Slot<Each> & Readonly<Contents[Each]> }[Of];

/** A version that is kept, but not in use. Those that were set aside together have the same time. */
export interface Aside {
  readonly item: Item;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

/** An item in the browser's database. */
export interface SavedRecord extends Aside {
  readonly version: number;
  /** `WRITER.COUNT`. It tells a tab whether another has written since it last looked. */
  readonly revision: string;
  readonly aside: boolean;
}

export function slotKey({ kind, id }: Slot): string {
  return `${kind}:${id}`;
}

/** The id of the pack or the board that the work is on. */
export function ownerOf({ kind, id }: Slot): string | null {
  return kind === 'cases' ? null : (id.split('/')[0] ?? id);
}

/** Whether two values hold the same data, whatever the order of their fields. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== 'object' || typeof b !== 'object' || !a || !b)
    return (a ?? null) === (b ?? null);
  if (a instanceof Uint8Array && b instanceof Uint8Array)
    return a.length === b.length && a.every((byte, at) => byte === b[at]);
  const fields = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...fields].every((field) => sameData(Reflect.get(a, field), Reflect.get(b, field)));
}
