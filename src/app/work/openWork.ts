import { useSyncExternalStore } from 'react';
import { Work } from './Work.ts';

/** The work of this page. `createApp` connects it to storage and to the address. */
export const work = new Work();

/** Follows a value that is derived from the work. It must keep its identity while it stands. */
export function useWork<Value>(derive: () => Value): Value {
  return useSyncExternalStore(work.store.subscribe, derive);
}
