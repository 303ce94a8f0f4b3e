import { exploreMode } from './explore/exploreMode.tsx';
import type { Tab } from './store.ts';
import type { Mode } from './Mode.ts';

interface ModeEntry {
  readonly tab: Tab;
  readonly label: string;
  readonly load: () => Mode | Promise<Mode>;
}

/** The tabs of the panel. All but the first are loaded when they are first chosen. */
export const MODES: readonly ModeEntry[] = [
  { tab: 'orders', label: 'Orders', load: () => exploreMode },
  {
    tab: 'borders',
    label: 'Borders',
    load: async () => (await import('./borders/bordersMode.tsx')).bordersMode,
  },
  {
    tab: 'position',
    label: 'Position',
    load: async () => (await import('./position/positionMode.tsx')).positionMode,
  },
  { tab: 'play', label: 'Play', load: async () => (await import('./sandbox/playMode.tsx')).playMode },
  {
    tab: 'workshop',
    label: 'Workshop',
    load: async () => (await import('./workshop/workshopMode.tsx')).workshopMode,
  },
];
