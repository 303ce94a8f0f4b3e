import type { Changes } from './records.ts';

// What saving and links need of a browser. Tests pass in their own.

export interface Database {
  readAll(): Promise<[string, unknown][]>;
  read(key: string): Promise<unknown>;
  /** Looks and writes in one transaction, so that no other tab can come between. */
  update(key: string, decide: (found: unknown) => Changes): Promise<void>;
}

/** Small texts that are written at once. It may be blocked or full, and then `set` says so. */
export interface Notepad {
  keys(): string[];
  get(key: string): string | null;
  set(key: string, text: string): boolean;
  remove(key: string): void;
}

export interface OtherTabs {
  tell(key: string): void;
  listen(listener: (key: string) => void): void;
}

/** Whose work an entry of the browser's history holds. */
export interface EntryState {
  /** The user's own, so a return to the entry shows it as it is by then. */
  readonly own?: boolean;
  readonly source?: 'link' | 'turn';
}

export interface AddressPort {
  hash(): string;
  state(): EntryState;
  write(method: 'pushState' | 'replaceState', state: EntryState, hash: string): void;
  /** Runs a task once the last change has been painted. */
  soon(task: () => void): void;
}
