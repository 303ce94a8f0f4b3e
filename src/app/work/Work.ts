import { create } from 'zustand';
import { type Aside, type Item, type Kind, sameData, type Slot, slotKey } from '../../formats/saved/item.ts';

/** What a slot held before and after its present item. Null is nothing. */
export interface Steps {
  readonly past: readonly (Item | null)[];
  readonly future: readonly (Item | null)[];
  /** Edits of one run, such as a brush stroke or a burst of typing, are one step. */
  readonly run?: object;
}

/** Work that is only looked at. It hides the user's own, and leaves that as it is. */
export interface Overlay {
  /** A link's work, or a turn of a game that is being explored. */
  readonly source: 'link' | 'turn';
  /** By slot key. A null item hides the user's without replacing it. */
  readonly entries: ReadonlyMap<string, { readonly slot: Slot; readonly item: Item | null }>;
}

export interface WorkState {
  /** By slot key, oldest first. */
  readonly own: ReadonlyMap<string, Item>;
  readonly steps: ReadonlyMap<string, Steps>;
  readonly overlay: Overlay | null;
  /** Versions set aside that storage has not taken over yet. */
  readonly aside: readonly Aside[];
  /** The keys of stored records that cannot be used, and why. Nothing is ever written there. */
  readonly refused: ReadonlyMap<string, string>;
  /** Why work is not being saved. */
  readonly failure: string | null;
  /** Some of it would not even survive a reload. */
  readonly atRisk: boolean;
}

const NO_STEPS: Steps = { past: [], future: [] };
const MOST_STEPS = 200;

/** The map with one entry replaced, or without it. */
export function withEntry<Value>(
  map: ReadonlyMap<string, Value>,
  key: string,
  value: Value | null,
): Map<string, Value> {
  const copy = new Map(map);
  if (value === null) copy.delete(key);
  else copy.set(key, value);
  return copy;
}

/** Everything that the user made, by slot, with its undo. It knows nothing of storage or of the screen. */
export class Work {
  readonly store = create<WorkState>(() => ({
    own: new Map(),
    steps: new Map(),
    overlay: null,
    aside: [],
    refused: new Map(),
    failure: null,
    atRisk: false,
  }));

  /** Told when building on an overlay sets the user's own version aside. */
  onDisplaced = (): void => {};

  private lastTime = 0;

  get state(): WorkState {
    return this.store.getState();
  }

  own<Of extends Kind>(slot: Slot<Of>): Item<Of> | null {
    return (this.state.own.get(slotKey(slot)) as Item<Of> | undefined) ?? null;
  }

  all<Of extends Kind>(kind: Of): Item<Of>[] {
    return [...this.state.own.values()].filter((item) => item.kind === kind) as unknown as Item<Of>[];
  }

  isOverlaid(slot: Slot): boolean {
    return this.state.overlay?.entries.has(slotKey(slot)) ?? false;
  }

  /** What is on screen: the overlay's item, or else the user's. */
  shown<Of extends Kind>(slot: Slot<Of>): Item<Of> | null {
    const entry = this.state.overlay?.entries.get(slotKey(slot));
    return entry ? (entry.item as Item<Of> | null) : this.own(slot);
  }

  stepsAt(slot: Slot): Steps {
    return (!this.isOverlaid(slot) && this.state.steps.get(slotKey(slot))) || NO_STEPS;
  }

  /** Changes what is shown, as one step to undo. To change an overlay's item is to keep it. */
  edit<Of extends Kind>(
    slot: Slot<Of>,
    change: (item: Item<Of> | null) => Item<Of> | null,
    run?: object,
  ): void {
    const before = this.shown(slot);
    const after = change(before);
    if (sameData(after, before)) return;
    if (this.isOverlaid(slot)) this.keep([slot]);
    this.step(slot, after as Item | null, run);
  }

  /** For what follows from an edit, and is no step of its own. */
  amend<Of extends Kind>(slot: Slot<Of>, item: Item<Of> | null): void {
    this.put(slot, item as Item | null, this.stepsAt(slot));
  }

