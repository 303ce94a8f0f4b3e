import { type BoardKind, joinAddress, splitAddress } from '../../formats/links/address.ts';
import { noteChanges } from '../saving/saver.ts';
import { reportError } from '../shell/notices.ts';
import { currentBoard, showBoard } from '../shell/route.ts';
import { recall, remember } from '../webStorage.ts';
import { isInStep, isOwnEntry, shownNow, whileFollowing } from './addressBar.ts';

const BOARDS: readonly BoardKind[] = ['provinces', 'hexes'];

const follower = (): Promise<typeof import('./follow.ts')> => import('./follow.ts');

const isBare = (hash: string): boolean => Object.keys(splitAddress(hash).fields).length === 0;

/** The address may lag behind the last change, so a closing page notes each board's view for the next one. */
function rememberViews(): void {
  noteChanges();
  for (const board of BOARDS) {
    const shown = shownNow(board);
    if (!shown) continue;
    const hash = joinAddress(shown);
    const view = hash === joinAddress({ board, fields: shown.view.first }) ? '' : hash;
    for (const area of ['sessionStorage', 'localStorage'] as const) remember(area, `view.${board}`, view);
  }
  remember('sessionStorage', 'view', isInStep() && shownNow()?.own !== false ? currentBoard() : '');
}

async function recallViews(): Promise<void> {
  for (const board of BOARDS) {
    const hash = recall('sessionStorage', `view.${board}`) ?? recall('localStorage', `view.${board}`);
    if (hash) await (await follower()).recallView(hash);
  }
}

/** A bare address that the app did not write asks only for a board, as it was left. */
async function followAddress(): Promise<boolean> {
  const { hash } = location;
  if (!isBare(hash) || isOwnEntry()) return (await follower()).followLink(hash, isOwnEntry());
  showBoard(splitAddress(hash).board);
  return true;
}

function onAddressChange(): void {
  whileFollowing(followAddress).catch(reportError);
}

/** Shows what the address names, if it can. `launch` opens the command's source, and is told whether to show it. */
export async function startNavigation(launch: (show: boolean) => Promise<void>): Promise<boolean> {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const reloaded = BOARDS.find(
    (board) => arrival?.type === 'reload' && recall('sessionStorage', 'view') === board,
  );
  await recallViews();
  await launch(!reloaded && !isOwnEntry() && isBare(location.hash));
  window.addEventListener('popstate', onAddressChange);
  window.addEventListener('pagehide', rememberViews);
  if (reloaded) showBoard(reloaded);
  return Boolean(reloaded) || location.hash === '' || followAddress();
}
