import type { ComponentType } from 'react';
import type { InputFile } from '../../formats/files.ts';
import type { Launch } from '../../formats/launch.ts';
import type { BoardKind, Fields } from '../../formats/links/address.ts';
import type { Item, Slot } from '../../formats/saved/item.ts';
import type { PackFiles } from '../../formats/variants/VariantFormat.ts';
import type { DialogType } from '../ui/dialogs.tsx';

export interface Following {
  /** The address is the user's own. Their work may have moved on since, and stays on screen. */
  readonly own?: boolean;
  /** Another version of the pack will do. */
  readonly anyVersion?: boolean;
}

/** What a board tells the address, and takes from it. */
export interface BoardLink {
  /** Told whenever the view changes. */
  readonly subscribe: (listener: () => void) => () => void;
  /** The view. A field at its default is empty. */
  fields(): Fields;
  /** The fields of the board as it first opens, whose address is shown bare. */
  readonly first: Fields;
  /** A change to one of these fields is a step for Back. */
  readonly steps: readonly string[];
  /** Where the work on screen is kept. */
  slots(): Slot[];
  /** The work on screen. Unless `whole`, a game ends at the turn shown. */
  shared(whole: boolean): Item[];
  /** Sets the view, and overlays the link's items. Null is work that was left out. Throws if the link cannot be shown. */
  follow(fields: Fields, items: readonly Item[] | null, how: Following): Promise<void>;
}

/** A link that needs a pack which the reader lacks. */
export class MissingPack extends Error {
  /** Another pack here has a variant of that name. */
  hasOtherVersion = false;
}

/** Files that the user chose, with zips unpacked. */
export interface Opening {
  readonly packs: readonly PackFiles[];
  readonly others: readonly InputFile[];
  /** What is on screen stays, and what is new is only offered. */
  readonly quietly?: boolean;
}

export interface Caption {
  readonly title: string;
  readonly detail: string;
  /** Whose pieces have which colour. */
  readonly colours?: readonly { readonly name: string; readonly colour: string }[];
}

/** What the list of saved work needs of a board. */
export interface WorkList {
  describe(item: Item): Caption;
  /** Goes to where an item is worked on. Throws if it cannot. */
  show(item: Item): void;
}

/** All that the shell knows of a board. */
export interface BoardModule {
  readonly View: ComponentType;
  /** The control in the header that chooses a variant or a board. */
  readonly Picker: ComponentType;
  readonly fileExport: { readonly text: string; readonly button: string; readonly Dialog: DialogType };
  /** Opens the dialog in which a variant or a board is begun. */
  readonly create: () => void;
  readonly link: BoardLink;
  /** Fetches what the board cannot be shown without. */
  start(): Promise<void>;
  /** Opens and shows what is its own, reports what it cannot read, and gives back the rest. */
  open(opening: Opening): Promise<Opening>;
  /** Shows the bundled variant or board that the command names, with its rule sets. */
  launch(launch: Omit<Launch, 'paths'>, opened: Opening): Promise<void>;
  /** Of the view on screen, for pictures and links. */
  caption(): Caption;
  savedWork(): Promise<WorkList>;
  /** Shows the board as it first opens. No work is touched. */
  reset(): void;
}

export type Boards = (kind: BoardKind) => Promise<BoardModule>;

export function boardOf(item: Item): BoardKind {
  return item.kind === 'form' ? item.board : item.kind === 'board' ? 'hexes' : 'provinces';
}
