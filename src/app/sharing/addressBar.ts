import { type Address, type BoardKind, joinAddress } from '../../formats/links/address.ts';
import { packWork, writeLink } from '../../formats/links/writeLink.ts';
import { loanOf, shelves, useLedger } from '../saving/ledger.ts';
import { workEvents } from '../saving/saver.ts';
import { sameSources } from '../saving/shelf.ts';
import { currentBoard, useRoute } from '../shell/route.ts';
import { provinceView } from './provinceView.ts';
import { type BoardView, shownEntries, views } from './views.ts';

/** Browsers refuse more than about ten changes of address a second. */
const PAUSE_MS = 120;
/** Slider steps this close together are one step for Back. */
const BURST_MS = 1000;

/** What is on screen. */
interface Shown extends Address {
  readonly view: BoardView;
  readonly sources: readonly unknown[];
  /** The work is the user's own, so a return to this address shows it as it is by then. */
  readonly own: boolean;
}

let written: Shown | null = null;
let slidAt = -BURST_MS;
let wroteAt = -PAUSE_MS;
let due = false;
let writing = Promise.resolve();
/** The address is of a link that could not be followed. It keeps its entry, to be tried again. */
let unfollowed = false;
/** How many links are being followed. The address is theirs meanwhile. */
let holds = 0;
/** Counts the entries visited, so that a late write cannot land on another one. */
let visit = 0;
let packed = { sources: [] as readonly unknown[], work: Promise.resolve('') };

export function shownNow(board = currentBoard()): Shown | null {
  const view = views.get(board);
  if (!view) return null;
  const own = !view.slots().some((slot) => loanOf(slot) ?? shelves.get(slot.kind)?.standIn?.());
  const sources = shownEntries(view).flatMap((entry) => [entry.id, ...entry.sources]);
  return { board, fields: view.fields(), view, sources, own };
}

/** The whole address of what is on screen. */
export async function linkTo(shown: Shown): Promise<string> {
  if (!sameSources(packed.sources, shown.sources)) {
    const work = packWork(shownEntries(shown.view).map((entry) => entry.item()));
    packed = { sources: shown.sources, work };
  }
  return writeLink(shown, await packed.work);
}

export function isOwnEntry(): boolean {
  return (history.state as { own?: boolean } | null)?.own === true;
}

function isNewStep(from: Shown | null, to: Shown): boolean {
  if (!from) return false;
  const changed = to.view.steps.filter((field) => from.fields[field] !== to.fields[field]);
  if (from.board === to.board && changed.length === 0) return false;
  const slid = from.board === to.board && changed.join() === 'phase';
  const sameSlide = slid && performance.now() - slidAt < BURST_MS;
  slidAt = slid ? performance.now() : -BURST_MS;
  return !sameSlide;
}

function isWritten(shown: Shown): boolean {
  return (
    written?.own === shown.own &&
    joinAddress(written) === joinAddress(shown) &&
    sameSources(written.sources, shown.sources)
  );
}

async function write(): Promise<void> {
  const shown = holds === 0 && shownNow();
  if (!shown || isWritten(shown)) return;
  const started = visit;
  const link = await linkTo(shown);
  if (started !== visit) return;
  const { board, view, own } = shown;
  const bare = own && link === joinAddress({ board, fields: view.first });
  const method = isNewStep(written, shown) || unfollowed ? 'pushState' : 'replaceState';
  history[method]({ own }, '', bare ? `#/${board}` : link);
  written = shown;
  unfollowed = false;
}

/** The work waits until the change has been painted. */
function writeSoon(): void {
  if (due) return;
  due = true;
  const run = (): void => {
    due = false;
    wroteAt = performance.now();
    // If the browser refuses an address, the next change tries again.
    writing = writing.then(write).catch(() => {});
  };
  requestAnimationFrame(() => setTimeout(run, wroteAt + PAUSE_MS - performance.now()));
}

/** Leaves the address alone while the app is made to match it. `follow` says whether it could be. */
export async function whileFollowing(follow: () => Promise<boolean>): Promise<void> {
  holds++;
  visit++;
  const followed = await follow().finally(() => holds--);
  unfollowed = !followed;
  written = followed ? null : shownNow();
  slidAt = -BURST_MS;
  // At once, so that the user's first change is a step of its own.
  writing = writing.then(write).catch(() => {});
  await writing;
}

/** False while the address names something other than what is on screen. */
export function isInStep(): boolean {
  return holds === 0 && !unfollowed;
}

export function addView(board: BoardKind, view: BoardView): void {
  views.set(board, view);
  view.store.subscribe(writeSoon);
  writeSoon();
}

export function startAddressBar(): void {
  addView('provinces', provinceView);
  useRoute.subscribe(writeSoon);
  useLedger.subscribe(writeSoon);
  workEvents.addEventListener('change', writeSoon);
}
