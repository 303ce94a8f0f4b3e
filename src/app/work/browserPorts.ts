import { createStore, entries, get, promisifyRequest } from 'idb-keyval';
import type { AddressPort, Database, EntryState, OtherTabs } from './ports.ts';

const PATIENCE_MS = 10_000;
/** Browsers refuse more than about ten changes of address a second. */
const PAUSE_MS = 120;

export function browserDatabase(): Database {
  const store = createStore('rulescope', 'work');
  return {
    readAll: () =>
      new Promise((resolve, reject) => {
        setTimeout(reject, PATIENCE_MS, 'it does not answer');
        entries<string, unknown>(store).then(resolve, reject);
      }),
    read: async (key) => get(key, store),
    update: async (key, decide) =>
      store('readwrite', async (records) => {
        const found = await promisifyRequest<unknown>(records.get(key));
        try {
          for (const [at, value] of decide(found)) {
            if (value === undefined) records.delete(at);
            else records.put(value, at);
          }
        } catch (error) {
          records.transaction.abort();
          throw error;
        }
        await promisifyRequest(records.transaction);
      }),
  };
}

export function browserTabs(): OtherTabs {
  const channel = new BroadcastChannel('rulescope.work');
  return {
    tell: (key) => channel.postMessage(key),
    listen: (listener) => channel.addEventListener('message', ({ data }) => listener(String(data))),
  };
}

export function browserAddress(): AddressPort {
  let wroteAt = -PAUSE_MS;
  return {
    hash: () => location.hash,
    state: () => (history.state as EntryState | null) ?? {},
    write(method, state, hash) {
      wroteAt = performance.now();
      history[method](state, '', hash);
    },
    soon: (task) => requestAnimationFrame(() => setTimeout(task, wroteAt + PAUSE_MS - performance.now())),
  };
}
