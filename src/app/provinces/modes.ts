import { useEffect, useMemo, useState } from 'react';
import { messageOf } from '../../formats/InputError.ts';
import { notify } from '../ui/notices.ts';
import { exploreMode } from './explore/exploreMode.tsx';
import type { Mode } from './Mode.ts';
import { choose, useProvinces, type Tab } from './store.ts';

interface ModeEntry {
  readonly tab: Tab;
  /** Null for a mode that is reached from the first tab, and has none of its own. */
  readonly label: string | null;
  readonly load: () => Mode | Promise<Mode>;
}

/** The tabs of the panel. All but the first are loaded when they are first chosen. */
export const MODES: readonly ModeEntry[] = [
  { tab: 'orders', label: 'Explore', load: () => exploreMode },
  {
    tab: 'borders',
    label: 'Borders',
    load: async () => (await import('./borders/bordersMode.tsx')).bordersMode,
  },
  { tab: 'rules', label: 'Rules', load: async () => (await import('./rules/rulesMode.tsx')).rulesMode },
  {
    tab: 'position',
    label: null,
    load: async () => (await import('./position/positionMode.tsx')).positionMode,
  },
  { tab: 'play', label: 'Game', load: async () => (await import('./play/playMode.tsx')).playMode },
  {
    tab: 'workshop',
    label: 'Workshop',
    load: async () => (await import('./workshop/workshopMode.tsx')).workshopMode,
  },
];

export async function loadMode(tab: Tab): Promise<Mode | undefined> {
  const mode = await MODES.find((entry) => entry.tab === tab)?.load();
  useProvinces.setState(({ modes }) => ({ modes: { ...modes, [tab]: mode } }));
  return mode;
}

/** Stands in while a tab loads: the map keeps its marks, and a click on it waits for the tab that was chosen. */
function awaiting(tab: Tab, before: Mode): Mode {
  return {
    ...before,
    Panel: () => null,
    Undo: undefined,
    Hint: () => 'Loading…',
    asksAboutBorders: () => false,
    // `useMode` reports a tab that fails to load.
    pick: (place, onUnit) =>
      void loadMode(tab).then(
        (mode) => mode?.pick(place, onUnit),
        () => {},
      ),
  };
}

export function useMode(tab: Tab): Mode {
  const loaded = useProvinces(({ modes }) => (tab === 'orders' ? exploreMode : modes[tab]));
  const [shown, setShown] = useState(exploreMode);
  if (loaded && loaded !== shown) setShown(loaded);
  useEffect(() => {
    loadMode(tab).catch((error: unknown) => {
      notify('no', `That tab could not be loaded: ${messageOf(error)}`);
      choose({ tab: 'orders' });
    });
  }, [tab]);
  return useMemo(() => loaded ?? awaiting(tab, shown), [loaded, tab, shown]);
}
