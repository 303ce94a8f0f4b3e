import { InputError, messageOf } from '../../formats/InputError.ts';
import {
  ITEM_VERSION,
  sameData,
  slotKey,
  type Aside,
  type Item,
  type SavedRecord,
  type Slot,
} from '../../formats/saved/item.ts';
import { Journal } from './Journal.ts';
import type { Database, Notepad, OtherTabs } from './ports.ts';
import { asideKey, merge, setAside, type Write, type WriteResult } from './records.ts';
import { withEntry, type Work } from './Work.ts';

const QUIET_MS = 250;

export interface SaverPorts {
  readonly database: Database;
  readonly notepad: Notepad;
  readonly tabs: OtherTabs;
  /** For `migrate`: the rule sets that this browser's games of version 1 were played under. */
  readonly olderRuleSets?: readonly string[];
}

/** What the user should hear of. */
export type SaverNews =
  { readonly kind: 'crossed' | 'refused' | 'failure' } | { readonly kind: 'updated'; readonly slot: Slot };

/** What this tab knows of one slot's record. */
interface Known {
  readonly slot: Slot;
  key: string;
  revision: string | null;
  /** As it is saved, or will be once `pending` is. Anything else in the store is a change to save. */
  item: Item | null;
  pending?: Write;
}

/** Keeps the browser's database and the work store in step, and with them any other tab. */
export class Saver {
  private readonly work: Work;
  private readonly ports: SaverPorts;
  private readonly tell: (news: SaverNews) => void;
  private readonly journal: Journal;
  private readonly known = new Map<string, Known>();
  private readonly asideWrites = new WeakMap<Aside, Write>();
  private readonly writer = crypto.getRandomValues(new Uint32Array(2)).join('-');
  private writes = 0;
  private wroteAt = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(work: Work, ports: SaverPorts, tell: (news: SaverNews) => void) {
    this.work = work;
    this.ports = ports;
    this.tell = tell;
    this.journal = new Journal(ports.notepad);
  }

