import { create } from 'zustand';
import { point } from '../pointer.ts';
import { currentScene } from '../selectors.ts';
import { useProvinces } from '../store.ts';

export type Section = 'problems' | 'edit' | 'changes' | 'balance';

/** What the workshop is showing just now. It is never saved. */
interface Bench {
  readonly section: Section;
  /** The one or two provinces being edited. */
  readonly picked: readonly string[];
  /** The provinces of the problem or the change that was clicked. */
  readonly marked: readonly string[];
  readonly sourceOpen: boolean;
  /** Null is the variant's adjacency file. A new object scrolls to its line again. */
  readonly source: { readonly file: string; readonly line?: number } | null;
  /** Whose turns shade the map. Null shades each province by who is first there. */
  readonly power: string | null;
  readonly convoys: boolean;
}

const CLEARED = { picked: [], marked: [], source: null, power: null };

export const useBench = create<Bench>(() => ({
  ...CLEARED,
  section: 'problems',
  sourceOpen: false,
  convoys: true,
}));

export const setBench: (change: Partial<Bench>) => void = useBench.setState;

useProvinces.subscribe((now, before) => {
  if (now.packId !== before.packId) setBench({ ...CLEARED, section: 'problems' });
});

/** A second province makes a pair, and a third starts again. */
export function pickProvince(id: string): void {
  const [first, second] = useBench.getState().picked;
  const picked = first === undefined || second !== undefined ? [id] : first === id ? [] : [first, id];
  setBench({ section: 'edit', picked, marked: [] });
}

export function markProvinces(ids: readonly string[]): void {
  const { variant, geography } = currentScene();
  const [first] = ids.filter((id) => variant.map.find(id));
  setBench({ marked: ids });
  if (first) point({ reveal: { ...geography.anchor(first) } });
}

export function showSource(file: string, line?: number): void {
  setBench({ sourceOpen: true, source: { file, line } });
}
