import { AddressBar } from '../app/work/AddressBar.ts';
import { Saver } from '../app/work/Saver.ts';
import { Work } from '../app/work/Work.ts';
import { createStore } from 'zustand';
import { EMPTY_POSITION } from '../core/provinces/variant.ts';

/** What the tabs of one browser share, in memory. */
export class FakeBrowser {
  records = new Map<string, unknown>();
  notes = new Map<string, string>();
  full = false;
  private listeners = new Set<{ listener?: (key: string) => void }>();
  private messages: (() => void)[] = [];

  /** Hands over what the tabs have told each other. Until then they work on in ignorance. */
  deliver() {
    for (const message of this.messages.splice(0)) message();
  }

  /** A tab with a board of one position, whose address is `hash`. */
  async openTab(history = [{ hash: '#/provinces', state: {} }]) {
    const seat: { listener?: (key: string) => void } = {};
    this.listeners.add(seat);
    // A closed tab may still have a timer, but it can touch nothing.
    const open = () => this.listeners.has(seat);
    const work = new Work();
    const news: string[] = [];
    const database = {
      readAll: async () => structuredClone([...this.records]),
      read: async (key) => structuredClone(this.records.get(key)),
      update: async (key, decide) => {
        if (!open()) return new Promise(() => {});
        const changes = decide(structuredClone(this.records.get(key)));
        if (this.full && changes.some(([, value]) => value))
          throw new DOMException('Full', 'QuotaExceededError');
        for (const [at, value] of changes) {
          if (value === undefined) this.records.delete(at);
          else this.records.set(at, structuredClone(value));
        }
      },
    };
    const notepad = {
      keys: () => [...this.notes.keys()],
      get: (key) => this.notes.get(key) ?? null,
      set: (key, text) => Boolean(this.notes.set(key, text)),
      remove: (key) => void this.notes.delete(key),
    };
    const tabs = {
      listen: (listener) => (seat.listener = listener),
      tell: (key) =>
        [...this.listeners]
          .filter((other) => other !== seat)
          .forEach((other) => this.messages.push(() => other.listener?.(key))),
    };
    const saver = new Saver(work, { database, notepad, tabs }, ({ kind }) => news.push(kind));
    await saver.start();

    const link = {
      subscribe: () => () => {},
      fields: () => ({}),
      first: {},
      steps: [],
      slots: () => [POSITION_SLOT],
      shared: () => [work.shown(POSITION_SLOT) ?? []].flat(),
      follow: async (_fields, items, { own }) => own || work.cover('link', POSITION_SLOT, items?.[0] ?? null),
    };
    const port = {
      hash: () => history.at(-1).hash,
      state: () => history.at(-1).state,
      write: (method, state, hash) =>
        open() && history.splice(method === 'pushState' ? history.length : -1, 1, { hash, state }),
      soon: (task) => task(),
    };
    const address = new AddressBar({
      work,
      route: createStore(() => ({ board: 'provinces', waiting: null })),
      port,
      linkOf: async () => link,
    });
    const arrive = () => address.whileFollowing(() => address.follow());
    await arrive();
    return {
      work,
      saver,
      news,
      history,
      follow: (hash: string) => history.push({ hash, state: {} }) && arrive(),
      /** As when the page is closed: there is time for the journal, and none for the database. */
      close: () => {
        saver.noteUnsaved();
        seat.listener = undefined;
        this.listeners.delete(seat);
      },
    };
  }
}

export const POSITION_SLOT = { kind: 'position', id: 'pack/Variant' } as const;

/** A position that can be told from all others by its mark. */
export const marked = (mark: string, slot = POSITION_SLOT) => ({
  ...slot,
  position: { ...EMPTY_POSITION, contested: [mark] },
});
export const markOf = (item) => item?.position.contested[0] ?? null;
