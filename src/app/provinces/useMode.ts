import { useEffect, useState } from 'react';
import { messageOf } from '../../formats/InputError.ts';
import { notify } from '../shell/notices.ts';
import { exploreMode } from './explore/exploreMode.tsx';
import type { Mode } from './Mode.ts';
import { MODES } from './modes.ts';
import { choose, type Tab } from './store.ts';

/** The tab's mode. While it loads, the one before it stays on screen. */
export function useMode(tab: Tab): Mode {
  const [mode, setMode] = useState(exploreMode);
  useEffect(() => {
    let wanted = true;
    Promise.resolve(MODES.find((entry) => entry.tab === tab)?.load() ?? exploreMode).then(
      (loaded) => wanted && setMode(loaded),
      (error: unknown) => {
        notify('no', `That tab could not be loaded: ${messageOf(error)}`);
        choose({ tab: 'orders' });
      },
    );
    return () => {
      wanted = false;
    };
  }, [tab]);
  return mode;
}
