import { notify } from '../ui/notices.ts';

/** The copy for offline use is fetched after the map has had the network to itself. */
const DELAY_MS = 1000;

export const RELOAD = { label: 'Reload', run: (): void => location.reload() };

/** The page itself comes from the network whenever there is one, so only a page left open can go stale. */
async function tellIfStale(): Promise<void> {
  const script = document.querySelector('script[type="module"]')?.getAttribute('src') ?? '';
  const page = await (await fetch('./', { cache: 'no-store' })).text();
  if (!page.includes(script))
    notify('caution', 'A new version of Rulescope is ready. Your work is saved.', RELOAD);
}

/** Parts of the page are fetched when they are first needed, and an update takes the old ones away. */
export function explainMissingParts(): void {
  window.addEventListener('vite:preloadError', ({ payload }) => {
    payload.message =
      'Rulescope has been updated since this page was opened, or you are offline. Your work is saved: reload to go on.';
    notify('caution', payload.message, RELOAD);
  });
}

export function workOffline(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  // Without a connection, or a worker, the app still runs; it just is not kept for offline use.
  const carryOn = (): void => {};
  const workers = navigator.serviceWorker;
  const check = (): void => void tellIfStale().catch(carryOn);
  if (workers.controller) workers.addEventListener('controllerchange', check);

  document.addEventListener('visibilitychange', () => {
    if (!document.hidden)
      workers
        .getRegistration()
        .then((found) => found?.update())
        .catch(carryOn);
  });
  setTimeout(() => workers.register('sw.js').catch(carryOn), DELAY_MS);
}
