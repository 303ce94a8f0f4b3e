import { create } from 'zustand';
import { unfinishedUnder } from '../../work/useForm.ts';
import { isMade } from '../library.ts';
import { point } from '../pointer.ts';
import { currentScene } from '../selectors.ts';
import { useProvinces, variantKey } from '../store.ts';

export type Section = 'draw' | 'powers' | 'problems' | 'edit' | 'changes' | 'balance';

/** What the workshop is showing just now. It is never saved. */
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

const BORDER_FORMS = '/border/';

/** Where the half-filled border form of one or two provinces is kept. */
export function borderFormId(provinces: readonly string[]): string {
  return variantKey(useProvinces.getState()) + BORDER_FORMS + provinces.join(' ');
}

/** Forgets what was picked in another pack, and takes up a form that was left unfinished. */
export function enterWorkshop(packId: string): void {
  if (useWorkshop.getState().packId !== packId)
    setWorkshop({ ...CLEARED, packId, section: isMade(packId) ? 'draw' : 'problems' });
  const provinces = unfinishedUnder(borderFormId([]));
  if (provinces !== undefined && useWorkshop.getState().picked.length === 0)
    setWorkshop({ section: 'edit', picked: provinces.split(' ') });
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