  /** Brings back saved work, and saves every change from then on. */
  start(): Promise<void> {
    this.ports.tabs.listen((key) => void this.inTurn(() => this.refresh(key)));
    this.work.store.subscribe(({ own, aside }, before) => {
      if (own === before.own && aside.length <= before.aside.length) return;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => void this.save(), QUIET_MS);
    });
    return this.inTurn(() => this.restore());
  }

  /** Settles when every change so far is saved, or has been reported as unsaved. */
  save(): Promise<void> {
    return this.inTurn(async () => {
      const writes = this.unsaved();
      if (writes.length === 0) return;
      if ((await this.commitAll(writes)).length > 0)
        this.work.store.setState({ atRisk: !this.noteUnsaved() });
      else this.work.store.setState({ failure: null, atRisk: false });
    });
  }

  /** For when the page may be about to close. False if some work would not survive that. */
  noteUnsaved(): boolean {
    const failed: Write[] = [];
    for (const write of this.unsaved())
      if (waitsFor(failed, write) || !this.journal.add(write)) failed.push(write);
    return failed.length === 0;
  }

  /** The versions set aside, newest first. One that is in use again is no longer among them. */
  async readAside(): Promise<StoredAside[]> {
    await this.save();
    const stored = await this.read(await this.ports.database.readAll().catch(() => []));
    const held = this.work.state.aside.map((aside) => ({ ...aside, key: this.writeOf(aside).key }));
    const all = [...held, ...stored.filter(({ aside }) => aside)];
    const inUse = all.filter(({ item }) => sameData(item, this.work.own(item)));
    if (this.work.state.failure === null) for (const { key } of inUse) await this.erase(key);
    return all.filter((aside) => !inUse.includes(aside)).toSorted((a, b) => b.savedAt - a.savedAt);
  }

  /** Deletes a version that is set aside, or a refused record, for good. */
  async erase(key: string): Promise<void> {
    const held = this.work.state.aside.find((aside) => this.writeOf(aside).key === key);
    if (held) this.settle(this.writeOf(held));
    else await this.ports.database.update(key, () => [[key]]);
    this.refuse(key, null);
  }

  private inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.queue.then(task).catch((error: unknown) => this.fail(error));
    this.queue = done;
    return done;
  }

  private async restore(): Promise<void> {
    const { database } = this.ports;
    const left = await this.journal.leftBehind();
    const found = await database.readAll().catch((error: unknown) => this.fail(error));
    const unwritten = found ? await this.commitAll(left) : left;
    const records = await this.read(found && left.length > 0 ? await database.readAll() : (found ?? []));
    for (const record of records.filter(({ aside }) => !aside).toSorted((a, b) => a.savedAt - b.savedAt)) {
      // A record that an older Rulescope could not read may have got a twin beside it.
      const { key, item } = this.knownOf(record.item);
      const twin = item && records.find((other) => other.key === key);
      if (twin) await database.update(key, () => [...setAside(twin), [key]]);
      this.take(record.item, record.key, record.revision, record.item);
    }
    for (const write of unwritten) await this.takeUnwritten(write);
    if (this.work.state.refused.size > 0) this.tell({ kind: 'refused' });
  }

  /** What an earlier page could not save is this one's to show, and to save when it can. */
  private async takeUnwritten(write: Write): Promise<void> {
    const [record] = write.record.item
      ? await this.read([[`unsaved.${write.record.revision}`, write.record]])
      : [];
    const slot = write.record.item ? record?.item : this.knownAt(write.key)?.slot;
    if (!slot) return;
    const pending = {
      ...write,
      record: { ...write.record, version: ITEM_VERSION, item: record?.item ?? null },
    };
    const earlier = this.knownOf(slot).pending?.record;
    if (record?.aside) {
      this.asideWrites.set(record, pending);
      return this.work.addAside([record]);
    }
    if (earlier?.item) this.work.addAside([{ item: earlier.item, savedAt: earlier.savedAt }]);
    this.take(slot, write.key, write.base, pending.record.item).pending = pending;
    this.journal.add(pending);
  }

  /** Takes over what another tab has written, unless this one has changed the same work meanwhile. */
  private async refresh(key: string): Promise<void> {
    if (key.startsWith(asideKey(''))) return;
    const value = await this.ports.database.read(key);
    const [record] = value === undefined ? [] : await this.read([[key, value]]);
    const slot = value === undefined ? this.knownAt(key)?.slot : record?.item;
    this.unsaved();
    if (!slot || this.knownOf(slot).pending) return;
    const own = this.work.own(slot);
    const changed = !sameData(own, record?.item);
    this.take(slot, key, record?.revision ?? null, changed ? (record?.item ?? null) : own);
    if (changed) this.tell({ kind: 'updated', slot });
  }

  private take(slot: Slot, key: string, revision: string | null, item: Item | null): Known {
    if (item !== this.work.own(slot)) this.work.receive(slot, item);
    return Object.assign(this.knownOf(slot), { key, revision, item });
  }

  /** A record that cannot be read is refused, and stays as it is. The readers are loaded only if there is any. */
  private async read(stored: readonly [string, unknown][]): Promise<(SavedRecord & StoredAside)[]> {
    if (stored.length === 0) return [];
    const { readRecord } = await import('../../formats/saved/readSaved.ts');
    return stored.flatMap(([key, value]) => {
      try {
        return { ...readRecord(key, value, this.ports.olderRuleSets), key };
      } catch (error) {
        this.refuse(key, error instanceof InputError ? error.reason : messageOf(error));
        return [];
      }
    });
  }

  /** The writes that would bring the database up to date, with those that set work aside first. */
  private unsaved(): Write[] {
    const { own, aside, refused } = this.work.state;
    for (const item of own.values()) this.knownOf(item);
    const changes = [...this.known.values()].flatMap((known) => {
      const item = this.work.own(known.slot);
      if (item !== known.item) known.pending = { key: known.key, base: null, record: this.stamp(item) };
      known.item = item;
      while (refused.has(known.key)) known.key += '+';
      if (known.pending && (known.pending.key !== known.key || known.pending.base !== known.revision))
        known.pending = { ...known.pending, key: known.key, base: known.revision };
      return known.pending ?? [];
    });
    return [...aside.map((each) => this.writeOf(each)), ...changes];
  }

  /** Gives the writes that failed. */
  private async commitAll(writes: readonly Write[]): Promise<Write[]> {
    const failed: Write[] = [];
    for (const write of writes) {
      if (waitsFor(failed, write)) failed.push(write);
      else
        await this.commit(write).catch((error: unknown) => {
          failed.push(write);
          this.fail(error);
        });
    }
    return failed;
  }

  private async commit(write: Write): Promise<void> {
    const { key } = write;
    let result = 'written' as WriteResult;
    await this.ports.database.update(key, (found) => {
      const [outcome, changes] = merge(write, found);
      result = outcome;
      return changes;
    });
    if (result === 'refused') {
      this.refuse(key, 'It is damaged, or a newer Rulescope wrote it.');
      const known = this.knownAt(key);
      if (known) known.key += '+';
      return this.commit({ ...write, key: `${key}+` });
    }
    this.settle(write);
    this.ports.tabs.tell(key);
    if (result === 'written') return;
    this.tell({ kind: 'crossed' });
    await this.refresh(key);
  }

  private settle(write: Write): void {
    const { revision } = write.record;
    const known = this.knownAt(write.key);
    if (known) known.revision = revision;
    if (known?.pending?.record.revision === revision) known.pending = undefined;
    this.journal.done(write);
    if (write.record.aside)
      this.work.store.setState(({ aside }) => ({
        aside: aside.filter((each) => this.writeOf(each).key !== write.key),
      }));
  }

  private stamp(item: Item | null): Write['record'] {
    this.wroteAt = Math.max(Date.now(), this.wroteAt + 1);
    return {
      version: ITEM_VERSION,
      revision: `${this.writer}.${++this.writes}`,
      savedAt: this.wroteAt,
      aside: false,
      item,
    };
  }

  private writeOf(aside: Aside): Write {
    const known = this.asideWrites.get(aside);
    if (known) return known;
    const record = { ...this.stamp(aside.item), savedAt: aside.savedAt, aside: true };
    const write = { key: asideKey(record.revision), base: null, record };
    this.asideWrites.set(aside, write);
    return write;
  }

  private knownOf({ kind, id }: Slot): Known {
    const key = slotKey({ kind, id });
    const known = this.known.get(key) ?? { slot: { kind, id }, key, revision: null, item: null };
    this.known.set(key, known);
    return known;
  }

  private knownAt(recordKey: string): Known | undefined {
    return [...this.known.values()].find(({ key }) => key === recordKey);
  }

  private refuse(key: string, reason: string | null): void {
    this.work.store.setState(({ refused }) => ({ refused: withEntry(refused, key, reason) }));
  }

  private fail(error: unknown): void {
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    const cause = full ? 'is full' : `is not available (${messageOf(error)})`;
    const isNews = this.work.state.failure === null;
    this.work.store.setState({
      failure: `Your work is not being saved: this browser's storage ${cause}. You can go on, and save your work as a file.`,
    });
    if (isNews) this.tell({ kind: 'failure' });
  }
}

export interface StoredAside extends Aside {
  readonly key: string;
}

/** A slot's record is not replaced until its old version is safely aside. */
function waitsFor(failed: readonly Write[], { key }: Write): boolean {
  return failed.some(
    ({ record }) => record.aside && record.item && key.replace(/\++$/, '') === slotKey(record.item),
  );
}
