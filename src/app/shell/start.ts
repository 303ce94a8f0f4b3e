import { type Launch, LAUNCH_FILE } from '../../formats/launch.ts';
import { loadBundledPacks } from '../provinces/library.ts';
import { startSaving } from '../saving/startSaving.ts';
import { startAddressBar, whileFollowing } from '../sharing/addressBar.ts';
import { startNavigation } from '../sharing/navigation.ts';
import { reportError } from './notices.ts';
import { workOffline } from './offline.ts';
import { useStarted } from './started.ts';

/** Loads the bundled packs and saved work, then shows what the address or the command asks for. */
export async function start(): Promise<void> {
  startAddressBar();
  const launch = readLaunch();
  const bundled = loadBundledPacks().catch(reportError);
  const openLaunch = async (show: boolean): Promise<void> => {
    const source = await launch;
    if (source) await (await import('./launch.ts')).openLaunch(source, show).catch(reportError);
  };
  await whileFollowing(async () => {
    await Promise.all([bundled, startSaving(bundled).catch(reportError)]);
    return startNavigation(openLaunch);
  }).catch(reportError);
  useStarted.setState(true, true);
  workOffline();
}

async function readLaunch(): Promise<Launch | null> {
  try {
    return (await (await fetch(LAUNCH_FILE, { cache: 'no-store' })).json()) as Launch | null;
  } catch {
    return null;
  }
}
