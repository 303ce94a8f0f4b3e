import { create } from 'zustand';
import type { makeSafe } from './makeSafe.ts';

/** The app's own maps need no sanitiser, so it is fetched for the first map that does. */
export const useGuard = create<{ guard: typeof makeSafe | null }>(() => ({ guard: null }));

export async function loadGuard(): Promise<void> {
  useGuard.setState({ guard: (await import('./makeSafe.ts')).makeSafe });
}
