import { create } from 'zustand';
import { isMade } from '../library.ts';
import { point } from '../pointer.ts';
import { currentScene } from '../selectors.ts';

export type Section = 'draw' | 'powers' | 'problems' | 'edit' | 'changes' | 'balance';

/** What the workshop is showing just now. Only the section outlasts a reload, in the address. */
interface WorkshopView {
  /** The pack that the rest is about. */
  readonly packId: string;
  readonly section: Section;
  /** The one or two provinces being edited. */
  readonly picked: readonly string[];
  /** The provinces of the problem or the change that was clicked. */
  readonly marked: readonly string[];
  readonly sourceOpen: boolean;
  /** Null is the file that holds the variant's provinces. A new object scrolls to its line again. */
  readonly source: { readonly file: string; readonly line?: number } | null;
  /** Whose turns shade the map. Null shades each province by who is first there. */
  readonly power: string | null;
  readonly convoys: boolean;
}

const CLEARED = { picked: [], marked: [], source: null, power: null };

export const useWorkshop = create<WorkshopView>(() => ({
  ...CLEARED,
  packId: '',
  section: 'problems',
  sourceOpen: false,
  convoys: true,
}));

export const setWorkshop: (change: Partial<WorkshopView>) => void = useWorkshop.setState;

const firstSection = (packId: string): Section => (isMade(packId) ? 'draw' : 'problems');

/** Null is the section that the pack opens on. What was picked in another pack is forgotten. */
export function showSection(packId: string, section: Section | null): void {
  const isOther = useWorkshop.getState().packId !== packId;
  setWorkshop({ ...(isOther && CLEARED), packId, section: section ?? firstSection(packId) });
}

export function sectionShown(packId: string): Section | null {
  const view = useWorkshop.getState();
  return view.packId === packId && view.section !== firstSection(packId) ? view.section : null;
}

/** A second province makes a pair, and a third starts again. */
export function pickProvince(id: string): void {
  const [first, second] = useWorkshop.getState().picked;
  const picked = first === undefined || second !== undefined ? [id] : first === id ? [] : [first, id];
  setWorkshop({ section: 'edit', picked, marked: [] });
}

export function markProvinces(ids: readonly string[]): void {
  const { variant, geography } = currentScene();
  const [first] = ids.filter((id) => variant.map.find(id));
  setWorkshop({ marked: ids });
  if (first) point({ reveal: { ...geography.anchor(first) } });
}

export function showSource(file: string, line?: number): void {
  setWorkshop({ sourceOpen: true, source: { file, line } });
}
