import { messageOf } from '../../formats/InputError.ts';
import { type Link, readLink } from '../../formats/links/readLink.ts';
import { endLoans } from '../saving/work.ts';
import { notify } from '../shell/notices.ts';
import { showBoard } from '../shell/route.ts';
import { whileFollowing } from './addressBar.ts';
import { followProvinces, MissingPack } from './followProvinces.ts';
import { useWaiting } from './waiting.ts';

let latest = 0;

/** Reads a link and loads what it needs. Gives the step that then sets its board's view, all at once. */
async function prepare(hash: string, own: boolean, anyVersion: boolean): Promise<[Link, () => void]> {
  const link = await readLink(hash);
  if (link.items?.length) await import('../saving/shelves/all.ts');
  if (link.board === 'provinces')
    return [link, () => followProvinces(link.view, own ? null : link.items, anyVersion)];
  const { followHexes } = await import('./followHexes.ts');
  return [link, () => followHexes(link.view, link.items, own)];
}

/**
 * Shows a link, and gives false if it cannot. For an `own` address only the view is taken:
 * the work in it is the user's, and may have moved on since.
 */
export async function followLink(hash: string, own: boolean, anyVersion = false): Promise<boolean> {
  const turn = ++latest;
  try {
    const [link, setView] = await prepare(hash, own, anyVersion);
    if (turn !== latest) return true;
    useWaiting.setState(null, true);
    endLoans();
    setView();
    showBoard(link.board);
    if (!link.items && !own) {
      const advice =
        'What you see is your own version, which may differ. Ask the sender for their work file.';
      notify('caution', `The work behind this link was too large for a link. ${advice}`);
    }
    return true;
  } catch (error) {
    endLoans();
    if (error instanceof MissingPack) waitFor(error, hash, own);
    else notify('no', `This link could not be opened. ${messageOf(error).replace(/^The link: /, '')}`);
    return false;
  }
}

function waitFor({ message, hasOtherVersion }: MissingPack, hash: string, own: boolean): void {
  const retry = (anyVersion: boolean): Promise<void> =>
    whileFollowing(() => followLink(hash, own, anyVersion));
  useWaiting.setState({ message, hasOtherVersion, retry }, true);
  showBoard('provinces');
}

/** Sets a board's view as it was last left, if what it showed is still there. */
export async function recallView(hash: string): Promise<void> {
  try {
    const [, setView] = await prepare(hash, true, false);
    setView();
  } catch {
    // The board opens as it does on a first visit.
  }
}