  /** Puts other work in each slot, or none. What was there is set aside, and so can be had back after a reload. */
  replace(changes: readonly (readonly [Slot, Item | null])[]): Aside[] {
    const savedAt = this.nextTime();
    const changed = changes.filter(([slot, item]) => !sameData(this.own(slot), item));
    const aside = changed.flatMap(([slot]) => this.own(slot) ?? []).map((item) => ({ item, savedAt }));
    this.addAside(aside);
    for (const [slot, item] of changed) this.step(slot, item);
    this.uncover(changes.map(([slot]) => slot));
    return aside;
  }

  /** An edit that destroys work. It is set aside first. */
  wipe<Of extends Kind>(slot: Slot<Of>, item: Item<Of> | null = null): void {
    this.replace([[slot, item as Item | null]]);
  }

  /** Sets work aside, and forgets its steps. */
  close(slots: readonly Slot[]): Aside[] {
    const aside = this.replace(slots.map((slot) => [slot, null]));
    for (const slot of slots) this.receive(slot, null);
    return aside;
  }

  addAside(aside: readonly Aside[]): void {
    if (aside.length > 0) this.store.setState((state) => ({ aside: [...state.aside, ...aside] }));
  }

  /** Takes an item as storage has it. The steps that led elsewhere are forgotten. */
  receive(slot: Slot, item: Item | null): void {
    this.put(slot, item, null);
  }

  undo(slot: Slot): void {
    const { past, future } = this.stepsAt(slot);
    const item = past.at(-1);
    if (item !== undefined)
      this.put(slot, item, { past: past.slice(0, -1), future: [this.own(slot), ...future] });
  }

  redo(slot: Slot): void {
    const { past, future } = this.stepsAt(slot);
    const [item, ...rest] = future;
    if (item !== undefined) this.put(slot, item, { past: [...past, this.own(slot)], future: rest });
  }

  /** Adds to the overlay. Where the user has the very same, there is nothing to hide. */
  cover(source: Overlay['source'], slot: Slot, item: Item | null): void {
    const shown = sameData(this.own(slot), item) ? null : { slot, item };
    this.setOverlay(source, withEntry(this.state.overlay?.entries ?? new Map(), slotKey(slot), shown));
  }

  /** Shows the user's own work again: in these slots, or everywhere. */
  uncover(slots = this.overlaid()): void {
    const { overlay } = this.state;
    const keys = slots.map(slotKey);
    if (overlay)
      this.setOverlay(overlay.source, new Map([...overlay.entries].filter(([key]) => !keys.includes(key))));
  }

  /** Makes the overlay's work the user's own. */
  keep(slots = this.overlaid()): void {
    if (this.replace(slots.map((slot) => [slot, this.shown(slot)])).length > 0) this.onDisplaced();
  }

  private overlaid(): readonly Slot[] {
    return [...(this.state.overlay?.entries.values() ?? [])].map(({ slot }) => slot);
  }

  private setOverlay(source: Overlay['source'], entries: Overlay['entries']): void {
    this.store.setState({ overlay: entries.size > 0 ? { source, entries } : null });
  }

  private step(slot: Slot, item: Item | null, run?: object): void {
    const steps = this.state.steps.get(slotKey(slot)) ?? NO_STEPS;
    const past = run && run === steps.run ? steps.past : [...steps.past, this.own(slot)].slice(-MOST_STEPS);
    this.put(slot, item, { past, future: [], run });
  }

  private put(slot: Slot, item: Item | null, steps: Steps | null): void {
    const key = slotKey(slot);
    this.store.setState((state) => ({
      own: withEntry(state.own, key, item),
      steps: withEntry(state.steps, key, steps),
    }));
  }

  /** Never the same twice, since the time tells what was set aside together. */
  private nextTime(): number {
    return (this.lastTime = Math.max(Date.now(), this.lastTime + 1));
  }
}
