import { unfinishedUnder } from '../../work/useForm.ts';
import { useProvinces, variantKey } from '../store.ts';
import { setWorkshop, showSection, useWorkshop } from './workshopView.ts';

const BORDER_FORMS = '/border/';

/** Where the half-filled border form of one or two provinces is kept. */
export function borderFormId(provinces: readonly string[]): string {
  return variantKey(useProvinces.getState()) + BORDER_FORMS + provinces.join(' ');
}

/** Forgets what was picked in another pack, and takes up a form that was left unfinished. */
export function enterWorkshop(packId: string): void {
  if (useWorkshop.getState().packId !== packId) showSection(packId, null);
  const provinces = unfinishedUnder(borderFormId([]));
  if (provinces !== undefined && useWorkshop.getState().picked.length === 0)
    setWorkshop({ section: 'edit', picked: provinces.split(' ') });
}
